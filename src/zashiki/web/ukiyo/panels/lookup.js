/** The cards not yet seen and those already played. */

import { button, html } from "../../shell/dom.js";
import { cardPicture } from "../pieces/face.js";
import { taskParts } from "../pieces/task.js";
import { cardWords } from "../words.js";
import { heading } from "./heading.js";

/** @import {Components, Frame} from "../types.js" */

/**
 * A button for the whole list and, where there is room, the faces of a solo game's cards.
 * @param {import("../board.js").UkiyoBoard} board
 */
export function lookup(board) {
  const { view } = board.frame;
  const solo = view.players === 1;
  /** @type {(title: string, cards: number[], look?: string) => false | HTMLElement[]} */
  const row = (title, cards, look) => {
    const items = cards.map((card) => html("li", { "data-key": card }, labelledFace(view.pack, card)));
    // The list may scroll, so the keyboard must be able to reach it.
    const list = html("ul", { class: look, tabindex: 0, "aria-label": title, "data-key": title }, items);
    return cards.length > 0 && [heading(board, title, "solo"), list];
  };
  const played = view.placed.map(({ card }) => card);
  const label = [
    cardPicture(null),
    html("span", { class: "count" }, `${view.unseen.length} ${solo ? "to come" : "unseen"}`),
    html("span", { class: "more" }, "Look up cards"),
  ];
  return html(
    "section",
    { class: "ukiyo-lookup", "aria-label": "Other cards", "data-key": "lookup" },
    solo && [row("To come, in any order", view.unseen), row("Played", played, "played")],
    button(label, () => board.openCardList(), { class: "ukiyo-deck" }),
  );
}

/**
 * @param {Components["pack"]} pack
 * @param {number} card
 */
function labelledFace(pack, card) {
  return html("div", { role: "img", "aria-label": cardWords(pack, card) }, cardPicture(pack.cards[card - 1].face));
}

/**
 * Whole cards, each with its face and its task.
 * @param {Components} components
 * @param {{card: number, note?: string}[]} entries
 */
export function cardList(components, entries) {
  const items = entries.map(({ card, note }) => {
    const status = note && html("bdi", { class: "ukiyo-status" }, note);
    const task = html("div", { class: "ukiyo-task" }, taskParts(components, card), status);
    return html("li", {}, labelledFace(components.pack, card), task);
  });
  return html("ul", { class: "ukiyo-card-list" }, items);
}

/** @param {Frame} frame */
export function cardSheet(frame) {
  const { view, guide, names, catalogue } = frame;
  const components = { pack: view.pack, catalogue };
  const solo = view.players === 1;
  const unseen = view.unseen.map((card) => ({ card, note: guide.progress[card]?.sentence }));
  const played = view.placed.map(({ card, seat }) => ({ card, note: solo ? "" : `${names[seat]} placed it` }));
  const where = solo ? "Listed by number: the deck’s order is secret." : "In other hands, or put aside at the deal.";
  return html(
    "div",
    { class: "ukiyo-sheet" },
    html("h3", {}, `${solo ? "Still to come" : "Unseen"} (${unseen.length})`),
    html("p", { class: "soft" }, unseen.length ? where : "None."),
    cardList(components, unseen),
    html("h3", {}, `Played (${played.length})`),
    html("p", { class: "soft" }, played.length ? "The latest first." : "None yet."),
    cardList(components, played.reverse()),
  );
}
