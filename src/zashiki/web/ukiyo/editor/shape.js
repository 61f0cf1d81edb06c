/** Drawing a task's shape anywhere on a 6×6 grid. The pack keeps it without its blank margins. */

import { choice, group, setting } from "../../editor/fields.js";
import { html } from "../../shell/dom.js";
import { SYMBOLS } from "../pieces/face.js";
import { anySymbol, BLANK, cellAt, cellGrid, SAME, symbolChoices, toRows, typedKey } from "./cells.js";

/** @import {Ref} from "../../editor/ref.js" */

const SIDE = 6;
const MIRRORING = [
  { value: true, label: "Counts too" },
  { value: false, label: "Does not count" },
];

/** @param {string[]} letters */
function trimmed(letters) {
  const drawn = letters.flatMap((letter, index) => (letter === BLANK ? [] : index));
  const [xs, ys] = [drawn.map((index) => index % SIDE), drawn.map((index) => Math.floor(index / SIDE))];
  const rows = toRows(letters, SIDE).slice(Math.min(...ys), Math.max(...ys) + 1);
  return rows.map((row) => row.slice(Math.min(...xs), Math.max(...xs) + 1));
}

/** @type {(task: Ref, others: HTMLElement) => HTMLElement} */
export function shapeForm(task, others) {
  const { scratch, settings } = task.editor;
  const rows = task.at("rows");
  const key = `${task.key} cell`;
  const kept = scratch[key];
  const atTopLeft = Array.from(
    { length: SIDE * SIDE },
    (_, index) => rows.value[Math.floor(index / SIDE)]?.[index % SIDE] ?? BLANK,
  );
  /** @type {{letters: string[], cursor: number}} A shape being drawn keeps its position on the grid. */
  const { letters, cursor } =
    kept && `${trimmed(kept.letters)}` === `${rows.value}` ? kept : { letters: atTopLeft, cursor: 0 };
  const brush = setting(task, "brush", letters.find((letter) => letter !== BLANK) ?? "C");
  settings[brush.key] = brush.value;

  /** @type {(index: number, letter: string, next: number) => void} */
  function paint(index, letter, next) {
    const to = Math.max(0, Math.min(next, letters.length - 1));
    scratch[key] = { letters: letters.with(index, letter), cursor: to };
    rows.set(trimmed(scratch[key].letters), `${key} ${to}`);
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    const [typed, index] = [typedKey(event), cellAt(event, cursor)];
    const back = Math.max(index - 1, 0);
    if (typed in SYMBOLS || typed === BLANK) paint(index, typed, index + 1);
    else if (typed === "?") paint(index, SAME, index + 1);
    // After a row of six, the cursor is on the next row already.
    else if (typed === "/") paint(index, letters[index], Math.ceil(index / SIDE) * SIDE);
    else if (typed === "BACKSPACE") paint(back, BLANK, back);
    else return;
    event.preventDefault();
  }

  /** @param {number} index */
  const press = (index) => paint(index, letters[index] === brush.value ? BLANK : brush.value, index);
  const brushes = symbolChoices().map(({ shortcut, label, picture }) => ({ value: shortcut, label, picture }));
  return html(
    "div",
    { class: "ukiyo-shape-form", onkeydown: type },
    choice(brush, "Draw with", [...brushes, { ...anySymbol(), value: SAME }], "bare"),
    group(
      "The shape",
      cellGrid({ label: "Shape", key, letters, width: SIDE, cursor, press }),
      html("small", { class: "soft keys" }, "Or type it: ", html("kbd", {}, "B.B/.B.")),
    ),
    choice(task.at("mirror"), "Its mirror image", MIRRORING),
    others,
  );
}
