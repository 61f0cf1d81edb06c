/** Menus and checkboxes. */

import { html } from "../dom.js";
import { capital } from "../words.js";

/**
 * @template T
 * @param {string} label
 * @param {{value: T, label: string, disabled?: boolean}[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = ({ currentTarget }) => choose(choices[currentTarget.selectedIndex].value);
  return html(
    "select",
    { class: "field", "aria-label": label, "data-key": label, onchange },
    choices.map(({ value, label, disabled }) => html("option", { selected: value === chosen, disabled }, label)),
  );
}

/** @type {<T>(...parts: Parameters<typeof menu<T>>) => HTMLElement} A menu under its label. */
export function captionedMenu(label, ...rest) {
  return html("label", { class: "option" }, html("span", { class: "caption" }, label), menu(label, ...rest));
}

/**
 * A menu for who plays a seat: a person (null), or a bot of one of the levels.
 * @param {string} label
 * @param {string} person What the first choice is called.
 * @param {string[]} levels
 * @param {string | null} chosen
 * @param {(bot: string | null) => void} choose
 */
export function playerMenu(label, person, levels, chosen, choose) {
  const bots = levels.map((value) => ({ value, label: `${capital(value)} bot` }));
  return menu(label, [{ value: null, label: person }, ...bots], chosen, choose);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(box: HTMLInputElement) => unknown} change
 */
export function checkbox(label, checked, change) {
  const onchange = (/** @type {{currentTarget: HTMLInputElement}} */ event) => change(event.currentTarget);
  return html("label", { class: "check" }, html("input", { type: "checkbox", checked, onchange }), label);
}
