/** Which cells the tableau's picture shows, and which of them is under a pointer. */

import { contains, isUpright, middleOf } from "../move/placement.js";

/** @import {Box, Placement, Point} from "../types.js" */

/** Cells of margin round the room, for the badges and tags that overhang it. */
const MARGIN = 0.24;
/** @type {Box} What is shown while the table is empty: a square about the first card. */
export const EMPTY_TABLE = [-1.5, -2, 6, 6];

/**
 * The middle of the picture, and how many cells lie across it.
 * @param {Box | null} room
 */
export function camera(room) {
  const box = room ?? EMPTY_TABLE;
  return { ...middleOf(box), span: Math.max(box[2], box[3]) + 2 * MARGIN };
}

/**
 * Where a card is drawn. The first has no place of its own, so it turns about the middle of the table.
 * @param {Placement} placement
 * @param {Box | null} room
 */
export function drawnAt(placement, room) {
  return !room && isUpright(placement) ? { ...placement, x: 0.5, y: -0.5 } : placement;
}

/**
 * Where a pointer is, in cells.
 * @param {import("../board.js").UkiyoBoard} board
 * @param {{clientX: number, clientY: number}} pointer
 * @returns {Point | null} Null if it is off the table.
 */
export function pointAt({ root, frame }, { clientX, clientY }) {
  const area = root.querySelector(".ukiyo-stage")?.getBoundingClientRect();
  if (!area || !contains([area.x, area.y, area.width, area.height], { x: clientX, y: clientY })) return null;
  // The picture is the largest square that fits in the middle of that area.
  const { x, y, span } = camera(frame.guide.room);
  const cell = Math.min(area.width, area.height) / span;
  return { x: x + (clientX - area.x - area.width / 2) / cell, y: y + (clientY - area.y - area.height / 2) / cell };
}
