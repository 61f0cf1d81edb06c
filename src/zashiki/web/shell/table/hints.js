/** The coach's hint: drawn on the board, with its reason in the dock. */

import { post, Refusal } from "../api.js";
import { button, fill, html } from "../dom.js";
import { tool } from "../layout.js";
import { guarded } from "../notices.js";
import { Passage } from "../study/passage.js";

/**
 * @typedef {import("./link.js").Snapshot} Snapshot
 * @typedef {{moves: string[], reason: string, from: Snapshot}} Hint
 */

/** @param {Snapshot} snapshot */
function ownMoves({ view }) {
  return view.history.filter(({ seat }) => seat === view.seat).map(({ move }) => move);
}

/**
 * What is left of a hint, for as long as its owner follows it.
 * @param {Hint} hint
 * @param {Snapshot} now
 */
function remainder({ moves, from }, now) {
  if (now.view.seat !== from.view.seat) return [];
  const since = ownMoves(now).slice(ownMoves(from).length);
  const followed = since.length ? since.every((move, index) => move === moves[index]) : now.revision === from.revision;
  return followed && now.view.legal_moves.includes(moves[since.length]) ? moves.slice(since.length) : [];
}

/** @param {import("./play.js").Play} play */
export function offerHints(play) {
  const { stage, table } = play;
  /** @type {Hint | null} */
  let hint = null;
  let thinking = false;
  const text = new Passage("Hint", { "data-key": "text" });
  // The shell's own announcements linger, where the next player at a shared device could read a hint back.
  const speech = html("div", { class: "visually-hidden", "aria-live": "polite" });
  stage.floor.append(speech);

  const ask = guarded(async () => {
    const from = play.shown;
    if (!from || from.view.seat === null || hint) return;
    const { token } = table.seats[from.view.seat];
    stage.dock("Hint", html("h2", {}, "Hint"), html("p", { class: "soft", role: "status" }, "The coach is thinking…"));
    thinking = true;
    try {
      hint = { ...(await post(`tables/${table.id}/hint`, { token, revision: from.revision })), from };
    } catch (error) {
      // A player who has moved on without waiting no longer wants it.
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
    } finally {
      thinking = false;
      refresh();
    }
    if (hint && play.advice) fill(speech, `Hint. ${stage.game.describe(play.advice.moves, from.view)}. ${hint.reason}`);
  });

  /** @param {Snapshot} now */
  function follow(now) {
    asker.hidden = now.view.legal_moves.length === 0;
    const moves = hint ? remainder(hint, now) : [];
    play.advice = moves.length > 0 ? { moves, kind: "hint" } : null;
    if (!hint || !play.advice) {
      hint = null;
      fill(speech);
      if (!thinking) stage.dock();
      return;
    }
    text.say(html("p", {}, html("strong", {}, `${stage.game.describe(moves, now.view)}.`)), html("p", {}, hint.reason));
    stage.dock(
      "Hint",
      html("h2", { class: "roomy" }, "Hint"),
      text.element,
      html(
        "div",
        { class: "actions" },
        html("small", { class: "soft spread" }, "Games with hints are marked."),
        button("Hide", dismiss, { class: "small", "data-key": "hide" }),
        button("Play it", () => play.play(moves), { class: "primary small", "data-key": "play" }),
      ),
    );
  }

  function refresh() {
    if (!play.shown || play.signal.aborted) return;
    follow(play.shown);
    play.advise(play.advice);
  }

  function dismiss() {
    hint = null;
    refresh();
  }

  const asker = tool("hint", "Hint", ask);
  asker.hidden = true;
  stage.tools.append(asker);
  play.beforeDraw = follow;
}
