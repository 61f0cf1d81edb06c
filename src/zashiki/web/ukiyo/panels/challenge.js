/** The tasks of a solo game. */

import { html } from "../../shell/dom.js";
import { arrange } from "../arrange.js";
import { markTasks, taskButton } from "../pieces/task.js";
import { heading } from "./heading.js";

/**
 * @param {import("../board.js").Actions} actions
 * @returns {import("../types.js").Part}
 */
export function challenge(actions) {
  const list = html("ul");
  const element = html(
    "section",
    { class: "ukiyo-challenge", "aria-label": "Tasks" },
    heading("Your tasks", "tasks", actions),
    list,
  );
  return {
    element,
    show: (frame) => arrange(list, frame.view.tasks, (card) => html("li", {}, taskButton(frame, card, actions))),
    update: (moment) => markTasks(element, moment),
  };
}
