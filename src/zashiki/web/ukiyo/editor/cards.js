/** The sixteen cards. Each symbol entered moves the cursor on, so a face is six taps or six keys. */

import { deck } from "../../editor/deck.js";
import { group, input } from "../../editor/fields.js";
import { confirm } from "../../shell/dialogs.js";
import { button, html } from "../../shell/dom.js";
import { captioned } from "../../shell/widgets/choices.js";
import { cardPicture, SYMBOLS } from "../pieces/face.js";
import { BLANK, cellAt, cellGrid, symbolChoices, toRows, typedKey } from "./cells.js";
import { kindKey, taskForm, taskShortcut, taskThumbnail } from "./task.js";

/** @import {Ref} from "../../editor/ref.js" */

const CELLS = 6;

/** @type {import("../../editor/contract.js").Section} */
export const cards = {
  title: "Cards",
  keys: ["cards"],
  about: "Tap in a card’s six symbols, row by row, then say what its task is.",
  draw(pack) {
    const list = pack.at("cards");
    return deck(list, {
      noun: "card",
      tile: (card) => [cardPicture(card.value.face), taskThumbnail(card), hiddenCaption(card)],
      form: (card) => [faceForm(card), taskSection(card)],
      first: () => "face 0",
      tools: button("Blank all cards", () => blank(list), { class: "quiet small" }),
    });
  },
  onKey: (pack, event) => typeOnCard(pack.at("cards", pack.editor.item), event),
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

/** @param {Ref} card The cell that the next symbol fills, or `CELLS` once the last has been filled. */
const cursorOf = (card) => card.editor.scratch.cursor ?? 0;

/** @type {(card: Ref, index: number, letter: string, cursor: number, focus?: string) => void} */
function stamp(card, index, letter, cursor, focus) {
  card.editor.scratch.cursor = cursor;
  card.at("face").set(toRows([...card.value.face.join("")].with(index, letter), 3), focus);
}

/** @type {(card: Ref, event: KeyboardEvent) => boolean} Symbols fill the face, and all other keys go to the task. */
function typeOnCard(card, event) {
  if (event.target instanceof Element && event.target.closest(".ukiyo-task-form")) return false;
  const [key, index] = [typedKey(event), cellAt(event, cursorOf(card))];
  if (key in SYMBOLS && index < CELLS) {
    stamp(card, index, key, index + 1, index + 1 < CELLS ? `face ${index + 1}` : kindKey(card.at("task")));
  } else if (key === "BACKSPACE") {
    const back = Math.max(index - 1, 0);
    stamp(card, back, BLANK, back, `face ${back}`);
  } else {
    const act = taskShortcut(card.at("task"), key);
    act?.();
    return Boolean(act);
  }
  return true;
}

/** @param {Ref} card */
function faceForm(card) {
  const { editor } = card;
  const cursor = cursorOf(card);
  const isFull = cursor === CELLS;
  /** @param {number} index */
  function press(index) {
    editor.scratch.cursor = index;
    editor.redraw();
  }
  const stamps = symbolChoices().map(({ shortcut: letter, picture, label }) => {
    const onclick = () => isFull || stamp(card, cursor, letter, cursor + 1);
    const state = { "aria-label": label, "aria-disabled": isFull, "data-key": `stamp ${letter}` };
    return html("button", { type: "button", ...state, onclick }, picture, html("kbd", { "aria-hidden": true }, letter));
  });
  const letters = [...card.value.face.join("")];
  const grid = cellGrid({ label: "Face", key: "face", letters, width: 3, cursor, press });
  return group(
    isFull ? "Symbols: tap one to change it" : "Symbols",
    html("div", { class: "ukiyo-face-form" }, grid, html("div", { class: "stamps", "data-repeat": true }, stamps)),
  );
}

/** @param {Ref} card */
function taskSection(card) {
  const sentence = html("p", {}, card.caption || html("i", { class: "soft" }, "No task yet."));
  const wording = input(card.at("wording"), (typed) => (typed.trim() ? typed : undefined), { maxlength: 120 });
  return [
    taskForm(card.at("task")),
    html("div", { class: "ukiyo-result" }, taskThumbnail(card), sentence),
    captioned("The card’s own wording, if you want it shown instead", wording),
  ];
}
