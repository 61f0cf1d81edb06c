/** The cards to choose from: the one turned up, a hand, or everyone's last card. */

import { html } from "../../shell/dom.js";
import { cardPicture } from "../pieces/face.js";
import { cardWords } from "../words.js";
import { heading } from "./heading.js";
import { taskButton } from "./task-button.js";

/** @import {UkiyoBoard} from "../board.js" */

/** @param {UkiyoBoard} board */
export function hand(board) {
  const { title, topic, cards } = contents(board);
  const attributes = { class: "ukiyo-hand", "aria-label": "Hand", hidden: cards.length === 0 };
  return html("section", attributes, heading(board, title, topic), html("ul", {}, cards));
}

/** @param {UkiyoBoard} board */
function contents(board) {
  const { view } = board.frame;
  if (view.last_cards.length) {
    const cards = view.last_cards.map((card, seat) => faceUp(board, card, seat));
    return { title: "Last cards", topic: view.phase === "tiebreak" ? "tiebreak" : "table", cards };
  }
  const cards = view.hand.map((card) => faceUp(board, card));
  if (view.players === 1) return { title: "Card to place", topic: "placing", cards };
  if (view.seat !== null) return { title: "Your hand", topic: "table", cards };
  const faceDown = () => html("li", { class: "hidden", "aria-label": "A hidden card" }, cardPicture(null));
  const backs = Array.from({ length: Math.max(...view.hand_sizes) }, faceDown);
  return { title: "Hands are hidden", topic: "table", cards: backs };
}

/**
 * @param {UkiyoBoard} board
 * @param {number} card
 * @param {number} [owner] Given for a last card, which everyone sees.
 */
function faceUp(board, card, owner) {
  const { draft } = board;
  const { view, names } = board.frame;
  const isLast = owner !== undefined;
  const faceDown = board.climax?.faceDown.includes(card);
  const pick = {
    type: "button",
    class: "ukiyo-pick",
    "data-pick": card,
    "data-away": card === draft.card && draft.resting,
    "aria-label": faceDown ? "A hidden card" : cardWords(view.pack, card),
    "aria-pressed": card === draft.card,
    "aria-disabled": !draft.cards.includes(card),
    // A click with no count of presses came from the keyboard or a screen reader.
    onclick: (/** @type {MouseEvent} */ event) => board.pick(card, event.detail === 0),
  };
  return html(
    "li",
    {
      class: [isLast && "shown", faceDown ? "face-down" : (isLast || view.players === 1) && "turned-up"],
      "data-key": card,
    },
    isLast && html("bdi", { class: "owner one-line", style: { color: `var(--seat-${owner})` } }, names[owner]),
    html("button", pick, cardPicture(faceDown ? null : view.pack.cards[card - 1].face)),
    view.players > 1 && taskButton(board, card),
  );
}
