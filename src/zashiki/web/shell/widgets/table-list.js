/** Rows for the visitor's games, on the start page and in the history. */

import { download, get, remove } from "../api.js";
import { icon } from "../art.js";
import { confirm } from "../dialogs.js";
import { button, html } from "../dom.js";
import { cover } from "../layout.js";
import { recall } from "../memory.js";
import { awaited, verdict } from "../names.js";
import { guarded } from "../notices.js";
import { ago, listed } from "../words.js";

/**
 * @typedef {object} Summary
 * @property {import("../api.js").Seat[]} seats
 * @property {Record<string, any>} options
 * @property {number[]} to_move
 * @property {boolean} hinted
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
 * A page of the visitor's games, the latest first.
 * @param {boolean} finished
 * @param {Listed} [after] The last game of the page before.
 * @returns {Promise<{tables: Listed[], more: boolean}>}
 */
export const listTables = (finished, after) =>
  get(`tables?finished=${finished}&before=${encodeURIComponent(after?.updated ?? "")}`);

/**
 * What sets a game apart, such as "Challenge 3" or "Game 2 of 3".
 * @param {import("../contract.js").Game} game
 * @param {{daily: string | null}} table
 * @param {{options: Record<string, any>, match: Summary["match"]}} play
 * @param {number} players
 */
export function variantOf(game, { daily }, { options, match }, players) {
  if (daily) return `Daily deal, ${new Date(`${daily}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" })}`;
  return match ? `Game ${match.number} of ${match.games}` : game.variant(options, players);
}

/**
 * @param {Summary} summary
 * @param {Listed} table
 */
function stateAndDetail({ seats, result, to_move }, { shared, seat }) {
  const names = seats.map(({ name }) => name);
  if (names.includes("")) return ["Waiting for players", listed(names.filter(Boolean))];
  if (!result) return [awaited(to_move, seats, shared ? seat : undefined), seats.length > 1 && listed(names)];
  const scores = result.scores.map((score, seat) => `${names[seat]}: ${score}`);
  return [verdict(result.winners, names), seats.length > 1 ? scores.join(", ") : `score ${result.scores[0]}`];
}

/**
 * What to ask before someone leaves an online table.
 * @param {boolean} seated
 * @param {boolean} inPlay
 */
export function leaving(seated, inPlay) {
  const seat = seated && inPlay ? " A bot plays on for you, and your seat’s link would bring you back." : "";
  const last = seated ? " The table is deleted when its last player leaves." : "";
  return { title: "Leave this table?", text: `It goes from your lists.${seat}${last}`, yes: "Leave" };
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
  return html("ul", { class: "table-list" }, rows);
}

/**
 * @param {Listed} table
 * @param {import("../contract.js").Game} game
 * @param {(id: string) => void} onDelete
 */
function tableRow(table, game, onDelete) {
  const { id, summary } = table;
  const isTutorial = recall(`tutorial.${table.game}`)?.table === id;
  const variant = isTutorial ? "Tutorial" : summary && variantOf(game, table, summary, summary.seats.length);
  const title = [game.title, variant].filter(Boolean).join(" · ");
  const [state, detail] = summary ? stateAndDetail(summary, table) : ["Damaged"];
  const marks = [
    table.origin === "practice" && !isTutorial && "Practice",
    table.shared && (table.seat === null ? "Watching" : "Online"),
    table.origin === "custom" && "Own pack",
    table.origin === "upload" && "Uploaded",
    summary?.hinted && "With hints",
  ].filter(Boolean);

  const discard = guarded(async () => {
    const text = "It cannot be brought back. Challenges won and best scores are kept.";
    const question = table.shared
      ? leaving(table.seat !== null, Boolean(summary?.to_move.length))
      : { title: "Delete this game?", text, yes: "Delete" };
    if (!(await confirm(question))) return;
    await remove(`tables/${id}`);
    onDelete(id);
  });

  const save = guarded(() => download(`tables/${id}/record`));
  const verb = table.shared ? "Leave" : "Delete";
  return html(
    "li",
    { class: "table-row panel", "data-key": id },
    cover(game, "thumb"),
    html(
      "a",
      { class: "table-link", href: isTutorial ? `/games/${table.game}/tutorial` : `/tables/${id}` },
      html(
        "span",
        {},
        html("strong", {}, title),
        marks.map((mark) => html("span", { class: "chip" }, mark)),
      ),
      html(
        "small",
        {},
        html("b", {}, state),
        [detail, ago(table.updated)].map((part) => part && ` · ${part}`),
      ),
    ),
    summary?.result && [
      html(
        "a",
        { class: "button quiet", "aria-label": `Review: ${title}`, href: `/tables/${id}/review` },
        icon("shell-graph"),
        "Review",
      ),
      button([icon("shell-download"), "Download"], save, { class: "quiet", "aria-label": `Download: ${title}` }),
    ],
    button(icon("shell-bin"), discard, { class: "quiet", title: verb, "aria-label": `${verb}: ${title}` }),
  );
}
