/** The form for a task: its kind, then that kind's fields. Each has a keyboard shortcut. */

import { bounds, choice, nested, number, row, select, setBounds, upTo } from "../../editor/fields.js";
import { html } from "../../shell/dom.js";
import { SYMBOLS } from "../pieces/face.js";
import { taskPicture } from "../pieces/picture.js";
import { typedKey } from "./cells.js";
import { shapeForm } from "./shape.js";
import { countedChoice, nextPlace, placeChoice, symbolChoice } from "./subject.js";

/** @import {Ref} from "../../editor/ref.js" */

const LONGEST_PATH = 14;
const PLACED = ["line", "shape", "group", "count", "more", "apart"];
const DIRECTIONS = [
  { value: "any", label: "Any way" },
  { value: "straight", label: "Straight", shortcut: "R" },
  { value: "diagonal", label: "Diagonal", shortcut: "D" },
];

/** @type {(symbol: string) => string} */
const otherSymbol = (symbol) => (symbol === "crane" ? "acorn" : "crane");
/** @type {(symbol: string, length?: number) => any} */
const line = (symbol, length = 4) => ({ kind: "line", symbol, length, direction: "any", times: 1 });
/** @type {(symbol: string, old: any) => any} A simple task becomes the first part of a compound one. */
const compound = (symbol, old) => ({ tasks: old?.tasks ?? [old ?? line(symbol), line(otherSymbol(symbol))] });

/** @type {Record<string, {label: string, shortcut: string, fresh: (symbol: string, old?: any) => any}>} */
const KINDS = {
  line: { label: "Line", shortcut: "L", fresh: (symbol) => line(symbol) },
  shape: { label: "Shape", shortcut: "P", fresh: () => ({ rows: [], mirror: true, times: 1 }) },
  group: { label: "Group", shortcut: "G", fresh: (symbol) => ({ symbol, size: 6, times: 1 }) },
  count: { label: "Count", shortcut: "N", fresh: (symbol) => ({ symbol, at_least: 10 }) },
  more: { label: "More", shortcut: "M", fresh: (symbol) => ({ symbol, than: otherSymbol(symbol) }) },
  full: { label: "Full", shortcut: "F", fresh: () => ({}) },
  apart: { label: "Apart", shortcut: "X", fresh: (symbol) => ({ symbol }) },
  every_line: { label: "Every line", shortcut: "E", fresh: (symbol) => ({ symbol }) },
  any_of: { label: "One of", shortcut: "O", fresh: compound },
  all_of: { label: "All of", shortcut: "&", fresh: compound },
  not: { label: "Not", shortcut: "!", fresh: (symbol, old) => ({ task: old ?? line(symbol) }) },
};

/** @param {Ref} card Its task's picture, or an empty frame while the task is unfinished. */
export function taskThumbnail({ editor, key }) {
  const picture = editor.draft.remarks.pictures[key];
  return picture ? taskPicture(picture) : html("span", { class: "ukiyo-picture unmade" });
}

/** @param {Ref} task The `data-key` of its kind's control. */
export const kindKey = (task) => `${task.key}.kind=${task.value?.kind ?? "line"}`;

/** @type {(task: Ref, kind: string, focus?: string) => void} */
function changeKind(task, kind, focus) {
  const old = task.value;
  const { cursor } = task.editor.scratch;
  task.editor.scratch = { cursor };
  const symbol = ["any", ...Object.values(SYMBOLS)].includes(old?.symbol) ? old.symbol : "crane";
  task.set({ kind, ...KINDS[kind].fresh(symbol, old) }, focus);
}

/** @type {(task: Ref) => HTMLElement} */
export function taskForm(task) {
  const kind = {
    key: `${task.key}.kind`,
    value: task.value?.kind,
    set: (/** @type {string} */ kind) => changeKind(task, kind),
  };
  const offered = Object.entries(KINDS).filter(([name]) => name === kind.value || !isTooDeep(task, name));
  const choices = offered.map(([value, { label, shortcut }]) => ({ value, label, shortcut }));
  const pictured = () => choices.map((each) => ({ ...each, picture: sample(task, each.value) }));
  return html(
    "div",
    { class: "ukiyo-task-form", onkeydown: (/** @type {KeyboardEvent} */ event) => typeTask(task, event) },
    isTopLevel(task) ? choice(kind, "Task", pictured(), "kinds") : select(kind, "Kind", choices),
    task.value && details(task),
  );
}

/** @param {Ref} task Whether it is a card's task, and not a part of one. */
const isTopLevel = (task) => task.path.length === 3;
/** @type {(task: Ref, kind: string) => boolean} */
const isTooDeep = (task, kind) => task.path.length > LONGEST_PATH && ["any_of", "all_of", "not"].includes(kind);

/** @type {(task: Ref, kind: string) => HTMLElement} */
const sample = ({ editor }, kind) =>
  html("span", { "aria-hidden": true }, taskPicture(editor.draft.remarks.pictures[`kinds.${kind}`]));

/** @type {(task: Ref) => import("../../shell/dom.js").Child} */
function details(task) {
  const symbol = () => symbolChoice(task.at("symbol"));
  const times = () => choice(task.at("times"), "Separate times", upTo(6));
  const place = () => placeChoice(task.at("place"));
  switch (task.value.kind) {
    case "line":
      return [
        row(symbol(), choice(task.at("length"), "Length", upTo(6))),
        row(choice(task.at("direction"), "Direction", DIRECTIONS), times(), place()),
      ];
    case "shape":
      return shapeForm(task, row(times(), place()));
    case "group":
      return [row(symbol(), number(task.at("size"), "Size", { least: 1, most: 36 })), row(times(), place())];
    case "count":
      return [countedChoice(task.at("symbol"), "What is counted"), bounds(task, 36), place()];
    case "more":
      return [
        countedChoice(task.at("symbol"), "More of"),
        countedChoice(task.at("than"), "Than of", "Each other symbol"),
        row(number(task.at("by"), "By at least", { least: 2, most: 36, usual: "1" }), place()),
      ];
    case "apart":
      return row(symbol(), place());
    case "full":
      return null;
    case "not":
      return html(
        "div",
        { class: "part", role: "group", "aria-label": "What must not hold" },
        taskForm(task.at("task")),
      );
    case "any_of":
    case "all_of": {
      const joiner = task.value.kind === "any_of" ? "or" : "and";
      const parts = { noun: "part", joiner, least: 1, most: 16, fresh: () => line("crane") };
      const needed = { least: 2, most: Math.max(task.at("tasks").items.length, 2), usual: "1" };
      return [
        task.value.kind === "any_of" && number(task.at("at_least"), "How many must hold", needed),
        nested(task.at("tasks"), parts, taskForm),
      ];
    }
    default:
      return symbol();
  }
}

/** @type {(task: Ref, event: KeyboardEvent) => void} */
function typeTask(task, event) {
  const { target } = event;
  if (!(target instanceof Element) || target.closest(".ukiyo-task-form") !== event.currentTarget) return;
  const key = typedKey(event);
  if (event.defaultPrevented || (/^\d$/.test(key) && target.matches(".number"))) return;
  const act = taskShortcut(task, key);
  if (!act) return;
  event.preventDefault();
  act();
}

/** @type {(task: Ref, key: string) => (() => void) | undefined} What the key would do to the task. */
export function taskShortcut(task, key) {
  const { scratch } = task.editor;
  const now = task.value ?? {};
  const kind = Object.keys(KINDS).find((name) => KINDS[name].shortcut === key && !isTooDeep(task, name));
  if (kind) {
    const control = `${task.key}.kind${isTopLevel(task) ? `=${kind}` : ""}`;
    const inner = { shape: `${task.key} cell 0`, not: `${task.key}.task.kind` }[kind];
    return () => changeKind(task, kind, inner ?? (kind.endsWith("_of") ? `${task.key}.tasks.0.kind` : control));
  }
  if ((key in SYMBOLS || key === "?") && now.symbol) {
    const symbol = SYMBOLS[key] ?? "any";
    return () => {
      // "More" has two symbols, which are typed in turn.
      scratch.typed = now.than && scratch.typed === "symbol" ? "than" : "symbol";
      task.at(scratch.typed).set(symbol, `${task.key}.${scratch.typed}=${symbol}`);
    };
  }
  if (key === "@" && PLACED.includes(now.kind)) return () => nextPlace(task.at("place"));
  const direction = DIRECTIONS.find(({ shortcut }) => shortcut === key)?.value;
  if (now.kind === "line" && direction) return () => task.at("direction").set(direction);
  if (now.kind === "line" && /^[1-6]$/.test(key)) return () => task.at("length").set(Number(key));
  if (now.kind === "count" && /^[<>]$/.test(key)) return () => setBounds(task, key === "<" ? "at_most" : "at_least");
  const amount = ["size", "at_least", "at_most"].find((name) => name in now);
  if (amount && /^\d$/.test(key)) return () => beginNumber(task.at(amount), Number(key));
}

/** @type {(ref: Ref, digit: number) => void} Focuses the number field, so that further digits go into it. */
function beginNumber(ref, digit) {
  ref.set(digit, ref.key);
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.setSelectionRange(1, 1);
}
