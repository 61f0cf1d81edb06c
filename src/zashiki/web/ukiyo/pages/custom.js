/** A solo challenge made from any tasks. */

import { html, render } from "../../shell/dom.js";
import { here, setAddress } from "../../shell/host.js";
import { taskPicker } from "./task-picker.js";

const ADVICE = "Three or four tasks make a fair fight. Higher numbers are harder, and some mixes cannot be won.";

/**
 * @param {HTMLElement} root
 * @param {import("../../shell/contract.js").Lobby} lobby
 */
export default function custom(root, lobby) {
  /** @param {number[]} tasks */
  function draw(tasks) {
    const picker = taskPicker(lobby, tasks, choose, "Play", () => lobby.start({ seats: [{}], options: { tasks } }));
    render(root, html("div", { class: "ukiyo-page" }, html("p", {}, ADVICE), picker));
  }

  /** @param {number[]} tasks The address holds them, so that Back and a reload keep them. */
  function choose(tasks) {
    setAddress(`${here().path}#${tasks.join("-")}`, { replace: true });
    draw(tasks);
  }

  const inAddress = here().fragment.split("-").map(Number);
  const { cards } = /** @type {import("../types.js").Pack} */ (lobby.pack);
  draw(cards.map(({ number }) => number).filter((number) => inAddress.includes(number)));
}
