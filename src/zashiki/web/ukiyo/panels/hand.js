/** The cards to choose from: the one turned up, a hand, or everyone's last card. */

import { fill, html, set } from "../../shell/dom.js";
import { arrange } from "../arrange.js";
import { cardPicture } from "../pieces/face.js";
import { markTasks, taskButton } from "../pieces/task.js";
import { faceWords } from "../words.js";
import { heading } from "./heading.js";

/** @import {Actions} from "../board.js" */
/** @import {Frame} from "../types.js" */
/** @typedef {{card?: number, seat?: number, owner?: string, back?: number}} Slot A card, or else the nth back. */

/**
 * @param {Actions} actions
 * @returns {import("../types.js").Part}
 */
export function hand(actions) {
  const [top, list] = [html("div"), html("ul")];
  const element = html("section", { class: "ukiyo-hand", "aria-label": "Hand" }, top, list);
  return {
    element,
    show(frame) {
      const { title, topic, slots } = contents(frame);
      element.hidden = !slots.length;
      fill(top, heading(title, topic, actions));
      arrange(list, slots, (slot) => drawSlot(frame, slot, actions));
    },
    update(moment) {
      const { draft } = moment;
      markTasks(element, moment);
      for (const button of element.querySelectorAll("button")) {
        if (!button.dataset.pick) continue;
        const card = Number(button.dataset.pick);
        set(button, {
          "aria-pressed": card === draft.card,
          "aria-disabled": !draft.cards.includes(card),
          "data-away": card === draft.card && draft.resting,
        });
      }
    },
  };
}

/**
 * @param {Frame} frame
 * @returns {{title: string, topic: string, slots: Slot[]}}
 */
function contents({ view, names }) {
  if (view.last_cards.length) {
    const slots = view.last_cards.map((card, seat) => ({ card, seat, owner: names[seat] }));
    return { title: "Last cards", topic: view.phase === "tiebreak" ? "tiebreak" : "table", slots };
  }
  const slots = view.hand.map((card) => ({ card }));
  if (view.players === 1) return { title: "Card to place", topic: "placing", slots };
  if (view.seat !== null) return { title: "Your hand", topic: "table", slots };
  const backs = Array.from({ length: Math.max(...view.hand_sizes) }, (_, back) => ({ back }));
  return { title: "Hands are hidden", topic: "table", slots: backs };
}

/**
 * @param {Frame} frame
 * @param {Slot} slot
 * @param {Actions} actions
 */
function drawSlot(frame, { card, seat, owner }, actions) {
  if (!card) return html("li", { class: "hidden", "aria-label": "A hidden card" }, cardPicture(null));
  const shown = seat !== undefined;
  return html(
    "li",
    { class: [shown && "shown", frame.fresh.length > 0 && "turned-up"] },
    shown && html("bdi", { class: "owner", style: { color: `var(--seat-${seat})` } }, owner),
    faceButton(frame, card, actions),
    frame.view.players > 1 && taskButton(frame, card, actions),
  );
}

/**
 * @param {Frame} frame
 * @param {number} card
 * @param {Actions} actions
 */
function faceButton({ view }, card, actions) {
  const rows = view.pack.cards[card - 1].face;
  return html(
    "button",
    {
      type: "button",
      class: "ukiyo-pick",
      "data-pick": card,
      "data-key": `pick-${card}`,
      "aria-label": `Card ${card}: ${faceWords(rows)}`,
      // A click with no count of presses came from the keyboard or a screen reader.
      onclick: (/** @type {MouseEvent} */ event) => actions.pick(card, event.detail === 0),
    },
    cardPicture(rows),
  );
}
