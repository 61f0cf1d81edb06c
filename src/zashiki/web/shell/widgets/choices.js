/** Menus, checkboxes, and choosing a file. */

import { icon } from "../art.js";
import { button, html } from "../dom.js";
import { guarded } from "../notices.js";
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

/** @type {(label: string, control: import("../dom.js").Child) => HTMLElement} A control under its label. */
export function captioned(label, control) {
  return html("label", { class: "option stack" }, html("span", { class: "caption" }, label), control);
}

/** @type {<T>(...parts: Parameters<typeof menu<T>>) => HTMLElement} */
export const captionedMenu = (label, ...rest) => captioned(label, menu(label, ...rest));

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
 * @param {(file: File) => Promise<unknown>} take
 * @param {import("../dom.js").Attributes} [attributes] Of the button.
 */
export function fileButton(label, take, attributes) {
  const onchange = guarded(async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const [file] = target.files ?? [];
    target.value = ""; // Or choosing the same file again would do nothing.
    if (file) await take(file);
  });
  const choose = (/** @type {any} */ { currentTarget }) => currentTarget.nextSibling.click();
  const input = html("input", { type: "file", hidden: true, "data-key": label, onchange });
  return [button([icon("shell-upload"), label], choose, attributes), input];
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
