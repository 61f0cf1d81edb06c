/** The tasks of a solo game. */

import { fill, html } from "../shell/dom.js";
import { heading } from "./heading.js";
import { markTasks, taskButton } from "./task.js";

/**
 * @param {import("./board.js").Actions} actions
 * @returns {import("./types.js").Part}
 */
export function challenge(actions) {
  const element = html("section", { class: "ukiyo-challenge", "aria-label": "Tasks" });
  return {
    element,
    show(frame) {
      const tasks = frame.view.tasks.map((card) => html("li", {}, taskButton(frame, card, actions)));
      fill(element, heading("Your tasks", "tasks", actions), html("ul", {}, tasks));
    },
    update: (moment) => markTasks(element, moment),
  };
}
