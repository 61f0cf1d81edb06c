/** A task's picture, drawn from its fields in the pack. Each is a square of side 100. */

import { svg } from "../shell/dom.js";
import { SYMBOLS, tile } from "./face.js";
import { shapeWords } from "./words.js";

/** @import {CombinedTask, CountTask, LineTask, SymbolName, Task} from "./types.js" */

const FULL = ["CSABCS", "ABCSAB", "SABCSA", "BCSABC", "CSABCS", "ABCSAB"];
const GROUP = ["X..", "XXX", ".XX"];
const EVERY_LINE = [".X....", "...X..", ".....X", "X.....", "..X...", "....X."];

/** @param {Task} task */
export function taskPicture(task) {
  const shapes = shapeWords(task).join(" ");
  const role = shapes ? { role: "img", "aria-label": shapes } : { "aria-hidden": true };
  return svg(
    "svg",
    { class: "ukiyo-picture", viewBox: "-5 -5 110 110", ...role },
    svg("rect", { class: "ukiyo-mount", x: -5, y: -5, width: 110, height: 110, rx: 8 }),
    draw(task),
  );
}

/**
 * @param {Task} task
 * @returns {SVGElement[]}
 */
function draw(task) {
  if ("times" in task && task.times > 1) return repeated(task);
  switch (task.kind) {
    case "full":
      return grid(FULL);
    case "shape":
      return task.mirror ? grid(task.rows, { blanks: true }) : unmirrored(task.rows);
    case "more":
      return [
        tile(task.symbol, 27, 36, 54),
        tile(task.than, 82, 42, 36),
        label("more", 50, 84, 26),
        label(">", 59, 40, 22),
      ];
    case "not":
      return denied(task.task);
    case "line":
      return line(task);
    case "count":
      return [tile(task.symbol, 50, 31, 64), label(limits(task), 50, 84, 32)];
    case "group":
      return [...grid(GROUP, { symbol: task.symbol }), label(`${task.size}+`, 68, 16, 32)];
    case "apart":
      return [...grid(["XX"], { symbol: task.symbol }), stroke("M32 14 68 86M68 14 32 86", "ukiyo-forbidden")];
    case "every_line":
      return grid(EVERY_LINE, { symbol: task.symbol, blanks: true, swell: 1.4 });
    default:
      return combined(task);
  }
}

/**
 * @param {string[]} rows
 * @param {{symbol?: SymbolName, blanks?: boolean, swell?: number, middle?: number}} [options] `symbol` stands for X.
 */
function grid(rows, { symbol, blanks = false, swell = 1.04, middle = 50 } = {}) {
  const size = 100 / Math.max(rows.length, rows[0].length, 2);
  const cells = rows.flatMap((row, y) =>
    [...row].map((letter, x) => ({
      name: letter === "X" ? symbol : SYMBOLS[letter],
      x: 50 + (x + 0.5 - row.length / 2) * size,
      y: middle + (y + 0.5 - rows.length / 2) * size,
    })),
  );
  const side = size * 0.86;
  const blank = { class: "ukiyo-blank", width: side, height: side, rx: side / 9 };
  return [
    ...cells.flatMap(({ name, x, y }) =>
      blanks && !name ? svg("rect", { ...blank, x: x - side / 2, y: y - side / 2 }) : [],
    ),
    ...cells.flatMap(({ name, x, y }) => (name ? tile(name, x, y, size * swell) : [])),
  ];
}

/**
 * A long row's symbols are tiny on a phone, so one is repeated large beside the length.
 * @param {LineTask} task
 */
function line({ symbol, length, direction }) {
  if (direction === "diagonal") {
    const rows = Array.from({ length }, (_, y) => `${".".repeat(y)}X`.padEnd(length, "."));
    return [...grid(rows, { symbol, swell: length > 3 ? 1.25 : 1 }), label(`×${length}`, 76, 14, 32)];
  }
  const angles = direction === "straight" ? [0, 90] : [0, 90, -45];
  const arrows = angles.map((angle, index) =>
    svg("path", {
      class: "ukiyo-ways",
      d: "M-9 0H9M-5-4-9 0-5 4M5-4 9 0 5 4",
      transform: `translate(${50 + 26 * (index - (angles.length - 1) / 2)} 90) rotate(${angle})`,
    }),
  );
  const size = Math.min(30 * length, 100) / 100;
  const row = grid(["X".repeat(length)], { symbol, middle: 0 });
  return [
    tile(symbol, 26, 22, 46),
    label(`×${length}`, 73, 23, 34),
    svg("g", { transform: `translate(${50 - 50 * size} 61) scale(${size})` }, row),
    ...arrows,
  ];
}

/** @param {Task & {times: number}} task A pile of copies. */
function repeated(task) {
  const one = { ...task, times: 1 };
  const under = svg("rect", { class: "ukiyo-mount", x: 20, y: 20, width: 76, height: 76, rx: 6 });
  return [under, inset(one, 10, 27, 76), label(`${task.times} times`, 50, 7, 25)];
}

/** @param {Task} task Struck through, unless it is a denial itself. */
function denied(task) {
  if (task.kind === "not") return draw(task.task);
  if (task.kind === "apart") return grid(["XX"], { symbol: task.symbol });
  return [inset(task, 10, 24, 80), label("not", 50, 9, 28), stroke("M14 100 86 28", "ukiyo-forbidden thin")];
}

/** @param {string[]} rows */
function unmirrored(rows) {
  const shape = svg("g", { transform: "translate(11 0) scale(.78)" }, grid(rows, { blanks: true }));
  return [shape, label("no mirror", 50, 92, 20)];
}

/** @param {CountTask} task */
function limits({ at_least, at_most }) {
  if (at_most === null || at_most === undefined) return `${at_least}+`;
  return (at_least ?? 0) === at_most ? `= ${at_most}` : `${at_least ?? 0}–${at_most}`;
}

/** @param {CombinedTask} task */
function combined({ kind, tasks }) {
  if (tasks.length === 1) return draw(tasks[0]);
  const word = kind === "all_of" ? "&" : "or";
  if (tasks.length === 2) {
    return [inset(tasks[0], -2, -2, 60), inset(tasks[1], 50, 50, 52), label(word, 80, 24, 30)];
  }
  const columns = Math.ceil(Math.sqrt(tasks.length));
  const size = 80 / columns;
  return [
    label(kind === "all_of" ? "all of" : "one of", 50, 8, 20),
    ...tasks.map((task, index) =>
      inset(task, 10 + (index % columns) * size, 20 + Math.floor(index / columns) * size, size * 0.94),
    ),
  ];
}

/**
 * @param {Task} task
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function inset(task, x, y, size) {
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${size / 108}) translate(4 4)` },
    svg("rect", { class: "ukiyo-mount", x: -4, y: -4, width: 108, height: 108, rx: 8 }),
    draw(task),
  );
}

/**
 * @param {string | number} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function label(text, x, y, size) {
  return svg("text", { x, y, "font-size": size }, text);
}

/**
 * @param {string} d
 * @param {string} name
 */
function stroke(d, name) {
  return svg("path", { d, class: name });
}
