/** The tutorial: a solo game with cards of its own, so that it stays true whatever the standard pack becomes. */

import { readMove } from "./move/placement.js";

/** @import {Lesson, Tutorial} from "../shell/contract.js" */
/** @import {SymbolName, View} from "./types.js" */

/**
 * @param {SymbolName} symbol
 * @param {number} length
 * @param {"any" | "straight" | "diagonal"} [direction]
 */
const line = (symbol, length, direction = "any") => ({ kind: "line", symbol, length, direction, times: 1 });

/** @type {(...rows: string[]) => object} */
const shape = (...rows) => ({ kind: "shape", rows, mirror: true, times: 1 });

/** @type {[string, object][]} The first three are the tasks, and the rest come in this order. */
const CARDS = [
  ["CCS ABB", line("acorn", 4)],
  ["SSA BCC", shape("SS", "SS")],
  ["AAB CSS", line("butterfly", 4)],
  ["AAC BSS", line("crane", 4, "diagonal")],
  ["CSC AAB", { kind: "count", symbol: "butterfly", at_most: 4 }],
  ["SCA SAC", shape("B.B", "...", "B.B")],
  ["CAS CBB", line("crane", 5, "straight")],
  ["SCA ACS", { kind: "group", symbol: "sakura", size: 8, times: 1 }],
  ["CSA CBB", shape(".B.", "BBB", ".B.")],
  ["BBS AAC", { kind: "every_line", symbol: "crane" }],
  ["ACA BSS", line("butterfly", 5, "diagonal")],
  ["SBB CCA", line("sakura", 6, "straight")],
  ["CCB ASB", shape("AA..", ".AA.", "..AA")],
  ["BBC SSA", shape("CCC", "CCC")],
  ["AAS CBB", shape("SSS", "S.S", "SSS")],
  ["BBA SCC", shape("AAA", "AAA", "AAA")],
];
const TASKS = 3;

const cards = CARDS.map(([face, task], index) => ({ number: index + 1, face: face.split(" "), task }));
const numbers = cards.map(({ number }) => number);

/**
 * The part of a lesson that asks for one placement.
 * @param {string} move
 * @returns {Pick<Lesson, "advice" | "refuse" | "until">}
 */
function askFor(move) {
  const wanted = readMove(move);
  return {
    advice: () => [move],
    refuse([played]) {
      if (played === move) return null;
      if (readMove(played)?.turn !== wanted?.turn) return "Turn the card until it matches the one in the dashed frame.";
      return "Move the card into the dashed frame first.";
    },
    until: (view) => isPlaced(wanted?.card, view),
  };
}

/**
 * @param {number | undefined} card
 * @param {View} view
 */
const isPlaced = (card, view) => view.placed.some((placement) => placement.card === card);

/** @type {Tutorial} */
export default {
  setup: {
    seats: [{}],
    pack: { format: 1, game: "ukiyo", name: "Tutorial", cards },
    options: { tasks: numbers.slice(0, TASKS) },
    deal: { deck: numbers.slice(TASKS) },
  },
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
      title: "With other players",
      text: "At a table you share the cards laid, and the last card in your hand is your secret task: the highest that holds wins. Now finish those butterflies.",
    },
  ],
};
