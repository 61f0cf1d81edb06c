/** The coach's hint: drawn on the board, with its reason in the dock. */

import { post, Refusal } from "../api.js";
import { button, html } from "../dom.js";
import { tool } from "../layout.js";
import { guarded } from "../notices.js";
import { passage } from "./passage.js";
import { ownMoves } from "./undo-history.js";

/**
 * @import {Snapshot} from "./link.js"
 * @typedef {{moves: string[], reason: string, aim?: string[], from: Snapshot}} Hint
 */

/**
 * The hint's moves that are still to be played. None, once its player has done anything else.
 * @param {Hint} hint
 * @param {Snapshot} now
 */
function remainder({ moves, from }, now) {
  if (now.view.seat !== from.view.seat) return [];
  const since = ownMoves(now.view).slice(ownMoves(from.view).length);
  const followed = since.length ? since.every((move, index) => move === moves[index]) : now.revision === from.revision;
  return followed && now.view.legal_moves.includes(moves[since.length]) ? moves.slice(since.length) : [];
}

/** @param {import("./play.js").Play} play */
export function offerHints(play) {
  const { stage, table } = play;
  /** @type {Hint | null} */
  let hint = null;
  let thinking = false;

  const ask = guarded(async () => {
    const from = play.shown;
    if (!from || from.view.seat === null || hint) return;
    const { token } = table.seats[from.view.seat];
    thinking = true;
    stage.redraw();
    try {
      hint = { ...(await post(`tables/${table.id}/hint`, { token, revision: from.revision })), from };
    } catch (error) {
      // A player who has moved on without waiting no longer wants it.
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
    } finally {
      thinking = false;
      play.repaint();
    }
  });

  function hide() {
    hint = null;
    play.repaint();
  }

  /** @param {string[]} moves */
  const showAim = (moves) => stage.board.showAim?.([...moves, ...(hint?.aim ?? [])]);

  /** @type {(moves: string[], advised: string, reason: string) => import("../dom.js").Child} */
  const panel = (moves, advised, reason) => [
    html("h2", { class: "roomy" }, "Hint"),
    passage("Hint", {}, html("p", {}, html("strong", {}, advised)), reason && html("p", {}, reason)),
    html(
      "div",
      { class: "actions hinting" },
      html("small", { class: "soft spread" }, "Games with hints are marked."),
      Boolean(hint?.aim?.length) && button("Aim", () => showAim(moves), { class: "small", "data-key": "aim" }),
      button("Hide", hide, { class: "small" }),
      button("Play it", () => play.playAdvice(moves), { class: "primary small" }),
    ),
  ];

  play.add({
    advise() {
      const moves = hint && play.shown ? remainder(hint, play.shown) : [];
      if (moves.length === 0) hint = null;
      return hint && { moves, kind: "hint" };
    },
    surround() {
      const { view, advice, playable } = stage.frame ?? {};
      const advised = hint && advice && `${stage.game.describe(advice.moves, view)}.`;
      const waiting = [html("h2", {}, "Hint"), html("p", { class: "soft", role: "status" }, "The coach is thinking…")];
      const content = hint && advice && advised ? panel(advice.moves, advised, hint.reason) : thinking && waiting;
      const spoken = advised && `Hint. ${advised} ${hint?.reason}`;
      return {
        tools: playable && tool("hint", "Hint", ask),
        dock: content ? { label: "Hint", content } : null,
        // The shell's own announcements linger, where the next player at a shared device could read a hint back.
        overlay: html("div", { class: "visually-hidden", "aria-live": "polite", "data-key": "hint" }, spoken),
      };
    },
  });
}
