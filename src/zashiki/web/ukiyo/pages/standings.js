/** A visitor's progress on the ladder and the daily deal, worked out from their finished games. */

import { plural } from "../../shell/words.js";

/** @import {Outcome} from "../../shell/contract.js" */
/** @import {Pack} from "../types.js" */

/**
 * The tries at one challenge or daily deal.
 * @typedef {object} Standing
 * @property {number} tries
 * @property {Outcome} best The highest score; of equals, the first without hints, or else the first.
 * @property {number} bestTry Which try that was, from 1.
 * @property {boolean} won
 */

/** @param {Outcome} outcome */
function isWon(outcome) {
  return outcome.result.winners.length > 0;
}

/**
 * @param {Outcome[]} tries Oldest first.
 * @returns {Standing | null}
 */
function standing(tries) {
  const merits = tries.map(({ result, hinted }) => 2 * result.scores[0] - Number(hinted));
  const index = merits.indexOf(Math.max(...merits));
  return index < 0 ? null : { tries: tries.length, best: tries[index], bestTry: index + 1, won: isWon(tries[index]) };
}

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
  return standing(outcomes.filter((outcome) => rungOf(outcome) === challenge));
}

/**
 * @param {string} date
 * @param {Outcome[]} outcomes
 */
export function dailyStanding(date, outcomes) {
  return standing(outcomes.filter(({ daily }) => daily === date));
}

/**
 * @param {Standing} standing
 * @param {number} tasks How many there are.
 */
export function standingWords({ won, best }, tasks) {
  if (won) return best.hinted ? "Won with hints" : "Won";
  return `Best: ${best.result.scores[0]} of ${tasks}`;
}

/**
 * @param {Record<string, any>} options Of a solo game.
 * @param {Pack} pack
 * @returns {number[]}
 */
export function tasksOf({ tasks, challenge }, pack) {
  return tasks ?? pack.challenges[(challenge ?? 1) - 1].tasks;
}

/**
 * A date on the visitor's own calendar, as "2027-01-31".
 * @param {number} [daysAgo]
 */
export function day(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/**
 * How many daily deals in a row are won, up to today, or up to yesterday if today's is not won yet.
 * @param {Outcome[]} outcomes
 */
export function streak(outcomes) {
  const won = new Set(outcomes.filter(isWon).map(({ daily }) => daily));
  const start = won.has(day()) ? 0 : 1;
  let days = 0;
  while (won.has(day(start + days))) days += 1;
  return days;
}

/**
 * The day's result as text to share. It gives away nothing of the deal.
 * @param {string} date
 * @param {Outcome[]} outcomes
 * @param {Pack} pack
 */
export function shareText(date, outcomes, pack) {
  const title = `Zashiki · Ukiyo daily deal ${date}`;
  const found = dailyStanding(date, outcomes);
  if (!found) return title;
  const { result, options, hinted } = found.best;
  const [score, tasks] = [result.scores[0], tasksOf(options, pack).length];
  const notes = [`${score} of ${plural(tasks, "task")}`, `try ${found.bestTry}`, hinted ? "with hints" : "no hints"];
  return `${title}\n${"🌸".repeat(score)}${"⚪".repeat(tasks - score)} ${notes.join(", ")}`;
}

/** @param {Outcome[]} outcomes */
export function ladderNote(outcomes) {
  const won = new Set(outcomes.filter(isWon).flatMap((outcome) => rungOf(outcome) ?? [])).size;
  return won ? `${won} won` : "Easy to Brutal";
}

/** @param {Outcome[]} outcomes */
export function dailyNote(outcomes) {
  const today = dailyStanding(day(), outcomes);
  if (!today) return "New today";
  if (!today.won) return "Not won yet";
  return today.best.hinted ? "Won today, with hints" : "Won today";
}
