/** The bar's main line for a game in play. */

import { awaited, verdict } from "../names.js";

/**
 * @param {import("./play.js").Play} play
 * @param {import("../contract.js").View} view
 * @param {boolean} paused Whether a seat's bot is one that the host does not have.
 * @returns {import("./stage.js").Surround}
 */
export function statusOf({ stage, room, table, standing }, view, paused) {
  const { seat, to_move, legal_moves } = view;
  const result = view.result ?? standing.conceded;
  if (result) return { status: verdict(result.winners, stage.names), state: "over" };
  if (legal_moves.length > 0) return { status: awaited([seat ?? 0], table.seats, room?.seat), state: "yours" };
  const [mover] = to_move;
  if (paused && to_move.every((seat) => table.seats[seat].bot)) return { status: "Paused", state: "waiting" };
  const absent = to_move.length === 1 && room && !room.seats[mover].online && !table.seats[mover].bot;
  const status = absent ? `${stage.names[mover]} is offline` : awaited(to_move, table.seats, room?.seat);
  return { status, state: "waiting" };
}
