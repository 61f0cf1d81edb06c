/** A visitor's tries at a game's daily deals, and what follows from them: each day's best, par and the streak. */

import { get } from "../api.js";
import { recall, remember } from "../memory.js";

/** @import {Daily, Outcome} from "../contract.js" */

/**
 * @typedef {object} Best The best of some tries: a win, then the highest score, then one without help, then the first.
 * @property {Outcome} outcome
 * @property {number} attempt Which try it was, from 1.
 * @property {boolean} won
 */

const MS_A_DAY = 86_400_000;

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => new Date(Date.parse(date) + days * MS_A_DAY).toISOString().slice(0, 10);

/** The date on the visitor's own calendar, as "2027-01-31". */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} */
export const dateWords = (date, parts) => new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {Outcome} outcome */
export const isWon = ({ result }) => result.winners.length > 0;

/**
 * Null if no try was played to its end.
 * @param {Outcome[]} tries Solo games, oldest first.
 * @returns {Best | null}
 */
export function bestOf(tries) {
  const score = (/** @type {Outcome} */ { result }) => result.scores[0];
  const [outcome] = tries
    .filter(({ resigned }) => !resigned)
    .sort((a, b) => Number(isWon(b)) - Number(isWon(a)) || score(b) - score(a) || Number(a.hinted) - Number(b.hinted));
  return outcome ? { outcome, attempt: tries.indexOf(outcome) + 1, won: isWon(outcome) } : null;
}

/** @type {(date: string, outcomes: Outcome[]) => Best | null} */
export const bestOn = (date, outcomes) => bestOf(outcomes.filter(({ daily }) => daily === date));

/**
 * Runs of dates whose deals are done, on the day or later. The `current` one lasts while today's is still to do.
 * @param {Daily} daily
 * @param {Outcome[]} outcomes
 */
export function streaks({ done }, outcomes) {
  const counts = (/** @type {Outcome} */ outcome) => (done === "won" ? isWon(outcome) : !outcome.resigned);
  const dates = new Set(outcomes.filter(counts).flatMap(({ daily }) => daily ?? []));
  /** @type {Map<string, number>} The length of the run that ends on each date. */
  const runs = new Map();
  for (const date of [...dates].sort()) runs.set(date, (runs.get(addDays(date, -1)) ?? 0) + 1);
  return { current: runs.get(today()) ?? runs.get(addDays(today(), -1)) ?? 0, longest: Math.max(0, ...runs.values()) };
}

/** @type {(game: string, date: string) => number | null} */
export const knownPar = (game, date) => recall(`par.${game}.${date}`);

/**
 * The expert has to play the deal, which takes a moment, so the answer is kept.
 * @type {(game: string, date: string) => Promise<number>}
 */
export async function findPar(game, date) {
  const par = knownPar(game, date) ?? (await get(`games/${game}/days/${date}/par`)).par;
  remember(`par.${game}.${date}`, par);
  return par;
}

/** @type {(score: number, par: number) => string} */
export function parWords(score, par) {
  if (score === par) return "level with par";
  return score > par ? `${score - par} better than par` : `${par - score} short of par`;
}

/**
 * A day's best as text to share. It gives away nothing of the deal.
 * @param {import("../contract.js").Game} game
 * @param {Best} best
 * @param {any} pack
 * @param {number | null} par
 */
export function shareText({ title, daily }, { outcome, attempt }, pack, par) {
  const against = par === null ? [] : [parWords(outcome.result.scores[0], par)];
  const notes = [daily?.line(outcome, pack), ...against, `try ${attempt}`, outcome.hinted ? "with help" : "no help"];
  return `Zashiki · ${title} daily deal ${outcome.daily}\n${notes.join(", ")}`;
}
