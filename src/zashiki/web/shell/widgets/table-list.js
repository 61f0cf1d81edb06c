/** Rows for the visitor's games, on the start page and in the history. */

import { download, get, remove } from "../api.js";
import { icon } from "../art.js";
import { confirm } from "../dialogs.js";
import { button, html } from "../dom.js";
import { cover } from "../layout.js";
import { awaited, botFor, shownNames, verdict } from "../names.js";
import { guarded } from "../notices.js";
import { leaveTable } from "../online/leaving.js";
import { aimOf, sentWords, toBeatAt } from "../progress/friends.js";
import { tutorialAt } from "../tutorial/progress.js";
import { ago, listed } from "../words.js";

/**
 * @typedef {object} Summary
 * @property {import("../api.js").Seat[]} seats
 * @property {Record<string, any>} options
 * @property {number[]} to_move
 * @property {boolean} hinted Whether it had a hint or a take-back.
 * @property {"rated" | "cut_short"} [rating]
 * @property {number[]} [resigned] Seats.
 * @property {string} [built_in] The name of a built-in pack other than the standard one.
 * @property {{number: number, games: number} | null} match
 * @property {import("../contract.js").Result | null} result
 *
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} game
 * @property {string} origin
 * @property {string | null} daily
 * @property {boolean} shared
 * @property {number | null} seat The visitor's, at an online table.
 * @property {string} updated
 * @property {Summary | null} summary Null if the saved summary is damaged.
 */

/**
 * The visitor's games, the latest first. The service gives them a page at a time.
 * @param {boolean} finished
 * @param {number} [atLeast] How many are wanted. By default, all.
 */
export async function listTables(finished, atLeast = Number.POSITIVE_INFINITY) {
  /** @type {Listed[]} */
  const tables = [];
  let more = true;
  while (more && tables.length < atLeast) {
    const page = await get(`tables?finished=${finished}&before=${encodeURIComponent(tables.at(-1)?.updated ?? "")}`);
    tables.push(...page.tables);
    more = page.more;
  }
  return { tables, more };
}

/**
 * What sets a game apart, such as "Challenge 3" or "Game 2 of 3".
 * @param {import("../contract.js").Game} game
 * @param {{id?: string, daily: string | null}} table
 * @param {{options: Record<string, any>, match: Summary["match"]}} play
 * @param {number} players
 */
export function variantOf(game, { id, daily }, { options, match }, players) {
  if (daily) return `Daily deal, ${new Date(`${daily}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" })}`;
  const sent = id && toBeatAt(id);
  if (sent) return `To ${aimOf(game, sent)}: ${sentWords(game, sent)}`;
  return [match && `Game ${match.number} of ${match.games}`, game.variant(options, players)]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Summary} summary
 * @param {Listed} table
 */
function stateAndDetail({ seats: players, result, to_move, resigned = [] }, { shared, seat }) {
  if (resigned.length >= Math.max(players.length - 1, 1)) {
    const names = shownNames(players);
    return [
      `${listed(resigned.map((each) => names[each]))} resigned`,
      players.length > 1 && verdict(result?.winners ?? [], names),
    ];
  }
  const seats = players.map((each, number) =>
    resigned.includes(number) ? { name: botFor(each.name), bot: "club" } : each,
  );
  const names = shownNames(seats);
  if (names.includes("")) return ["Waiting for players", listed(names.filter(Boolean))];
  if (!result) return [awaited(to_move, seats, shared ? seat : undefined), seats.length > 1 && listed(names)];
  const scores = result.scores.map((score, seat) => `${names[seat]}: ${score}`);
  return [verdict(result.winners, names), seats.length > 1 ? scores.join(", ") : `score ${result.scores[0]}`];
}

/** @param {Listed} table */
async function deleteGame({ id, summary }) {
  const isLoss = summary?.rating === "rated" && !summary.result && !summary.resigned;
  const kept = isLoss ? "It is rated, so deleting it counts as a loss." : "Challenges won and best scores are kept.";
  const text = `It cannot be brought back. ${kept}`;
  if (!(await confirm({ title: "Delete this game?", text, yes: "Delete" }))) return false;
  await remove(`tables/${id}`);
  return true;
}

/**
 * @param {Listed[]} tables
 * @param {Map<string, import("../contract.js").Game>} games
 * @param {(id: string) => void} onDelete
 */
export function tableList(tables, games, onDelete) {
  const rows = tables.map((table) => {
    const game = games.get(table.game);
    return game && tableRow(table, game, onDelete);
  });
  return html("ul", { class: "table-list tight-stack" }, rows);
}

/**
 * @param {Listed} table
 * @param {import("../contract.js").Game} game
 * @param {(id: string) => void} onDelete
 */
function tableRow(table, game, onDelete) {
  const { id, summary } = table;
  const tutorial = tutorialAt(table);
  const variant = tutorial ? "Tutorial" : summary && variantOf(game, table, summary, summary.seats.length);
  const title = [game.title, variant].filter(Boolean).join(" · ");
  const [state, detail] = summary ? stateAndDetail(summary, table) : ["Damaged"];
  const marks = [
    table.origin === "practice" && !tutorial && "Practice",
    table.shared && (table.seat === null ? "Watching" : "Online"),
    table.origin === "custom" && (summary?.built_in ?? "Own pack"),
    table.origin === "upload" && "Uploaded",
    summary?.rating && (summary.rating === "rated" ? "Rated" : "Unrated"),
    summary?.hinted && "With help",
  ].filter(Boolean);

  const discard = guarded(async () => {
    const inPlay = Boolean(summary?.to_move.length);
    if (await (table.shared ? leaveTable(id, table.seat, inPlay) : deleteGame(table))) onDelete(id);
  });

  const save = guarded(() => download(`tables/${id}/record`));
  const verb = table.shared ? "Leave" : "Delete";
  const chips = marks.map((mark) => html("span", { class: "chip" }, mark));
  const details = [detail, ago(table.updated)].map((part) => part && ` · ${part}`);
  const words = [html("span", {}, html("strong", {}, title), chips), html("small", {}, html("b", {}, state), details)];
  const review = { class: "button quiet", "aria-label": `Review: ${title}`, href: `/tables/${id}/review` };
  return html(
    "li",
    { class: ["table-row panel", summary?.result && "finished"], "data-key": id },
    cover(game, "thumb"),
    html("a", { class: "table-link", href: tutorial?.href ?? `/tables/${id}` }, words),
    summary?.result && [
      html("a", review, icon("shell-graph"), "Review"),
      button([icon("shell-download"), "Download"], save, { class: "quiet", "aria-label": `Download: ${title}` }),
    ],
    button(icon("shell-bin"), discard, { class: "quiet", title: verb, "aria-label": `${verb}: ${title}` }),
  );
}
