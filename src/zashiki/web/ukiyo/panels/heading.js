/** A panel's heading, with a button for its rules. */

import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";

/**
 * @param {import("../board.js").UkiyoBoard} board
 * @param {string} title
 * @param {string} topic
 */
export function heading({ host }, title, topic) {
  return html(
    "div",
    { class: "ukiyo-heading" },
    html("h2", { class: "caption" }, title),
    button(icon("shell-help"), () => host.openRules(topic), {
      class: "quiet small",
      "aria-label": `Rules: ${title}`,
    }),
  );
}
