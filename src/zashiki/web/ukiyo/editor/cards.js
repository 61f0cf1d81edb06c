/** The sixteen cards. Each symbol entered moves the cursor on, so a face is six taps or six keys. */

import { deck } from "../../editor/deck.js";
import { group } from "../../editor/fields.js";
import { confirm } from "../../shell/dialogs.js";
import { button, html, set } from "../../shell/dom.js";
import { cardPicture, SYMBOLS } from "../pieces/face.js";
import { BLANK, cellAt, cellGrid, keyOf, SYMBOL_CHOICES, symbolPicture, toRows } from "./cells.js";
import { kindKey, taskForm, taskThumbnail } from "./task.js";

/** @import {Ref} from "../../editor/ref.js" */

const CELLS = 6;

/** @type {import("../../editor/contract.js").Section} */
export const cards = {
  title: "Cards",
  keys: ["cards"],
  about: "Tap in a card’s six symbols, row by row, then say what its task is.",
  draw(pack) {
    const list = pack.at("cards");
    const element = deck(list, {
      noun: "card",
      tile: (card) => [cardPicture(card.value.face), taskThumbnail(card), hiddenCaption(card)],
      form: (card) => [faceForm(card), taskSection(card)],
      first: () => "face 0",
      tools: button("Blank all cards", () => blank(list), { class: "quiet small" }),
    });
    return set(element, {
      onkeydown: (/** @type {KeyboardEvent} */ event) => typeFace(list.at(pack.editor.item), event),
    });
  },
};

/** @param {Ref} card */
export const hiddenCaption = (card) => html("span", { class: "visually-hidden" }, card.caption);

/** @param {Ref} list */
async function blank(list) {
  const text = "You can then see which cards you have entered. Undo brings these back.";
  if (!(await confirm({ title: "Blank all sixteen cards?", text, yes: "Blank them" }))) return;
  list.set(list.items.map((card) => ({ number: card.value.number, face: toRows(Array(CELLS).fill(BLANK), 3) })));
  list.editor.select(0, "face 0");
}

/** @param {Ref} card */
const cursorOf = (card) => card.editor.scratch.cursor ?? 0;

/** @type {(card: Ref, index: number, letter: string, cursor: number, focus?: string) => void} */
function stamp(card, index, letter, cursor, focus) {
  card.editor.scratch.cursor = cursor;
  card.at("face").set(toRows([...card.value.face.join("")].with(index, letter), 3), focus);
}

/** @type {(card: Ref, event: KeyboardEvent) => void} */
function typeFace(card, event) {
  if (event.target instanceof Element && event.target.closest(".ukiyo-task-form")) return;
  const [key, index] = [keyOf(event), cellAt(event, cursorOf(card) % CELLS)];
  if (key in SYMBOLS) {
    stamp(card, index, key, index + 1, index + 1 < CELLS ? `face ${index + 1}` : kindKey(card.at("task")));
  } else if (key === "BACKSPACE") {
    const back = Math.max(index - 1, 0);
    stamp(card, back, BLANK, back, `face ${back}`);
  } else return;
  event.preventDefault();
}

/** @param {Ref} card */
function faceForm(card) {
  const { editor } = card;
  const cursor = cursorOf(card);
  /** @param {number} index */
  function press(index) {
    editor.scratch.cursor = index;
    editor.redraw();
  }
  const stamps = SYMBOL_CHOICES.map(({ letter, symbol, label }) => {
    const onclick = () => stamp(card, cursor % CELLS, letter, (cursor % CELLS) + 1);
    const attributes = { type: "button", "aria-label": label, "data-key": `stamp ${letter}`, onclick };
    return html("button", attributes, symbolPicture(symbol), html("kbd", { "aria-hidden": true }, letter));
  });
  const grid = cellGrid({
    label: "Face",
    key: "face",
    letters: [...card.value.face.join("")],
    width: 3,
    cursor,
    press,
  });
  return group("Symbols", html("div", { class: "ukiyo-face-form" }, grid, html("div", { class: "stamps" }, stamps)));
}

/** @param {Ref} card */
function taskSection(card) {
  const sentence = html("p", {}, card.caption || html("i", { class: "soft" }, "No task yet."));
  return [taskForm(card.at("task")), html("div", { class: "ukiyo-result" }, taskThumbnail(card), sentence)];
}
