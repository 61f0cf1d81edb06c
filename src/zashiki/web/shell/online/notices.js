/** What has been done to a table's seats. Everyone is told, even someone who was away at the time. */

import { html } from "../dom.js";
import { recall, remember } from "../memory.js";
import { announce, toast } from "../notices.js";
import { ago } from "../words.js";

/** @typedef {import("../table/link.js").Room} Room */

const TOLD_AT_ONCE = 3;
const TABLES_REMEMBERED = 50;

/** @type {Map<string, number>} The last notice told, by table. */
const told = new Map(recall("notices"));

/**
 * @param {string} table
 * @param {Room} room
 */
export function tellNotices(table, { notices, seat, started }) {
  const latest = notices.at(-1)?.number ?? 0;
  const fresh = notices.filter(({ number, by }) => number > (told.get(table) ?? latest) && (by ?? -1) !== seat);
  const texts = fresh.slice(-TOLD_AT_ONCE).map(({ text }) => text);
  // A waiting room shows its seats, so there only a screen reader needs telling.
  if (texts.length > 0) (started ? toast : announce)(texts.join("\n"));
  told.delete(table);
  told.set(table, latest);
  remember("notices", [...told].slice(-TABLES_REMEMBERED));
}

/** @param {Room} room */
export function noticeList({ notices }) {
  const lines = notices.map(({ text, time }) => html("li", {}, text, " ", html("small", { class: "soft" }, ago(time))));
  return html("ol", { class: "table-notices", "aria-label": "Changes to the seats" }, lines.reverse());
}
