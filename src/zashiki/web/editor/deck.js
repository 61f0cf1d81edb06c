/** A list of components laid out as tiles, and a form for the one selected. */

import { icon } from "../shell/art.js";
import { confirm } from "../shell/dialogs.js";
import { button, html } from "../shell/dom.js";
import { capital } from "../shell/words.js";
import { remarkList } from "./remarks.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Ref} from "./ref.js" */

/**
 * @typedef {object} Deck
 * @property {string} noun
 * @property {(item: Ref) => Child} tile
 * @property {(item: Ref) => Child} form
 * @property {(item: Ref) => string} [first] The `data-key` of the control to focus first in an item's form.
 * @property {(last: any) => unknown} [fresh] A new item. Without it, there are no buttons to add, copy or move.
 * @property {(index: number) => void} [remove] Removes an item, if that takes more than dropping it from the list.
 * @property {(tiles: HTMLElement[]) => Child} [arrange] Lays the tiles out, if not in a plain grid.
 * @property {Child} [lead] Above the tiles.
 * @property {Child} [tools] Below the tiles.
 */

const STACKED = "(width < 900px)";

/** @type {(list: Ref, deck: Deck) => HTMLElement} */
export function deck(list, deck) {
  const { editor, items } = list;
  const { noun, fresh } = deck;
  editor.item = Math.max(0, Math.min(editor.item, items.length - 1));
  const tiles = items.map((item, index) => tile(item, index, deck));

  /** @param {number} index */
  function openItem(index) {
    editor.select(index, deck.first?.(list.at(index)));
    document.querySelector(".item-form")?.scrollIntoView({ block: matchMedia(STACKED).matches ? "start" : "nearest" });
  }
  /** @type {(index: number, item: unknown) => void} */
  function insert(index, item) {
    list.set((list.value ?? []).toSpliced(index, 0, item));
    openItem(index);
  }
  const add = () => insert(items.length, fresh?.(list.value?.at(-1)));
  const isLast = editor.item === items.length - 1;
  const goToNext = isLast && fresh ? add : () => openItem((editor.item + 1) % items.length);

  async function clear() {
    const question = { title: "Remove them all?", text: "Undo brings them back.", yes: "Remove all" };
    if (await confirm(question)) list.set([]);
  }

  const tileList = html(
    "div",
    { class: "item-list" },
    deck.lead,
    deck.arrange?.(tiles) ?? html("div", { class: "tiles", "data-arrows": true, "data-scroll": true }, tiles),
    html(
      "div",
      { class: "actions" },
      fresh && button([icon("shell-plus"), `Add ${noun}`], add, { class: "small", "data-key": "add" }),
      fresh && items.length > 1 && button("Remove all", clear, { class: "quiet small" }),
      deck.tools,
    ),
    remarkList(list, { within: false }),
  );
  const item = items[editor.item];
  const title = `${capital(noun)} ${editor.item + 1}`;
  const next = [isLast && fresh ? "Add another" : `Next ${noun}`, icon("shell-next")];
  const itemForm = item
    ? html(
        "section",
        { class: "item-form panel", "aria-label": title, onkeydown: onEnter(goToNext) },
        html("header", {}, html("h2", {}, title), itemButtons(list, deck, insert)),
        deck.form(item),
        html("footer", {}, remarkList(item, { most: 1 }), button(next, goToNext, { "data-key": "next" })),
      )
    : html("p", { class: "empty" }, "There are none yet.");
  return html("div", { class: ["deck", `deck-${list.key}`] }, tileList, itemForm);
}

/** @param {() => void} goToNext Called for Enter in a field or a cell, where the key has no other use. */
function onEnter(goToNext) {
  return (/** @type {KeyboardEvent} */ event) => {
    const inField = event.target instanceof Element && event.target.matches("input, .cell");
    if (event.key !== "Enter" || event.isComposing || !inField) return;
    event.preventDefault();
    goToNext();
  };
}

/** @type {(item: Ref, index: number, deck: Deck) => HTMLElement} */
function tile(item, index, deck) {
  const { editor } = item;
  const chosen = index === editor.item;
  const key = `tile ${index}`;
  const state = { "aria-pressed": chosen, tabindex: chosen ? 0 : -1, "data-key": key };
  const onclick = () => {
    editor.select(index, key);
    // On a phone, a tall list of tiles hides the form below it.
    document.querySelector(".item-form > header")?.scrollIntoView({ block: "nearest" });
  };
  const level = item.remarks[0]?.level;
  return html(
    "button",
    { type: "button", class: "tile", ...state, "data-level": level, onclick },
    html("span", { class: "seal" }, html("span", { class: "visually-hidden" }, `${capital(deck.noun)} `), index + 1),
    deck.tile(item),
    level && html("span", { class: "flag" }, icon("shell-warning", `Has a ${level}`)),
  );
}

/** @type {(list: Ref, deck: Deck, insert: (index: number, item: unknown) => void) => Child} */
function itemButtons(list, { noun, fresh, remove }, insert) {
  const { editor, value } = list;
  const index = editor.item;
  /** @type {(symbol: string, label: string, press: () => void, disabled?: boolean) => HTMLElement} */
  const iconButton = (symbol, label, press, disabled) =>
    button(icon(`shell-${symbol}`), () => disabled || press(), {
      class: "quiet small",
      title: label,
      "aria-label": label,
      "aria-disabled": disabled,
      "data-key": label,
      "data-repeat": symbol !== "bin",
    });
  /** @param {number} to */
  const move = (to) => () => {
    editor.item = to;
    list.set(value.with(index, value[to]).with(to, value[index]));
  };
  const copy = () => insert(index + 1, structuredClone(value[index]));
  return [
    fresh && [
      iconButton("back", "Move earlier", move(index - 1), index === 0),
      html("small", { class: "soft", "aria-hidden": true }, "Move"),
      iconButton("next", "Move later", move(index + 1), index === value.length - 1),
      button("Copy", copy, { class: "quiet small", "data-key": "copy" }),
    ],
    (fresh || remove) && iconButton("bin", `Remove this ${noun}`, () => (remove ? remove(index) : list.drop(index))),
  ];
}
