/** A visitor's progress on the ladder, worked out from their finished games. */

import { bestOf, isWon } from "../../shell/progress/days.js";

/** @import {Outcome} from "../../shell/contract.js" */
/** @import {Pack} from "../types.js" */
/** @typedef {import("../../shell/progress/days.js").Best} Standing */

/**
 * The ladder's challenge that a game was a try at, if any.
 * @param {Outcome} outcome
 */
function rungOf({ players, daily, options }) {
  return players === 1 && !daily && !options.tasks ? (options.challenge ?? 1) : null;
}

/**
 * @param {number} challenge
 * @param {Outcome[]} outcomes
 */
export function challengeStanding(challenge, outcomes) {
  return bestOf(outcomes.filter((outcome) => rungOf(outcome) === challenge));
}

/**
 * @param {Standing} standing
 * @param {number} tasks How many there are.
 */
export function standingWords({ won, outcome }, tasks) {
  if (won) return outcome.hinted ? "Won with help" : "Won";
  return `Best: ${outcome.result.scores[0]} of ${tasks}`;
}

/**
 * @param {Record<string, any>} options Of a solo game.
 * @param {Pack} pack
 * @returns {number[]}
 */
export function tasksOf({ tasks, challenge }, pack) {
  return tasks ?? pack.challenges[(challenge ?? 1) - 1].tasks;
}

/** @param {Outcome[]} outcomes */
export function ladderNote(outcomes) {
  const won = new Set(outcomes.filter(isWon).flatMap((outcome) => rungOf(outcome) ?? [])).size;
  return won ? `${won} won` : "Easy to Brutal";
}
