/** Choosing the tasks of a solo game. */

import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";
import { plural } from "../../shell/words.js";
import { taskParts } from "../pieces/task.js";

/**
 * @param {import("../types.js").Components} components
 * @param {number[]} chosen The tasks' card numbers.
 * @param {(tasks: number[]) => void} choose Given the new choice, ascending.
 * @param {string} label Of the button that accepts the choice.
 * @param {() => unknown} accept
 */
export function taskPicker(components, chosen, choose, label, accept) {
  const { cards } = components.pack;
  const items = cards.map(({ number }) => {
    const isChosen = chosen.includes(number);
    const toggled = isChosen ? chosen.filter((card) => card !== number) : [...chosen, number].sort((a, b) => a - b);
    const state = { type: "button", class: "ukiyo-task", "aria-pressed": isChosen, onclick: () => choose(toggled) };
    return html("li", {}, html("button", state, taskParts(components, number), icon("shell-check")));
  });
  const left = cards.length - chosen.length;
  const problem = !chosen.length ? "Choose at least one task." : !left && "Leave at least one card to place.";
  const summary = [html("strong", {}, plural(chosen.length, "task")), `, with ${plural(left, "card")} to place.`];
  return [
    html("ul", { class: "ukiyo-task-list ukiyo-choices" }, items),
    html(
      "div",
      { class: "ukiyo-summary panel sticky", "data-key": "accept" },
      html("p", { role: "status" }, problem || summary),
      button(label, accept, { class: "primary", disabled: Boolean(problem) }),
    ),
  ];
}
