/** Choosing the tasks of a solo game. */

import { icon } from "../../shell/art.js";
import { button, fill, html, set } from "../../shell/dom.js";
import { plural } from "../../shell/words.js";
import { taskParts } from "../task.js";

/**
 * @param {import("../types.js").Components} components
 * @param {string} label Of the button that goes on.
 * @param {(tasks: number[]) => unknown} goOn
 */
export function taskPicker(components, label, goOn) {
  const { cards } = components.pack;
  /** @type {number[]} */
  let chosen = [];
  const status = html("p", { role: "status" });
  const go = button(label, () => goOn(chosen), { class: "primary" });
  const choices = cards.map(({ number }) => {
    const onclick = () =>
      choose(chosen.includes(number) ? chosen.filter((card) => card !== number) : [...chosen, number]);
    const parts = [taskParts(components, number), icon("shell-check")];
    return html("button", { type: "button", class: "ukiyo-task", onclick }, parts);
  });

  /** @param {number[]} tasks */
  function choose(tasks) {
    chosen = tasks.toSorted((a, b) => a - b);
    for (const [index, choice] of choices.entries()) set(choice, { "aria-pressed": chosen.includes(index + 1) });
    const left = cards.length - chosen.length;
    go.disabled = !chosen.length || !left;
    if (!chosen.length) fill(status, "Choose at least one task.");
    else if (!left) fill(status, "Leave at least one card to place.");
    else fill(status, html("strong", {}, plural(chosen.length, "task")), `, with ${plural(left, "card")} to place.`);
  }

  choose([]);
  const items = choices.map((choice) => html("li", {}, choice));
  const parts = [
    html("ul", { class: "ukiyo-task-list ukiyo-choices" }, items),
    html("div", { class: "ukiyo-summary panel sticky" }, status, go),
  ];
  return { parts, choose };
}
