/** The cards to choose from: the one turned up, a hand, or everyone's last card. */

import { fill, html, set } from "../shell/dom.js";
import { cardPicture } from "./face.js";
import { heading } from "./heading.js";
import { markTasks, taskButton } from "./task.js";
import { faceWords } from "./words.js";

/** @import {Actions} from "./board.js" */
/** @import {Frame} from "./types.js" */

/**
 * @param {Actions} actions
 * @returns {import("./types.js").Part}
 */
export function hand(actions) {
  const element = html("section", { class: "ukiyo-hand", "aria-label": "Hand" });
  return {
    element,
    show(frame) {
      const { title, topic, cards } = contents(frame, actions);
      const turnedUp = frame.fresh.some(({ events }) =>
        events.some(({ kind }) => kind === "turn_up" || kind === "show"),
      );
      fill(element, heading(title, topic, actions), html("ul", { class: [turnedUp && "turned-up"] }, cards));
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
 * @param {Actions} actions
 */
function contents(frame, actions) {
  const { view, names } = frame;
  /** @param {number} card */
  const parts = (card) => [faceButton(frame, card, actions), view.players > 1 && taskButton(frame, card, actions)];
  if (view.last_cards.length) {
    const cards = view.last_cards.map((card, seat) =>
      html(
        "li",
        { class: "shown", style: { "--seat": `var(--seat-${seat})` } },
        html("bdi", { class: "owner" }, names[seat]),
        parts(card),
      ),
    );
    return { title: "Last cards", topic: view.phase === "tiebreak" ? "tiebreak" : "table", cards };
  }
  const cards = view.hand.map((card) => html("li", {}, parts(card)));
  if (view.players === 1) return { title: cards.length ? "Card to place" : "All placed", topic: "placing", cards };
  if (view.seat !== null) return { title: "Your hand", topic: "table", cards };
  const hidden = Array.from({ length: Math.max(...view.hand_sizes) }, () =>
    html("li", { class: "hidden", "aria-label": "A hidden card" }, cardPicture(null)),
  );
  return { title: "Hands are hidden", topic: "table", cards: hidden };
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
