/** The controls that forms are made of. Each edits one value in the draft. */

import { icon } from "../shell/art.js";
import { button, html } from "../shell/dom.js";
import { captioned, menu } from "../shell/widgets/choices.js";

/** @import {Attributes, Child} from "../shell/dom.js" */
/** @import {Ref} from "./ref.js" */
/** @typedef {{value: any, label: string, picture?: Child, shortcut?: string}} Choice */
/** @typedef {{currentTarget: HTMLInputElement}} FieldEvent */

/** @type {(label: Child, ...content: Child[]) => HTMLElement} Controls under a caption. */
export function group(label, ...content) {
  return html("fieldset", { class: "group" }, html("legend", { class: "caption" }, label), ...content);
}

/** @type {(...content: Child[]) => HTMLElement} Side by side, where there is room. */
export const row = (...content) => html("div", { class: "row" }, ...content);

/** @type {(ref: Ref, read: (text: string) => unknown, attributes: Attributes) => HTMLInputElement} */
export function input(ref, read, attributes) {
  return html("input", {
    class: "field",
    autocomplete: "off",
    value: ref.value ?? "",
    "data-key": ref.key,
    "aria-invalid": ref.remarks[0]?.level === "problem",
    oninput: (/** @type {FieldEvent} */ event) => ref.type(read(event.currentTarget.value)),
    ...attributes,
  });
}

/** @param {FieldEvent} event */
const selectText = (event) => event.currentTarget.select();

/** @type {(ref: Ref, label: string) => HTMLElement} */
export const text = (ref, label) => captioned(label, input(ref, String, { maxlength: 120, onfocus: selectText }));

/**
 * Text that is no number goes into the draft as it is, even if empty, so that the server's problem points at this field.
 * @param {Ref} ref
 * @param {string} label
 * @param {string} [usual] Lets the field be empty, which leaves its key out. It then shows this placeholder.
 */
export function numberInput(ref, label, usual) {
  const empty = usual ? undefined : "";
  /** @param {string} typed */
  const read = (typed) => (/^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : typed.trim() || empty);
  const look = { class: "field number", inputmode: "numeric", "aria-label": label };
  return input(ref, read, { ...look, placeholder: usual, onfocus: selectText });
}

/**
 * A number field between − and + buttons.
 * @param {Ref} ref
 * @param {string} label
 * @param {{least?: number, most?: number, usual?: string}} [range] `usual` is as for `numberInput`.
 */
export function stepper(ref, label, { least = 0, most = 999, usual } = {}) {
  /** @type {(by: number, sign: string, verb: string) => HTMLElement} */
  function step(by, sign, verb) {
    const press = () => {
      const next = Number.isInteger(ref.value) ? ref.value + by : least + Math.min(by, 0);
      ref.set(next < least && usual ? undefined : Math.max(least, Math.min(next, most)));
    };
    return button(sign, press, { "aria-label": `${verb}: ${label}`, "data-key": ref.key + sign, tabindex: -1 });
  }
  const field = numberInput(ref, label, usual);
  return html("span", { class: "stepper", "data-repeat": true }, step(-1, "−", "Lower"), field, step(1, "+", "Raise"));
}

/** @type {typeof stepper} */
export const number = (ref, label, range) => group(label, stepper(ref, label, range));

/** @type {(ref: Parameters<typeof choice>[0], value: unknown, shortcut?: string) => HTMLElement} */
export function radio(ref, value, shortcut) {
  const state = { name: ref.key, checked: value === ref.value, "data-key": `${ref.key}=${value}` };
  return html("input", { type: "radio", ...state, "aria-keyshortcuts": shortcut, onchange: () => ref.set(value) });
}

/**
 * One choice among a few. With pictures they are tiles, and without, joined buttons.
 * @param {{key: string, value: any, set: (value: any) => void}} ref A `Ref`, or a `setting`.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} [variant] An extra class. "bare" shows the pictures without their labels.
 */
export function choice(ref, label, choices, variant) {
  const labels = choices.map(({ value, label, picture, shortcut }) =>
    html(
      "label",
      { title: variant === "bare" && label },
      radio(ref, value, shortcut),
      picture,
      html("span", { class: [variant === "bare" && "visually-hidden"] }, label),
      shortcut && html("kbd", { "aria-hidden": true }, shortcut),
    ),
  );
  const look = choices.some(({ picture }) => picture) ? "swatches" : "segments";
  const legend = html("legend", { class: "caption" }, label);
  return html("fieldset", { class: ["group", look, variant] }, legend, html("div", {}, labels));
}

/**
 * A choice that is not part of the pack, such as a brush. It has a `Ref`'s key, value and `set`.
 * @param {Ref} ref
 * @param {string} name
 * @param {any} usual
 */
export function setting({ editor, key: within }, name, usual) {
  const key = `${within} ${name}`;
  /** @type {(value: any, focus?: string) => void} */
  const set = (value, focus) => {
    editor.settings[key] = value;
    editor.redraw(focus);
  };
  return { key, value: editor.settings[key] ?? usual, set };
}

/** @type {(ref: Parameters<typeof choice>[0], label: string, choices: Choice[]) => HTMLElement} One choice among many, as a menu. */
export function select(ref, label, choices) {
  const known = choices.some(({ value }) => value === ref.value);
  const all = known ? choices : [...choices, { value: ref.value, label: String(ref.value) }];
  const control = menu(label, all, ref.value, (value) => ref.set(value));
  control.dataset.key = ref.key;
  return captioned(label, control);
}

/** @type {(last: number) => Choice[]} */
export const upTo = (last) => Array.from({ length: last }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));

/** @type {(list: any[], item: any) => any[]} The list with the item added or removed, sorted. */
export function toggled(list, item) {
  const changed = list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
  return changed.sort((one, other) => (one < other ? -1 : 1));
}

/** @type {(ref: Ref, way: string) => void} Switches between `at_least`, `at_most` and both, keeping the number. */
export function setBounds(ref, way) {
  const { at_least, at_most, ...rest } = ref.value;
  const limit = at_least ?? at_most ?? 1;
  const limits = way === "between" ? { at_least: limit, at_most: limit } : { [way]: limit };
  ref.set({ ...rest, ...limits });
}

/** @type {(ref: Ref, most: number) => HTMLElement} The fields for an object's `at_least`, `at_most` or both. */
export function bounds(ref, most) {
  const ways = { at_least: "At least", at_most: "At most", between: "Between" };
  const given = /** @type {const} */ (["at_least", "at_most"]).filter((key) => key in ref.value);
  const way = given.length === 2 ? "between" : (given[0] ?? "at_least");
  const choices = Object.entries(ways).map(([value, label]) => ({ value, label }));
  return row(
    choice({ key: `${ref.key} way`, value: way, set: (way) => setBounds(ref, way) }, "How many", choices),
    html(
      "div",
      { class: "actions" },
      (way === "between" ? given : [way]).map((key) => stepper(ref.at(key), ways[key], { most })),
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
 * A list of parts that can be added and removed, each in a frame of its own.
 * @param {Ref} list
 * @param {{noun: string, joiner: string, least: number, most: number, fresh: () => unknown}} parts
 * @param {(part: Ref) => Child} draw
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
