/** What a game in play is waiting for, in words. */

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

/**
 * @param {import("./play.js").Play} play
 * @param {import("./link.js").MoveRequest} request A move may be secret, so it is described only beside its seat's view.
 */
export function waitingWords({ shown, stage }, { seat, revision, moves, undo }) {
  if (moves.length === 0) return "An undo is waiting to be sent.";
  if (undo > 0 || shown?.view.seat !== seat || shown.revision !== revision) return "A move is waiting to be sent.";
  return `Waiting to be sent: ${stage.game.describe(moves, shown.view)}.`;
}
