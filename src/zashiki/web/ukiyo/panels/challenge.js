/** The tasks of a solo game. */

import { html } from "../../shell/dom.js";
import { heading } from "./heading.js";
import { taskButton } from "./task-button.js";

/** @param {import("../board.js").UkiyoBoard} board */
export function challenge(board) {
  const tasks = board.frame.view.tasks.map((card) => html("li", {}, taskButton(board, card)));
  const title = heading(board, "Your tasks", "tasks");
  return html("section", { class: "ukiyo-challenge", "aria-label": "Tasks" }, title, html("ul", {}, tasks));
}
