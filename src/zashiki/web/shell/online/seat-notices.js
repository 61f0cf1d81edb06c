/** What has been done to a table's seats. Everyone is told, even someone who was away at the time. */

import { html } from "../dom.js";
import { recall, remember } from "../memory.js";
import { shownNames } from "../names.js";
import { announce, toast } from "../notices.js";
import { ago } from "../words.js";

/** @typedef {import("../table/link.js").Room} Room */

const MOST_SHOWN_AT_ONCE = 3;
const TABLES_REMEMBERED = 50;

/** @type {Map<string, number>} By table, the number of the last notice that this browser has shown. */
const lastShown = new Map(recall("notices"));

/** @type {Set<string>} The tables at which this browser has had a seat. */
const seatedAt = new Set(recall("seated"));

export const SEAT_LOST = "Your seat was freed, so you are only watching.";

/** @type {(table: string, room: Room) => boolean} */
export const hasLostSeat = (table, { seat }) => seat === null && seatedAt.has(table);

/**
 * A notice with its players' names as the page shows them. Notices from older releases have only their text.
 * @param {{text: string, template?: string, about?: [number, string][]}} notice
 * @param {Room} room
 */
function wording({ text, template = "", about }, { seats }) {
  // Someone else may have the seat by now.
  const names = about?.map(([seat, name]) => shownNames(seats.with(seat, { ...seats[seat], name }))[seat]);
  return names ? template.replace(/\{(\d)\}/g, (_, index) => names[index]) : text;
}

/**
 * Shows the notices that this browser has not shown yet.
 * @param {string} table
 * @param {Room} room
 */
export function tellNotices(table, room) {
  const { notices, seat, started } = room;
  const latest = notices.at(-1)?.number ?? 0;
  const fresh = notices.filter(({ number, by }) => number > (lastShown.get(table) ?? latest) && (by ?? -1) !== seat);
  const texts = fresh.slice(-MOST_SHOWN_AT_ONCE).map((notice) => wording(notice, room));
  if (started && hasLostSeat(table, room) && seatedAt.delete(table)) texts.push(SEAT_LOST);
  // A waiting room shows its seats, so there only a screen reader needs telling.
  if (texts.length > 0) (started ? toast : announce)(texts.join("\n"));
  lastShown.delete(table);
  lastShown.set(table, latest);
  remember("notices", [...lastShown].slice(-TABLES_REMEMBERED));
  if (seat !== null) seatedAt.add(table);
  remember("seated", [...seatedAt].slice(-TABLES_REMEMBERED));
}

/** @param {Room} room */
export function noticeList(room) {
  const lines = room.notices.map((notice) =>
    html("li", {}, wording(notice, room), " ", html("small", { class: "soft" }, ago(notice.time))),
  );
  return html("ol", { class: "table-notices", "aria-label": "Changes to the seats" }, lines.reverse());
}
