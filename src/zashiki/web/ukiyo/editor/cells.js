/** A grid of symbols to fill in, with a cursor: a card's face, or a task's shape. */

import { html } from "../../shell/dom.js";
import { keyOf } from "../../shell/table/shortcuts.js";
import { capital } from "../../shell/words.js";
import { letterPicture, SIGNS, SYMBOLS } from "../pieces/face.js";

export const BLANK = ".";
/** In a shape, any one symbol. */
export const SAME = "X";

/** Each symbol as a choice, with its letter as the shortcut. */
export const symbolChoices = () =>
  Object.entries(SYMBOLS).map(([shortcut, value]) => ({
    value,
    label: capital(value),
    picture: letterPicture(shortcut),
    shortcut,
  }));

export const anySymbol = () => ({ value: "any", label: "Any one symbol", picture: letterPicture(SAME), shortcut: "?" });

/** @param {KeyboardEvent} event The key in capitals, or "" if it is pressed with Ctrl, Alt or Meta. */
export const typedKey = (event) => (event.ctrlKey || event.metaKey || event.altKey ? "" : keyOf(event).toUpperCase());

/**
 * @typedef {object} Grid
 * @property {string} label
 * @property {string} key A cell's `data-key` is this, a space and its index.
 * @property {string[]} letters Row by row.
 * @property {number} width
 * @property {number} cursor
 * @property {(index: number) => void} press
 */

/** @param {Grid} grid */
export function cellGrid({ label, key, letters, width, cursor, press }) {
  const cells = letters.map((letter, index) => {
    const where = `Row ${Math.floor(index / width) + 1}, column ${(index % width) + 1}`;
    const attributes = {
      type: "button",
      class: ["cell", index === cursor && "cursor"],
      tabindex: index === Math.min(cursor, letters.length - 1) ? 0 : -1,
      "aria-label": `${where}: ${SYMBOLS[letter] ?? SIGNS[letter] ?? "blank"}`,
      "data-key": `${key} ${index}`,
      "data-cell": index,
      onclick: () => press(index),
    };
    return html("button", attributes, letter !== BLANK && letterPicture(letter));
  });
  const look = { class: "ukiyo-cells", style: { "--columns": width } };
  return html("div", { ...look, role: "group", "aria-label": label, "data-arrows": true }, cells);
}

/** @type {(event: Event, otherwise: number) => number} The index of the cell that has the focus. */
export function cellAt({ target }, otherwise) {
  return target instanceof HTMLElement && target.dataset.cell ? Number(target.dataset.cell) : otherwise;
}

/** @type {(letters: string[], width: number) => string[]} */
export const toRows = (letters, width) => letters.join("").match(new RegExp(`.{${width}}`, "g")) ?? [];
