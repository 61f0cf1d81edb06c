/** The controls that forms are made of. Each edits one place in the draft. */

import { icon } from "../shell/art.js";
import { button, html } from "../shell/dom.js";
import { menu } from "../shell/widgets/choices.js";

/** @import {Attributes, Child} from "../shell/dom.js" */
/** @import {Place} from "./place.js" */
/** @typedef {{value: any, label: string, picture?: Child, shortcut?: string}} Choice */

/** @type {(label: Child, ...content: Child[]) => HTMLElement} Controls under a caption. */
export function group(label, ...content) {
  return html("fieldset", { class: "group" }, html("legend", { class: "caption" }, label), ...content);
}

/** @type {(...content: Child[]) => HTMLElement} Side by side, where there is room. */
export const row = (...content) => html("div", { class: "row" }, ...content);

/** @type {(label: string, control: Child) => HTMLElement} */
function labelled(label, control) {
  return html("label", { class: "group" }, html("span", { class: "caption" }, label), control);
}

/** @type {(place: Place, read: (text: string) => unknown, attributes: Attributes) => HTMLInputElement} */
export function input(place, read, attributes) {
  const field = html("input", { class: "field", autocomplete: "off", "data-key": place.key, ...attributes });
  field.value = place.value ?? "";
  field.addEventListener("input", () => place.type(read(field.value)));
  return place.form.marked(field, () => ({ "aria-invalid": place.remarks[0]?.level === "problem" }));
}

/** @type {(place: Place, label: string) => HTMLElement} */
export function text(place, label) {
  const field = input(place, String, { maxlength: 120 });
  field.addEventListener("focus", () => field.select());
  return labelled(label, field);
}

/** @type {(place: Place, label: string, attributes?: Attributes) => HTMLElement} Anything else typed is kept too. */
export function numberInput(place, label, attributes) {
  /** @param {string} typed */
  const read = (typed) => (/^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : typed.trim() || undefined);
  const field = input(place, read, { inputmode: "numeric", "aria-label": label, ...attributes });
  field.classList.add("number");
  field.addEventListener("focus", () => field.select());
  return field;
}

/**
 * A number to type or to step.
 * @param {Place} place
 * @param {string} label
 * @param {{least?: number, most?: number, usual?: string}} [range] With `usual` it may be empty, and then says that.
 */
export function stepper(place, label, { least = 0, most = 999, usual } = {}) {
  /** @type {(by: number, sign: string, verb: string) => HTMLElement} */
  function step(by, sign, verb) {
    const press = () => {
      const next = Number.isInteger(place.value) ? place.value + by : least + Math.min(by, 0);
      place.set(next < least && usual ? undefined : Math.max(least, Math.min(next, most)));
    };
    return button(sign, press, { "aria-label": `${verb}: ${label}`, "data-key": place.key + sign, tabindex: -1 });
  }
  const field = numberInput(place, label, { placeholder: usual });
  return html("span", { class: "stepper" }, step(-1, "−", "Lower"), field, step(1, "+", "Raise"));
}

/** @type {typeof stepper} */
export const number = (place, label, range) => group(label, stepper(place, label, range));

/**
 * One choice among a few. With pictures they are tiles, and without, joined buttons.
 * @param {{key: string, value: any, set: (value: any) => void}} place Or anything else that holds a choice.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} [manner] A class: "bare" shows the pictures alone.
 */
export function choice(place, label, choices, manner) {
  const labels = choices.map(({ value, label, picture, shortcut }) => {
    const state = { name: place.key, checked: value === place.value, "data-key": `${place.key}=${value}` };
    return html(
      "label",
      { title: manner === "bare" && label },
      html("input", { type: "radio", ...state, "aria-keyshortcuts": shortcut, onchange: () => place.set(value) }),
      picture,
      html("span", { class: [manner === "bare" && "visually-hidden"] }, label),
      shortcut && html("kbd", { "aria-hidden": true }, shortcut),
    );
  });
  const look = choices.some(({ picture }) => picture) ? "swatches" : "segments";
  const legend = html("legend", { class: "caption" }, label);
  return html("fieldset", { class: ["group", look, manner] }, legend, html("div", {}, labels));
}

/**
 * A choice that is the editor's own and no part of the pack, such as a brush.
 * @param {Place} place
 * @param {string} name
 * @param {any} usual
 */
export function setting({ form, key: within }, name, usual) {
  const key = `${within} ${name}`;
  /** @type {(value: any, focus?: string) => void} */
  const set = (value, focus) => {
    form.settings[key] = value;
    form.redraw(focus);
  };
  return { key, value: form.settings[key] ?? usual, set };
}

/** @type {(place: Parameters<typeof choice>[0], label: string, choices: Choice[]) => HTMLElement} Among many. */
export function select(place, label, choices) {
  const known = choices.some(({ value }) => value === place.value);
  const all = known ? choices : [...choices, { value: place.value, label: String(place.value) }];
  const control = menu(label, all, place.value, (value) => place.set(value));
  control.dataset.key = place.key;
  return labelled(label, control);
}

/** @type {(last: number) => Choice[]} */
export const upTo = (last) => Array.from({ length: last }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));

/** @type {(list: any[], item: any) => any[]} With it or without, whichever it was not, and in order. */
export function toggled(list, item) {
  const changed = list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
  return changed.sort((one, other) => (one < other ? -1 : 1));
}

/** @type {(place: Place, way: string) => void} Keeps the number. */
export function setBounds(place, way) {
  const { at_least, at_most, ...rest } = place.value;
  const limit = at_least ?? at_most ?? 1;
  const limits = way === "between" ? { at_least: limit, at_most: limit } : { [way]: limit };
  place.set({ ...rest, ...limits });
}

/** @type {(place: Place, most: number) => HTMLElement} A table's `at_least`, `at_most` or both. */
export function bounds(place, most) {
  const ways = { at_least: "At least", at_most: "At most", between: "Between" };
  const given = /** @type {const} */ (["at_least", "at_most"]).filter((key) => key in place.value);
  const way = given.length === 2 ? "between" : (given[0] ?? "at_least");
  const choices = Object.entries(ways).map(([value, label]) => ({ value, label }));
  return row(
    choice({ key: `${place.key} way`, value: way, set: (way) => setBounds(place, way) }, "How many", choices),
    html(
      "div",
      { class: "actions" },
      (way === "between" ? given : [way]).map((key) => stepper(place.at(key), ways[key], { most })),
    ),
  );
}

/** @type {(label: string, onclick: () => void, key: string) => HTMLElement} */
export function addButton(label, onclick, key) {
  return button([icon("shell-plus"), label], onclick, { class: "small add", "data-key": `${key} add ${label}` });
}

/** @type {(label: string, onclick: () => void) => HTMLElement} */
export function removeButton(label, onclick) {
  return button(icon("shell-close"), onclick, { class: "quiet small remove", "aria-label": label, title: label });
}

/**
 * The parts of something compound, each in a frame of its own.
 * @param {Place} list
 * @param {{noun: string, joiner: string, least: number, most: number, fresh: () => unknown}} parts
 * @param {(part: Place) => Child} draw
 */
export function nested(list, { noun, joiner, least, most, fresh }, draw) {
  const { items } = list;
  const frames = items.map((part, index) => [
    index > 0 && html("i", { class: "joiner soft" }, joiner),
    html(
      "div",
      { class: "part", role: "group", "aria-label": `${noun} ${index + 1}` },
      draw(part),
      items.length > least && removeButton(`Remove ${noun} ${index + 1}`, () => list.drop(index)),
    ),
  ]);
  const add = items.length < most && addButton(`Add ${noun}`, () => list.push(fresh()), list.key);
  return html("div", { class: "parts" }, frames, add);
}
