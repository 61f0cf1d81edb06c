/** A solo challenge made from any tasks. */

import { html, render } from "../../shell/dom.js";
import { taskPicker } from "./task-picker.js";

const ADVICE = "Three or four tasks make a fair fight. Higher numbers are harder, and some mixes cannot be won.";

/**
 * @param {HTMLElement} root
 * @param {import("../../shell/contract.js").Lobby} lobby
 */
export default function custom(root, lobby) {
  /** @param {number[]} tasks */
  function draw(tasks) {
    const picker = taskPicker(lobby, tasks, draw, "Play", () => lobby.start({ seats: [{}], options: { tasks } }));
    render(root, html("div", { class: "ukiyo-page" }, html("p", {}, ADVICE), picker));
  }

  draw([]);
}
