/** Menus and checkboxes. */

import { html } from "../dom.js";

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

/** @type {<T>(...parts: Parameters<typeof menu<T>>) => HTMLElement} A menu under its label. */
export function captionedMenu(label, ...rest) {
  return html("label", { class: "option" }, html("span", { class: "caption" }, label), menu(label, ...rest));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(box: HTMLInputElement) => unknown} change
 */
export function checkbox(label, checked, change) {
  const box = html("input", { type: "checkbox", checked, "data-key": label, onchange: () => change(box) });
  return html("label", { class: "check" }, box, label);
}
