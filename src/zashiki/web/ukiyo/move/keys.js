/** The board's keyboard shortcuts. */

import { enterIsFree } from "../../shell/table/shortcuts.js";

/** @type {Record<string, [number, number]>} */
export const WAYS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };

/**
 * @param {import("../board.js").UkiyoBoard} board
 * @param {string} key
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key is one of the board's.
 */
export function pressKey(board, key, { shiftKey, repeat }) {
  const way = shiftKey ? -1 : 1;
  if (key.startsWith("Arrow")) board.nudge(...WAYS[key.replace("Arrow", "").toLowerCase()]);
  else if (key === "r") board.turn(way);
  else if (key === "c") board.pickNext(way);
  else if (key === "Escape") board.takeBack();
  else if ((key !== "Enter" && key !== " ") || !enterIsFree()) return false;
  // A held key must not place one card after another.
  else if (!repeat) board.place();
  // Enter then places the card, and does not press whichever button had the focus.
  if (board.draft.placement) board.focusTableau();
  return true;
}
