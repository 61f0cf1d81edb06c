/** The cards not yet seen and those already played. */

import { button, fill, html, set } from "../../shell/dom.js";
import { arrange } from "../arrange.js";
import { cardPicture } from "../pieces/face.js";
import { componentsOf, holds, markTasks, taskButton, taskParts } from "../pieces/task.js";
import { faceWords } from "../words.js";
import { heading } from "./heading.js";

/** @import {Actions} from "../board.js" */
/** @import {Components, Frame} from "../types.js" */

/**
 * A button for the whole list and, where there is room, the cards that matter most: in solo the faces still to be
 * placed, and at a table the tasks that rivals may be keeping.
 * @param {boolean} solo
 * @param {Actions} actions
 * @returns {import("../types.js").Part}
 */
export function lookup(solo, actions) {
  /** @type {Frame} */
  let current;
  const count = html("span", { class: "count" });
  const label = [cardPicture(null), count, html("span", { class: "more" }, "Look up cards")];
  const open = button(label, () => actions.openSheet("Cards", sheet(current)), { class: "ukiyo-deck" });
  const unseen = solo ? shelf("To come, in any order", "solo", actions) : shelf("Rivals may hold", "table", actions);
  const played = shelf("Played", "solo", actions);
  set(played.list, { class: "played" });
  const element = html(
    "section",
    { class: "ukiyo-lookup", "aria-label": "Other cards" },
    unseen.parts,
    solo && played.parts,
    open,
  );
  return {
    element,
    show(frame) {
      current = frame;
      const { view } = frame;
      fill(count, `${view.unseen.length} ${solo ? "to come" : "unseen"}`);
      if (solo) {
        unseen.show(view.unseen, (card) => labelledFace(view.pack, card));
        played.show(
          view.placed.map(({ card }) => card),
          (card) => labelledFace(view.pack, card),
        );
      } else {
        unseen.show(view.last_cards.length ? [] : view.unseen, (card) => taskButton(frame, card, actions));
      }
    },
    update: (moment) => markTasks(element, moment),
  };
}

/**
 * A headed row of cards, which is hidden while it has none.
 * @param {string} title
 * @param {string} topic
 * @param {Actions} actions
 */
function shelf(title, topic, actions) {
  // It may scroll, so the keyboard must be able to reach it.
  const list = html("ul", { tabindex: 0, "aria-label": title });
  const parts = [heading(title, topic, actions), list];
  return {
    list,
    parts,
    /**
     * @param {number[]} cards
     * @param {(card: number) => HTMLElement} draw
     */
    show(cards, draw) {
      for (const part of parts) part.hidden = !cards.length;
      arrange(list, cards, (card) => html("li", {}, draw(card)));
    },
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
  const played = view.placed.map(({ card, seat }) => ({ card, note: solo ? "" : `${names[seat]} placed it` }));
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
