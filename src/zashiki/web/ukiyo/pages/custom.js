/** A solo challenge made from any tasks. */

import { fill, html } from "../../shell/dom.js";
import { taskPicker } from "./task-picker.js";

/**
 * @param {HTMLElement} root
 * @param {import("../../shell/contract.js").Lobby} lobby
 */
export default function custom(root, lobby) {
  const { parts } = taskPicker(lobby, "Play", (tasks) => lobby.start({ seats: [{}], options: { tasks } }));
  const lead = "Three or four tasks make a fair fight. Higher numbers are harder, and some mixes cannot be won.";
  fill(root, html("div", { class: "ukiyo-page" }, html("p", {}, lead), parts));
}
