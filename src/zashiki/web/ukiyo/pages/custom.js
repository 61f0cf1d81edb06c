/** A solo challenge made from any tasks. */

import { icon } from "../../shell/art.js";
import { button, fill, html, set } from "../../shell/dom.js";
import { plural } from "../../shell/words.js";
import { taskParts } from "../task.js";

/** @import {Pack} from "../types.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../../shell/contract.js").Lobby} lobby
 */
export default function custom(root, lobby) {
  const { cards } = /** @type {Pack} */ (lobby.pack);
  /** @type {Set<number>} */
  const chosen = new Set();
  const status = html("p", { role: "status" });
  const tasks = () => [...chosen].sort((a, b) => a - b);
  const play = button("Play", () => lobby.start({ seats: [{}], options: { tasks: tasks() } }), { class: "primary" });

  function summarise() {
    const left = cards.length - chosen.size;
    play.disabled = !chosen.size || !left;
    if (!chosen.size) fill(status, "Choose at least one task.");
    else if (!left) fill(status, "Leave at least one card to place.");
    else fill(status, html("strong", {}, plural(chosen.size, "task")), `, with ${plural(left, "card")} to place.`);
  }

  const choices = cards.map(({ number }) => {
    const choice = html(
      "button",
      { type: "button", class: "ukiyo-task", "aria-pressed": false },
      taskParts(lobby, number),
      icon("shell-check"),
    );
    choice.addEventListener("click", () => {
      if (!chosen.delete(number)) chosen.add(number);
      set(choice, { "aria-pressed": chosen.has(number) });
      summarise();
    });
    return html("li", {}, choice);
  });
  summarise();
  fill(
    root,
    html(
      "div",
      { class: "ukiyo-page" },
      html("p", {}, "Three or four tasks make a fair fight. Higher numbers are harder, and some mixes cannot be won."),
      html("ul", { class: "ukiyo-task-list ukiyo-choices" }, choices),
      html("div", { class: "ukiyo-summary panel sticky" }, status, play),
    ),
  );
}
