/** The first chapter: a solo game, in which the first three cards are the tasks and the rest come in order. */

import { NUMBERS, packWith } from "./cards.js";
import { askFor, isPlaced } from "./steps.js";

const TASKS = 3;

/** @type {import("../../shell/tutorial/contract.js").Script} */
export default {
  setup: {
    seats: [{}],
    pack: packWith(),
    options: { tasks: NUMBERS.slice(0, TASKS) },
    deal: { deck: NUMBERS.slice(TASKS) },
  },
  summary: "You can now play solo, and the rules are always a tap away. The next chapters seat you opposite a rival.",
  playOut: true,
  lessons: [
    {
      title: "Three patterns to make",
      text: "These are your tasks. You will lay cards over one another, and you win if all three patterns show once the last card is down.",
      spotlight: ".ukiyo-challenge",
    },
    {
      title: "The first card",
      text: "A lucky start: it has two acorns side by side, and two sakura. Pairs are what patterns grow from. Press Place.",
      ...askFor("place 4 0,0 0"),
    },
    {
      title: "The floating square",
      text: "All your cards must fit in a 6×6 square, but nothing says yet where it lies. The mat is every cell it could still take in, so it shrinks as you spread out.",
      spotlight: ".ukiyo-tableau",
    },
    {
      title: "Cover what is in the way",
      text: "A crane blocks your acorns, but only the top symbol counts. Drag the new card into the dashed frame, or tap there, then press Place.",
      ...askFor("place 5 2,-1 0"),
    },
    {
      title: "Turn a card",
      text: "The gold outline means that task 1 holds. This card’s sakura lie one above the other: turn it once and they will fit under your pair.",
      spotlight: ".ukiyo-turn",
      ...askFor("place 6 1,2 90"),
    },
    {
      title: "Keep patterns apart",
      text: "Start the butterflies in the far corner, so that building them will not cover your other work. That makes six across, which fixes the square.",
      ...askFor("place 7 3,3 0"),
    },
    {
      title: "Only the end counts",
      text: "Every card must be placed, even a useless one like this, so keep a patch free for dumping. Choose a place yourself: the board warns you if it breaks a task.",
      until: (view) => isPlaced(8, view),
    },
    {
      title: "Look ahead",
      text: "You may see which cards are to come, though not their order, so you know what is worth waiting for. Tap a task to see where it is nearest to complete.",
      spotlight: ".ukiyo-lookup",
    },
    {
      title: "Finish it",
      text: "The butterflies are still to make. Once all three hold and the remaining cards can do no harm, the board offers to lay them for you.",
    },
  ],
};
