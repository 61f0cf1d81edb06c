/** How the visitor stands against a game's bots, as the service works it out. */

import { get } from "../api.js";

/**
 * @typedef {{value: number, margin: number}} Rating With 95% confidence, the true one is within `margin` of `value`.
 *
 * @typedef {object} Change
 * @property {string} table
 * @property {string} finished
 * @property {string[]} levels The bots at the table.
 * @property {"won" | "drawn" | "lost"} verdict
 * @property {number} change
 *
 * @typedef {object} Level
 * @property {string} level
 * @property {Rating} rating
 * @property {number | null} chance Of the visitor's beating it in a game for two.
 * @property {number} won
 * @property {number} drawn
 * @property {number} lost
 * @property {number} won_with_help
 * @property {{table: string, finished: string} | null} first_win The first without help.
 *
 * @typedef {object} Standing
 * @property {(Rating & {games: number}) | null} rating
 * @property {(Rating & Change)[]} history The latest rated games, oldest first.
 * @property {Level[]} levels Weakest first.
 * @property {string} suited
 */

/** @type {(game: string) => Promise<Standing>} */
export const standingIn = (game) => get(`games/${game}/standing`);

/** @param {Rating} rating */
export const ratingWords = ({ value, margin }) => `${value}\u00a0±\u00a0${margin}`;

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @param {Standing} standing */
export const hasPlayed = ({ levels }) => levels.some(({ won, drawn, lost }) => won + drawn + lost > 0);
