/** How far the player has got in each chapter of a game's tutorial. The start page loads this, so it imports little. */

import { failedToLoad } from "../api.js";
import { recall, remember, remembered } from "../memory.js";

/**
 * @import {Chapter} from "./contract.js"
 *
 * @typedef {object} Place
 * @property {string} [table]
 * @property {number} [lesson] The index of the one reached at that table.
 * @property {boolean} [done] It stays true while the chapter is played again.
 * @property {string} [playedOut] In place of the others: the table of a finished chapter, which is now an ordinary game.
 *
 * @typedef {Chapter & {href: string, done: boolean, begun: boolean}} ListedChapter
 */

/** The chapter whose place is stored under the game's name alone, as it was when a tutorial had no other. */
const ORIGINAL = "solo";

/** @type {(game: string, chapter: string) => string} */
const keyOf = (game, chapter) => (chapter === ORIGINAL ? `tutorial.${game}` : `tutorial.${game}.${chapter}`);

/** @type {(game: string, chapter: string) => string} */
const hrefOf = (game, chapter) => `/games/${game}/tutorial/${chapter}`;

/** @type {(game: string, chapter: string) => Place} */
export const placeIn = (game, chapter) => recall(keyOf(game, chapter)) ?? {};

/** @type {(game: string, chapter: string, place: Place) => void} */
export const keepPlace = (game, chapter, place) => remember(keyOf(game, chapter), place);

/** @param {Place} place */
export const isDone = ({ done, playedOut }) => Boolean(done || playedOut);

/**
 * @param {string} game
 * @returns {Promise<ListedChapter[]>}
 */
export async function chaptersOf(game) {
  /** @type {Chapter[]} */
  const chapters = (await import(`../../${game}/tutorial.js`).catch(failedToLoad)).default;
  return chapters.map((chapter) => {
    const place = placeIn(game, chapter.id);
    return { ...chapter, href: hrefOf(game, chapter.id), done: isDone(place), begun: Boolean(place.lesson) };
  });
}

/**
 * The chapter to go on with: one left half way, or else the first that is not done. Undefined once all are.
 * @param {ListedChapter[]} chapters
 */
export function nextChapter(chapters) {
  const left = chapters.filter(({ done }) => !done);
  return left.find(({ begun }) => begun) ?? left.at(0);
}

/**
 * The place in the chapter that is being played at this table, if one is.
 * @param {{game: string, id: string}} table
 * @returns {Place & {href: string} | null}
 */
export function tutorialAt({ game, id }) {
  const key = remembered(`tutorial.${game}`).find((key) => recall(key)?.table === id);
  return key ? { ...recall(key), href: hrefOf(game, key.split(".")[2] ?? ORIGINAL) } : null;
}

/**
 * For the start page. Null once every chapter is done.
 * @param {string} game
 * @returns {Promise<{title: string, href: string, begun: boolean} | null>} `begun` if any of the game's chapters is.
 */
export async function nextLesson(game) {
  const chapters = await chaptersOf(game);
  const next = nextChapter(chapters);
  return next ? { title: next.title, href: next.href, begun: chapters.some(({ begun, done }) => begun || done) } : null;
}
