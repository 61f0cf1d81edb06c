/** How a game ended, and what to do next. */

import { plural } from "../shell/words.js";
import { holds } from "./pieces/task.js";
import { taskWords } from "./words.js";

/** @import {Ending, Lobby} from "../shell/contract.js" */
/** @import {Frame} from "./types.js" */

/** @param {Frame} frame Of a finished game. Says why it ended as it did. */
export function verdict(frame) {
  const { view, names } = frame;
  if (view.players === 1) {
    const missed = view.tasks.filter((card) => !holds(frame, card));
    if (!missed.length) return view.tasks.length === 1 ? "The task is complete." : "Every task is complete.";
    const score = `${view.tasks.length - missed.length} of ${plural(view.tasks.length, "task")} complete`;
    return missed.length === view.tasks.length ? `${score}.` : `${score}: you missed ${taskWords(missed)}.`;
  }
  const winner = view.result?.winners[0] ?? 0;
  const card = view.last_cards[winner];
  const kept = `${names[winner]} kept card ${card}`;
  const complete = view.last_cards.filter((last) => holds(frame, last));
  if (!complete.length) return `No task is complete. ${kept}, the highest.`;
  if (view.locked_in.includes(card)) return `${kept} and locked it in, to score ${view.result?.scores[winner]}.`;
  if (complete.length === 1) return `${kept}, the only task complete.`;
  return `${kept}, the ${card === Math.max(...complete) ? "highest" : "first"} task complete.`;
}

/**
 * @param {Frame} frame
 * @param {Lobby} lobby
 * @param {import("../shell/api.js").TableInfo} table
 * @returns {Ending}
 */
export function ending(frame, lobby, { daily, origin }) {
  const { view } = frame;
  const detail = verdict(frame);
  if (view.players > 1) return { detail };
  const won = Boolean(view.result?.winners.length);
  if (origin === "practice") return { headline: won ? "Practice game won" : "Not this time", detail };
  if (origin === "upload") return { headline: won ? "Won" : "Not won", detail };
  if (daily) return { headline: won ? "Daily deal won" : "Not this time", detail };
  // A game that was dealt before the standard pack changed is not on today's ladder.
  const challenge = JSON.stringify(view.pack) === JSON.stringify(lobby.pack) && view.options.challenge;
  const next = { label: "Next challenge", run: () => lobby.playSolo({ challenge: challenge + 1 }) };
  return {
    headline: won ? `Challenge ${challenge ? `${challenge} ` : ""}won` : "Not this time",
    detail,
    actions: won && challenge && challenge < view.pack.challenges.length ? [next] : [],
  };
}
