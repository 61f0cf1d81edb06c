/** One choice among many. */

import { html } from "./dom.js";

/**
 * @template T
 * @param {string} label
 * @param {{value: T, label: string, disabled?: boolean}[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  const select = html(
    "select",
    { class: "field", "aria-label": label, "data-key": label },
    choices.map(({ value, label, disabled }) => html("option", { selected: value === chosen, disabled }, label)),
  );
  select.addEventListener("change", () => choose(choices[select.selectedIndex].value));
  return select;
}
