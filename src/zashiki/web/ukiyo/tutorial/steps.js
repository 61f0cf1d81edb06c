/** The parts of a lesson that ask for a move, or play a rival's. */

import { readMove } from "../move/placement.js";

/** @import {Lesson} from "../../shell/tutorial/contract.js" */
/** @import {View} from "../types.js" */

/**
 * @param {string} move
 * @returns {Pick<Lesson, "advice" | "refuse" | "until">}
 */
export function askFor(move) {
  const wanted = readMove(move);
  return {
    advice: () => [move],
    refuse([played]) {
      const tried = readMove(played);
      if (played === move) return null;
      if (tried?.card !== wanted?.card) return `This lesson asks you to place card ${wanted?.card}.`;
      if (tried?.turn !== wanted?.turn) return "Turn it to match the card in the dashed frame.";
      return "Move the card into the dashed frame first.";
    },
    until: (view) => isPlaced(wanted?.card, view),
  };
}

/**
 * @param {string} move
 * @returns {Pick<Lesson, "reply" | "until">}
 */
export function rivalPlays(move) {
  return { reply: () => [move], until: (view) => isPlaced(readMove(move)?.card, view) };
}

/**
 * @param {number | undefined} card
 * @param {View} view
 */
export const isPlaced = (card, view) => view.placed.some((placement) => placement.card === card);
