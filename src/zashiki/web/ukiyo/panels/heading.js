/** A part's heading, with the way to its rules. */

import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";

/** @import {Actions} from "../board.js" */

/**
 * @param {string} title
 * @param {string} topic
 * @param {Actions} actions
 */
export function heading(title, topic, actions) {
  return html(
    "div",
    { class: "ukiyo-heading" },
    html("h2", { class: "caption" }, title),
    button(icon("shell-help"), () => actions.openRules(topic), {
      class: "quiet small",
      "aria-label": `Rules: ${title}`,
      "data-key": `rules-${title}`,
    }),
  );
}
