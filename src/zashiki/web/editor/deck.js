/** A list of components laid out as tiles, and a form for the one selected. */

import { icon } from "../shell/art.js";
import { confirm } from "../shell/dialogs.js";
import { button, html } from "../shell/dom.js";
import { capital } from "../shell/words.js";
import { notes } from "./remarks.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Place} from "./place.js" */

/**
 * @typedef {object} Deck
 * @property {string} noun
 * @property {(item: Place) => Child} tile
 * @property {(item: Place) => Child} form
 * @property {(item: Place) => string} [first] The `data-key` of the control where entering an item starts.
 * @property {(last: any) => unknown} [fresh] A new item. Without it, items are not added, copied or moved here.
 * @property {(index: number) => void} [remove] Removes an item, if that takes more than dropping it from the list.
 * @property {(tiles: HTMLElement[]) => Child} [arrange] Lays the tiles out, if not in a plain grid.
 * @property {Child} [lead] Above the tiles.
 * @property {Child} [tools] Below the tiles.
 */

const STACKED = "(width < 900px)";

/** @type {(list: Place, deck: Deck) => HTMLElement} */
export function deck(list, deck) {
  const { form, items } = list;
  const { noun, fresh } = deck;
  form.item = Math.max(0, Math.min(form.item, items.length - 1));
  const tiles = items.map((item, index) => tile(item, index, deck));

  /** @param {number} index */
  function enter(index) {
    form.select(index, deck.first?.(list.at(index)));
    document.querySelector(".bench")?.scrollIntoView({ block: matchMedia(STACKED).matches ? "start" : "nearest" });
  }
  /** @type {(index: number, item: unknown) => void} */
  function insert(index, item) {
    list.set((list.value ?? []).toSpliced(index, 0, item));
    enter(index);
  }
  const add = () => insert(items.length, fresh?.(list.value?.at(-1)));
  const isLast = form.item === items.length - 1;
  const onward = isLast && fresh ? add : () => enter((form.item + 1) % items.length);

  async function clear() {
    const question = { title: "Remove them all?", text: "Undo brings them back.", yes: "Remove all" };
    if (await confirm(question)) list.set([]);
  }

  const tray = html(
    "div",
    { class: "tray" },
    deck.lead,
    deck.arrange?.(tiles) ?? html("div", { class: "tiles", "data-arrows": true, "data-scroll": "tiles" }, tiles),
    html(
      "div",
      { class: "actions" },
      fresh && button([icon("shell-plus"), `Add ${noun}`], add, { class: "small", "data-key": "add" }),
      fresh && items.length > 1 && button("Remove all", clear, { class: "quiet small" }),
      deck.tools,
    ),
    notes(list, { within: false }),
  );
  const item = items[form.item];
  const title = `${capital(noun)} ${form.item + 1}`;
  const next = [isLast && fresh ? "Add another" : `Next ${noun}`, icon("shell-next")];
  const bench = item
    ? html(
        "section",
        { class: "bench panel", "aria-label": title, onkeydown: onEnter(onward) },
        html("header", {}, html("h2", {}, title), handles(list, deck, insert)),
        deck.form(item),
        html("footer", {}, notes(item, { most: 1 }), button(next, onward, { "data-key": "next" })),
      )
    : html("p", { class: "bench empty soft" }, "There are none yet.");
  return html("div", { class: ["deck", `deck-${list.key}`] }, tray, bench);
}

/** @param {() => void} onward Enter does this wherever it would do nothing else. */
function onEnter(onward) {
  return (/** @type {KeyboardEvent} */ event) => {
    const idle = event.target instanceof Element && event.target.matches("input, .cell");
    if (event.key !== "Enter" || event.isComposing || !idle) return;
    event.preventDefault();
    onward();
  };
}

/** @type {(item: Place, index: number, deck: Deck) => HTMLElement} */
function tile(item, index, deck) {
  const { form } = item;
  const chosen = index === form.item;
  const key = `tile ${index}`;
  const state = { "aria-pressed": chosen, tabindex: chosen ? 0 : -1, "data-key": key };
  const onclick = () => {
    form.select(index, key);
    // On a phone, a tall tray hides the form below it.
    document.querySelector(".bench > header")?.scrollIntoView({ block: "nearest" });
  };
  const element = html("button", { type: "button", class: "tile", ...state, onclick });
  const level = () => item.remarks[0]?.level;
  form.marked(element, () => ({ "data-level": level() }));
  return form.live(
    element,
    () => [item.value, item.caption, form.draft.remarks.pictures[item.key], level()],
    () => [
      html("span", { class: "seal" }, html("span", { class: "visually-hidden" }, `${capital(deck.noun)} `), index + 1),
      deck.tile(item),
      level() && html("span", { class: "flag" }, icon("shell-warning", `Has a ${level()}`)),
    ],
  );
}

/** @type {(list: Place, deck: Deck, insert: (index: number, item: unknown) => void) => Child} */
function handles(list, { noun, fresh, remove }, insert) {
  const { form, value } = list;
  const index = form.item;
  /** @type {(symbol: string, label: string, press: () => void, disabled?: boolean) => HTMLElement} */
  const handle = (symbol, label, press, disabled) =>
    button(icon(`shell-${symbol}`), () => disabled || press(), {
      class: "quiet small",
      title: label,
      "aria-label": label,
      "aria-disabled": disabled,
      "data-key": label,
    });
  /** @param {number} to */
  const move = (to) => () => {
    form.item = to;
    list.set(value.with(index, value[to]).with(to, value[index]));
  };
  const copy = () => insert(index + 1, structuredClone(value[index]));
  return [
    fresh && [
      handle("back", "Move earlier", move(index - 1), index === 0),
      html("small", { class: "soft", "aria-hidden": true }, "Move"),
      handle("next", "Move later", move(index + 1), index === value.length - 1),
      button("Copy", copy, { class: "quiet small", "data-key": "copy" }),
    ],
    (fresh || remove) && handle("bin", `Remove this ${noun}`, () => (remove ? remove(index) : list.drop(index))),
  ];
}
