/** The friend's result that a table was dealt to beat. It is kept in this browser, under the table's id. */

import { recall, remember, remembered } from "../memory.js";

/**
 * @typedef {{score: number, won: boolean, helped: boolean}} Sent
 * @typedef {Sent & {link: string}} ToBeat `link` is the end of the link's code, which holds its checksum.
 */

const KEY = "friend.";
const LINK_END = 12;

/** @type {(table: string) => ToBeat | null} */
export const toBeatAt = (table) => recall(KEY + table);

/** @type {(table: string, code: string, sent: Sent) => void} */
export const keepToBeat = (table, code, { score, won, helped }) =>
  remember(KEY + table, { score, won, helped, link: code.slice(-LINK_END) });

/**
 * The tables that were dealt from this link. Some may have been deleted.
 * @param {string} code
 */
export const tablesOf = (code) =>
  remembered(KEY).flatMap((key) => (recall(key)?.link === code.slice(-LINK_END) ? key.slice(KEY.length) : []));

/** @type {(game: import("../contract.js").Game, sent: Sent) => string} */
export const sentWords = ({ solo }, { score, won, helped }) => solo.words(score, won) + (helped ? ", with help" : "");

/** @type {(game: import("../contract.js").Game, sent: Sent) => string} */
export const aimOf = ({ solo }, { won }) => (won && solo.winIsPerfect ? "match" : "beat");
