/** The coach's words in the dock. A phone has room for a few lines, so the whole of a longer passage is a tap away. */

import { openSheet } from "../dialogs.js";
import { html } from "../dom.js";

/**
 * @param {string} title Of the sheet that shows it whole.
 * @param {import("../dom.js").Attributes} attributes
 * @param {...import("../dom.js").Child} paragraphs
 */
export function passage(title, attributes, ...paragraphs) {
  const text = html("div", { tabindex: 0, ...attributes }, ...paragraphs);
  const whole = html("div", { class: "stack" }, [...text.cloneNode(true).childNodes]);
  const more = html("button", { type: "button", class: "more", onclick: () => openSheet(title, whole) }, "More");
  return html("div", { class: "passage", "data-key": "passage" }, text, more);
}

/**
 * Shows More only while the passage overflows, which only the browser's layout can tell.
 * @param {HTMLElement} root
 */
export function measurePassage(root) {
  const text = root.querySelector(".passage > div");
  root.toggleAttribute("data-overflowing", text !== null && text.scrollHeight > text.clientHeight + 2);
}
