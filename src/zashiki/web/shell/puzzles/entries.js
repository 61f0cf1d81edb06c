/** The list of puzzles, which comes next, and the words for each. The start page loads this, so it imports little. */

import { get } from "../api.js";
import { capital } from "../words.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} game
 * @property {number} number
 * @property {"own" | "easy" | "medium" | "hard"} grade
 * @property {"new" | "waiting" | "due" | "solved"} state
 * @property {string | null} due
 * @property {string} [theme] Once it is solved.
 */

const DAY_MS = 86_400_000;

/** @type {Promise<Entry[]> | null} A request under way, which the start page's tile and cards share. */
let asking = null;

/** @returns {Promise<Entry[]>} For each game, the player's own and then the built-in ones, easiest first. */
export function loadEntries() {
  asking ??= get("puzzles")
    .then(({ puzzles }) => puzzles)
    .finally(() => {
      asking = null;
    });
  return asking;
}

/** @param {{game: string, id: string}} entry */
export const hrefOf = ({ game, id }) => `/games/${game}/puzzles/${id}`;

/** @param {Entry} entry */
export const nameOf = ({ grade, number }) => (grade === "own" ? `Your puzzle ${number}` : `Puzzle ${number}`);

/** @param {Entry} entry */
export const gradeOf = ({ grade }) => (grade === "own" ? "From your game" : capital(grade));

/** @param {Entry} entry One that is waiting. Gives "later today", "tomorrow" or "in 3 days". */
export function whenBack({ due }) {
  const midnight = (/** @type {Date} */ date) => date.setHours(0, 0, 0, 0);
  const days = Math.round((midnight(new Date(due ?? 0)) - midnight(new Date())) / DAY_MS);
  return ["later today", "tomorrow"][days] ?? `in ${days} days`;
}

/**
 * One that has come back, or else the first new one. After `current` it looks onwards first, so that a puzzle which was
 * passed over does not follow every other.
 * @param {Entry[]} entries
 * @param {Entry} [current]
 */
export function nextOf(entries, current) {
  const at = entries.findIndex(({ id }) => id === current?.id);
  const others = [...entries.slice(at + 1), ...entries.slice(0, Math.max(at, 0))];
  if (current) return others.find(({ state }) => state === "due" || state === "new");
  return others.find(({ state }) => state === "due") ?? others.find(({ state }) => state === "new");
}

/** @param {Entry[]} entries */
export const solvedIn = (entries) => entries.filter(({ state }) => state === "solved").length;

/** @param {Entry[]} entries */
export const tally = (entries) => `${solvedIn(entries)} of ${entries.length} solved`;

/**
 * For the start page: a puzzle that has come back, or else a new one of the game in which fewer are solved.
 * @param {Map<string, import("../contract.js").Game>} games
 */
export async function nextPuzzle(games) {
  const entries = await loadEntries();
  const byGame = [...games.keys()].map((name) => entries.filter(({ game }) => game === name));
  const next = nextOf(byGame.sort((a, b) => solvedIn(a) - solvedIn(b)).flat());
  if (!next) return null;
  const [title, note] = next.grade === "own" ? ["Your own puzzle", "From a review"] : ["Next puzzle", gradeOf(next)];
  return { game: next.game, title, note: `${games.get(next.game)?.title} · ${note}`, href: hrefOf(next) };
}

/** @param {string} name Of a game. Gives a few words for its card. */
export const puzzleNote = async (name) => tally((await loadEntries()).filter(({ game }) => game === name));
