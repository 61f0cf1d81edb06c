/** The cards not yet seen and those already played. */

import { fill, html } from "../shell/dom.js";
import { cardPicture } from "./face.js";
import { heading } from "./heading.js";
import { componentsOf, holds, markTasks, taskButton, taskParts } from "./task.js";
import { faceWords } from "./words.js";

/** @import {Actions} from "./board.js" */
/** @import {Components, Frame} from "./types.js" */

/**
 * A button for the whole list and, where there is room, the unseen cards themselves: in solo their faces, which are
 * still to be placed, and at a table their tasks, which rivals may be keeping.
 * @param {Actions} actions
 * @returns {import("./types.js").Part}
 */
export function lookup(actions) {
  const element = html("section", { class: "ukiyo-lookup", "aria-label": "Other cards" });
  return {
    element,
    show(frame) {
      const { players, unseen, pack, last_cards } = frame.view;
      const solo = players === 1;
      const cards = (last_cards.length ? [] : unseen).map((card) =>
        html("li", {}, solo ? labelledFace(pack, card) : taskButton(frame, card, actions)),
      );
      const open = html(
        "button",
        {
          type: "button",
          class: "button ukiyo-deck",
          "data-key": "deck",
          onclick: () => actions.openSheet("Cards", sheet(frame)),
        },
        cardPicture(null),
        html("span", { class: "count" }, `${unseen.length} ${solo ? "to come" : "unseen"}`),
        html("span", { class: "more" }, ", and cards played"),
      );
      const title = solo ? "Still to come, in any order" : "Tasks that rivals may hold";
      fill(
        element,
        cards.length > 0 && [heading(title, solo ? "solo" : "table", actions), html("ul", {}, cards)],
        open,
      );
    },
    update: (moment) => markTasks(element, moment),
  };
}

/**
 * @param {Components["pack"]} pack
 * @param {number} card
 */
function labelledFace(pack, card) {
  const rows = pack.cards[card - 1].face;
  return html("div", { role: "img", "aria-label": `Card ${card}: ${faceWords(rows)}` }, cardPicture(rows));
}

/**
 * Whole cards, each with its face and its task.
 * @param {Components} components
 * @param {{card: number, note?: string}[]} entries
 */
export function cardList(components, entries) {
  return html(
    "ul",
    { class: "ukiyo-card-list" },
    entries.map(({ card, note }) =>
      html(
        "li",
        {},
        labelledFace(components.pack, card),
        html(
          "div",
          { class: "ukiyo-task" },
          taskParts(components, card),
          note && html("bdi", { class: "ukiyo-status" }, note),
        ),
      ),
    ),
  );
}

/** @param {Frame} frame */
function sheet(frame) {
  const { view, names } = frame;
  const solo = view.players === 1;
  const unseen = view.unseen.map((card) => ({ card, note: !solo && holds(frame, card) ? "Complete now" : "" }));
  const played = view.placed.map(({ card, seat }) => ({ card, note: solo ? "" : `Placed by ${names[seat]}` }));
  const where = solo ? "Listed by number: the deck’s order is secret." : "In other hands, or put aside at the deal.";
  return html(
    "div",
    { class: "ukiyo-sheet" },
    html("h3", {}, `${solo ? "Still to come" : "Unseen"} (${unseen.length})`),
    html("p", { class: "soft" }, unseen.length ? where : "None."),
    cardList(componentsOf(frame), unseen),
    html("h3", {}, `Played (${played.length})`),
    html("p", { class: "soft" }, played.length ? "The latest first." : "None yet."),
    cardList(componentsOf(frame), played.reverse()),
  );
}
