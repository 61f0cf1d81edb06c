/** Shows the screen for the address, without loading the page again. */

import { failedToLoad, Refusal } from "./api.js";
import { closeDialogs } from "./dialogs.js";
import { button, html, render } from "./dom.js";
import { here, reload, setAddress, urlOf } from "./host.js";
import { column } from "./layout.js";
import { reasonOf } from "./notices.js";

/**
 * Fills `root` from the parts of the address. `signal` is aborted when the player leaves.
 * @typedef {(root: HTMLElement, parts: string[], signal: AbortSignal) => Promise<void>} Screen
 * @typedef {[RegExp, () => Promise<{default: Screen}>]} Route
 */

const DATE_CHECK_MS = 10_000;

/** @type {Route[]} */
let routes = [];
let visit = new AbortController();

/** @param {Route[]} table */
export function startRouter(table) {
  routes = table;
  addEventListener("popstate", refresh);
  document.addEventListener("click", followLink);
  refresh();
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [how]
 */
export function go(path, { replace = false } = {}) {
  setAddress(path, { replace });
  refresh();
}

/**
 * Runs `update` now, and again when the tab comes back into view or the date changes. Meanwhile friends may have moved,
 * or the player may have played in another tab.
 * @param {() => Promise<unknown>} update
 * @param {AbortSignal} signal
 */
export async function keepCurrent(update, signal) {
  const today = () => new Date().toDateString();
  let updatedOn = today();
  const run = async () => {
    const date = today();
    await update();
    updatedOn = date;
  };
  if (signal.aborted) return;
  document.addEventListener("visibilitychange", () => document.hidden || run().catch(console.warn), { signal });
  // A timer set for midnight would run late on a device that has slept.
  const timer = setInterval(() => updatedOn === today() || run().catch(console.warn), DATE_CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  await run();
}

export const noSuchPage = () => new Refusal({ code: "missing", message: "There is no page at this address." });

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest(`a[href^="${urlOf("/")}"]`);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.getAttribute("href")?.slice(urlOf("").length) ?? "/");
}

/** Each screen gets a new root, so one that finishes loading after the player has left draws off the page. */
function freshRoot() {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  const root = html("div", { id: "screen", tabindex: -1 });
  document.getElementById("screen")?.replaceWith(root);
  scrollTo(0, 0);
  root.focus();
  return root;
}

/** Loads the screen for the current address. */
export async function refresh() {
  const root = freshRoot();
  const { signal } = visit;
  try {
    const route = routes.find(([pattern]) => pattern.test(here().path));
    if (!route) throw noSuchPage();
    const parts = here().path.match(route[0])?.slice(1) ?? [];
    const screen = (await route[1]().catch(failedToLoad)).default;
    if (!signal.aborted) await screen(root, parts, signal);
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

/**
 * Replaces the screen with the reason that it failed.
 * @param {unknown} error
 */
export function showFailure(error) {
  const root = freshRoot();
  const actions = html(
    "p",
    { class: "actions" },
    html("a", { class: "button primary", href: "/" }, "Go to the start"),
    button("Try again", reload),
  );
  render(root, column("That did not open", html("p", { role: "alert" }, reasonOf(error)), actions));
}
