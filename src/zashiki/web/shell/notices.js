/** Brief messages: toasts on screen, and announcements for screen readers. */

import { Refusal } from "./api.js";
import { html, render } from "./dom.js";

const KEPT_ANNOUNCEMENTS = 5;

const container = html("div");
/** @typedef {{text: string, number: number}} Notice The number makes a repeated text a new element, which is read out. */
/** @type {Notice[]} */
let announcements = [];
/** @type {Notice[]} At most one. */
let toasts = [];
let count = 0;
let toastTimer = 0;

function draw() {
  /** @type {(notices: Notice[], look?: string) => HTMLElement[]} */
  const lines = (notices, look) =>
    notices.map(({ text, number }) => html("p", { class: look, "data-key": number }, text));
  render(
    container,
    html("div", { class: "visually-hidden", role: "log", "aria-label": "Announcements" }, lines(announcements)),
    html("div", { class: "toasts", role: "status" }, lines(toasts, "toast")),
  );
}

/** The open modal dialog on top, or else the body. Whatever is outside it is inert, and hidden from screen readers. */
export const topLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** Moves the notices into the top layer. */
export function raiseNotices() {
  if (container.parentElement === topLayer()) return;
  announcements = [];
  draw();
  topLayer().append(container);
}

raiseNotices();

/** Leaves nothing for the next player to read back. */
export function clearNotices() {
  announcements = [];
  hideToast();
}

/** @param {string} text */
export function announce(text) {
  announcements = [...announcements, { text, number: ++count }].slice(-KEPT_ANNOUNCEMENTS);
  draw();
}

/** @param {string} text */
export function toast(text) {
  toasts = [{ text, number: ++count }];
  draw();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, 2500 + 45 * text.length);
}

function hideToast() {
  toasts = [];
  draw();
}

/**
 * What to tell the player. Only a refusal's message is written for them; any other error goes to the console.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  console.warn(error);
  return "Something went wrong on this page. Reload it, then try again.";
}

/**
 * Wraps a button's action: a failure is shown as a toast, and a second press while it runs does nothing.
 * @template {unknown[]} A
 * @param {(...args: A) => Promise<unknown>} action
 * @returns {(...args: A) => Promise<void>}
 */
export function guarded(action) {
  let running = false;
  return async (...args) => {
    if (running) return;
    running = true;
    try {
      await action(...args);
    } catch (error) {
      toast(reasonOf(error));
    } finally {
      running = false;
    }
  };
}
