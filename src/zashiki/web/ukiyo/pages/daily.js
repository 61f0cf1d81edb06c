/** The tasks of a daily deal. */

import { html } from "../../shell/dom.js";
import { taskParts } from "../pieces/task.js";
import { tasksOf } from "./standings.js";

/** @type {(options: Record<string, any>, lobby: import("../../shell/contract.js").Lobby) => HTMLElement} */
export default function dailyTasks(options, lobby) {
  const items = tasksOf(options, lobby.pack).map((card) => html("li", { class: "ukiyo-task" }, taskParts(lobby, card)));
  return html("ul", { class: "ukiyo-task-list ukiyo-today" }, items);
}
