/** What has been done to a table's seats. Everyone is told, even someone who was away at the time. */

import { html } from "../dom.js";
import { recall, remember } from "../memory.js";
import { announce, toast } from "../notices.js";
import { ago } from "../words.js";

/** @typedef {import("../table/link.js").Room} Room */

const MOST_SHOWN_AT_ONCE = 3;
const TABLES_REMEMBERED = 50;

/** @type {Map<string, number>} By table, the number of the last notice that this browser has shown. */
const lastShown = new Map(recall("notices"));

/**
 * @param {string} table
 * @param {Room} room
 */
export function tellNotices(table, { notices, seat, started }) {
  const latest = notices.at(-1)?.number ?? 0;
  const fresh = notices.filter(({ number, by }) => number > (lastShown.get(table) ?? latest) && (by ?? -1) !== seat);
  const texts = fresh.slice(-MOST_SHOWN_AT_ONCE).map(({ text }) => text);
  // A waiting room shows its seats, so there only a screen reader needs telling.
  if (texts.length > 0) (started ? toast : announce)(texts.join("\n"));
  lastShown.delete(table);
  lastShown.set(table, latest);
  remember("notices", [...lastShown].slice(-TABLES_REMEMBERED));
}

/** @param {Room} room */
export function noticeList({ notices }) {
  const lines = notices.map(({ text, time }) => html("li", {}, text, " ", html("small", { class: "soft" }, ago(time))));
  return html("ol", { class: "table-notices", "aria-label": "Changes to the seats" }, lines.reverse());
}
