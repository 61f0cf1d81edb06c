/** Cards, placements and the tableau in plain words. */

import { possessive } from "../shell/names.js";
import { listed, plural } from "../shell/words.js";
import { boxOf, centreOf, isUpright, readMove } from "./move/placement.js";
import { SIGNS, SYMBOLS } from "./pieces/face.js";

/** @import {Box, Effect, Frame, Pack, Placement, View} from "./types.js" */

/**
 * "crane, crane, sakura above acorn, butterfly, butterfly".
 * @param {string[]} rows
 * @param {number} [turn]
 * @returns {string}
 */
export function faceWords(rows, turn = 0) {
  if (turn === 0)
    return rows
      .map((row) => [...row].map((letter) => SYMBOLS[letter] ?? SIGNS[letter] ?? "anything").join(", "))
      .join(" above ");
  const turned = [...rows[0]].map((_, x) => rows.reduce((column, row) => row[x] + column, ""));
  return faceWords(turned, turn - 90);
}

/** @type {(pack: Pack, card: number) => string} "Card 4: crane, crane, …". */
export const cardWords = (pack, card) => `Card ${card}: ${faceWords(pack.cards[card - 1].face)}`;

/**
 * A move for someone who can also see it drawn.
 * @param {string} move
 * @param {View} view
 */
export function moveWords(move, view) {
  const placement = readMove(move);
  if (!placement) return "pass";
  const laid = `place card ${placement.card} ${isUpright(placement) ? "upright" : "across"}`;
  if (!view.rows.length) return laid;
  const { x, y } = centreOf(placement);
  const across = sideWord(x - view.left - view.rows[0].length / 2, "left", "right");
  const down = sideWord(y - view.top - view.rows.length / 2, "top", "bottom");
  return across || down ? `${laid} at the ${`${down} ${across}`.trim()}` : `${laid} in the middle`;
}

/**
 * @param {number} offset From the middle of the tableau.
 * @param {string} before
 * @param {string} after
 */
function sideWord(offset, before, after) {
  if (Math.abs(offset) < 1) return "";
  return offset < 0 ? before : after;
}

/**
 * A placement for someone who cannot see it. Rows and columns are counted as in `rowWords`.
 * @param {Placement} placement
 * @param {View} view
 * @param {Box | null} room
 */
export function placementWords(placement, view, room) {
  const symbols = faceWords(view.pack.cards[placement.card - 1].face, placement.turn);
  if (!room) return `Card ${placement.card}: ${symbols}.`;
  const [left, top, width, height] = boxOf(placement);
  const rows = `rows ${top - room[1] + 1} to ${top - room[1] + height}`;
  const columns = `columns ${left - room[0] + 1} to ${left - room[0] + width}`;
  return `Card ${placement.card} on ${rows}, ${columns}: ${symbols}.`;
}

/**
 * Each row of the room that shows anything.
 * @param {View} view
 * @param {Box} room
 */
export function rowWords(view, [left, top]) {
  return view.rows.map((row, y) => {
    const symbols = [...row].map((letter) => SYMBOLS[letter] ?? "empty").join(", ");
    return `Row ${view.top + y - top + 1}, from column ${view.left - left + 1}: ${symbols}.`;
  });
}

/** @param {number[]} cards "task 3", "tasks 3 and 7". */
export function taskWords(cards) {
  return `${cards.length === 1 ? "task" : "tasks"} ${listed(cards.map(String))}`;
}

/** @param {Effect} effect Says nothing of a placement that changes no task. */
export function effectWords({ completes, breaks }) {
  const gain = completes.length ? `Completes ${taskWords(completes.map(({ card }) => card))}.` : "";
  const loss = breaks.length ? `Breaks ${taskWords(breaks)}.` : "";
  return `${gain} ${loss}`.trim();
}

/** @param {Frame} frame What passing in the tie-break means, and who then wins. */
export function passWords(frame) {
  return ["Your last card stays off the table, but its task still counts.", ...winningWords(frame)].join(" ");
}

/** @param {Frame} frame The tie-break's rules, as two paragraphs. */
export function tiebreakWords(frame) {
  const { view, names } = frame;
  const order = names.map((_, turn) => (view.first + view.players - 1 - turn) % view.players);
  const players = order.map((seat) => (seat === view.seat ? "you" : names[seat])).join(", then ");
  return [`Each player may now place their last card, or pass: ${players}.`, winningWords(frame).join(" ")];
}

/** @param {Frame} frame Who wins a tie-break. */
function winningWords({ view, names }) {
  const highest = Math.max(...view.last_cards);
  const holder = view.last_cards.indexOf(highest);
  const whose = holder === view.seat ? "yours" : possessive(names[holder]);
  return [
    view.pack.rules.tiebreak === "first_to_complete"
      ? "Whoever’s task holds at the end of their own turn wins at once. Otherwise the highest task that holds after everyone’s turn wins."
      : "The highest task that holds after everyone’s turn wins.",
    `If no task holds, the highest last card wins: card ${highest}, which is ${whose}.`,
  ];
}

/** @param {Box} room */
export function roomWords([, , width, height]) {
  if (width === 6 && height === 6) return "The 6×6 square is fixed.";
  return `The 6×6 square can still lie anywhere in ${plural(height, "row")} and ${plural(width, "column")}.`;
}
