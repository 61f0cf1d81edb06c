/** A panel's heading, with a button for its rules. */

import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";

/**
 * @param {import("../board.js").UkiyoBoard} board
 * @param {string} title
 * @param {string} topic
 */
export function heading({ host }, title, topic) {
  const help = helpButton(`Rules: ${title}`, () => host.openRules(topic));
  return html("div", { class: "ukiyo-heading" }, html("h2", { class: "caption" }, title), help);
}

/** @type {(label: string, open: () => unknown) => HTMLElement} */
export const helpButton = (label, open) =>
  button(icon("shell-help"), open, { class: "quiet small ukiyo-help", "aria-label": label });
