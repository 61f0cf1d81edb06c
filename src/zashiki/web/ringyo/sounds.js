/** What is heard of the province on show. Rivals' work in their own is silent. */

import { sound } from "../shell/sound/sound.js";

/** @import { Step } from "../shell/contract.js" */
/** @import { CardPlayed } from "./province/weather-replay.js" */

/** Seconds from a card's turning to the water's striking, as weather.css times it. */
const SLIDE_DELAY = 0.55;
/** Seconds from one card's sound to the next, where the cards are not replayed. */
const CARD_GAP = 0.7;
const MOST_CARDS_HEARD = 3;

/** @type {(steps: Step[], seat: number) => void} */
export function soundMoves(steps, seat) {
  const verbs = steps.flatMap((step) => (step.seat === seat && step.move?.split(" ")[0]) || []);
  if (verbs.includes("cut")) sound("axe");
  if (verbs.some((verb) => ["build", "demand", "goal"].includes(verb))) sound("bell");
}

/** @type {(played: CardPlayed, delay?: number) => void} */
export function soundCard({ card, slides }, delay = 0) {
  sound(card.data.event, delay);
  if (slides.some(({ destroyed }) => destroyed)) sound("slide", delay + SLIDE_DELAY);
}

/** @param {CardPlayed[]} cards */
export function soundCards(cards) {
  for (const [index, played] of cards.slice(0, MOST_CARDS_HEARD).entries()) soundCard(played, index * CARD_GAP);
}
