/** Passing words: toasts for the eye and announcements for screen readers. */

import { Refusal } from "./api.js";
import { fill, html } from "./dom.js";

const KEPT_ANNOUNCEMENTS = 5;

const speech = html("div", { class: "visually-hidden", role: "log", "aria-label": "Announcements" });
const toasts = html("div", { class: "toasts", role: "status" });
const notices = html("div", {}, speech, toasts);
let fading = 0;

/** A modal dialog hides all else from eye and ear, so the notices move into the one on top. */
export function raiseNotices() {
  const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (notices.parentElement === home) return;
  fill(speech);
  home.append(notices);
}

raiseNotices();

/** Leaves nothing for the next player to read back. */
export function clearNotices() {
  fill(speech);
  fill(toasts);
}

/** @param {string} text */
export function announce(text) {
  speech.append(html("p", {}, text));
  if (speech.childElementCount > KEPT_ANNOUNCEMENTS) speech.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  fill(toasts, html("p", { class: "toast" }, text));
  clearTimeout(fading);
  fading = setTimeout(() => fill(toasts), 2500 + 45 * text.length);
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
 * Makes an action fit for a button: it says why if it fails, and a second press while it runs does nothing.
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
