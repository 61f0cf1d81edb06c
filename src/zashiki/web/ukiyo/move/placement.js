/** Reading a move, and where its card lies. */

/** @import {Box, PlacementMove, Placement, Point} from "../types.js" */

export const PASS = "pass";

/**
 * @param {string} move
 * @returns {PlacementMove | null} Null for a pass.
 */
export function readMove(move) {
  const found = /^place (\d+) (-?\d+),(-?\d+) (\d+)$/.exec(move);
  if (!found) return null;
  const [card, x, y, turn] = found.slice(1).map(Number);
  return { move, card, x, y, turn };
}

/** @param {Placement} placement */
export function isUpright({ turn }) {
  return turn % 180 !== 0;
}

/**
 * @param {Placement} placement
 * @returns {Box}
 */
export function boxOf(placement) {
  return isUpright(placement) ? [placement.x, placement.y, 2, 3] : [placement.x, placement.y, 3, 2];
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function middleOf([left, top, width, height]) {
  return { x: left + width / 2, y: top + height / 2 };
}

/** @param {Placement} placement */
export function centreOf(placement) {
  return middleOf(boxOf(placement));
}

/**
 * @param {Box} box
 * @param {Point} point
 */
export function contains([left, top, width, height], { x, y }) {
  return x >= left && x < left + width && y >= top && y < top + height;
}
