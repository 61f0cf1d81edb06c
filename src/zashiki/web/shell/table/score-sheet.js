/** The end of a game: a match's standings, who won and why, the scores, and what to do next. */

import { icon, use } from "../art.js";
import { closeButton, openDialog } from "../dialogs.js";
import { button, html, svg } from "../dom.js";
import { goToNewTable, lobbyOf } from "../lobby.js";
import { recall } from "../memory.js";
import { verdict, YOU } from "../names.js";
import { guarded } from "../notices.js";
import { go } from "../router.js";

/** @typedef {{label: string, values: (string | number)[], is_total?: boolean}} Row */
/** @typedef {{wins: number[], scores: number[], leaders: number[], winners: number[] | null}} Standings */

/** @type {Partial<Record<import("../api.js").TableInfo["origin"], string>>} */
const NOTES = {
  practice: "This was a practice game, so it does not count towards your results.",
  upload: "This game was uploaded, so it does not count towards your results.",
};

/**
 * @param {string} caption
 * @param {Row[]} rows
 * @param {string[]} names
 * @param {number[]} winners
 */
function scoreTable(caption, rows, names, winners) {
  const heads = names.map((name, seat) =>
    html(
      "th",
      { scope: "col", style: { "--seat": `var(--seat-${seat})` } },
      winners.includes(seat) && icon("shell-crest", "Winner:"),
      // A long name is cut short here, so the number that tells it from another must be able to take the next line.
      name.replace("\u00a0", " "),
    ),
  );
  const total = rows.find(({ is_total }) => is_total) ?? rows.at(-1);
  const lines = rows.map((row) =>
    html(
      "tr",
      { class: row === total && "total" },
      html("th", { scope: "row" }, row.label),
      row.values.map((value, seat) =>
        html("td", { class: [names.length > 1 && winners.includes(seat) && "won"] }, value),
      ),
    ),
  );
  const head = html("tr", {}, html("th", { scope: "col", class: "caption" }, caption), heads);
  return html("table", { class: "scores" }, html("thead", {}, head), html("tbody", {}, lines));
}

/**
 * @param {Standings} match
 * @param {string[]} names
 */
function matchHeadline({ leaders, winners }, names) {
  if (winners) return verdict(winners, names, "the match");
  if (leaders.length > 1) return "The lead is shared";
  const name = names[leaders[0]];
  return `${name} ${name === YOU ? "lead" : "leads"} the match`;
}

/**
 * @param {Standings} match
 * @param {string[]} names
 */
function standings({ wins, scores, leaders, winners }, names) {
  const rows = [
    { label: "Games won", values: wins, is_total: true },
    { label: "Sum of scores", values: scores },
  ];
  const byScore = wins.filter((won) => won === wins[leaders[0]]).length > leaders.length;
  return [
    scoreTable("Match", rows, names, winners ?? []),
    byScore && html("small", { class: "soft" }, "Games won are level, so the sum of scores decides."),
  ];
}

/**
 * The button that leads to another game. An onlooker has none, and follows when the players go.
 * @param {import("../api.js").TableInfo} table
 * @param {import("../contract.js").View} view
 * @param {import("../contract.js").Lobby} lobby
 */
function nextGameActions(table, { seat, match, options }, lobby) {
  const next = () => goToNewTable(`tables/${table.id}/next`);
  if (recall(`tutorial.${table.game}`)?.playedOut === table.id) {
    return [{ label: "Start a game", run: async () => go(`/games/${table.game}/new`) }];
  }
  if (table.shared && seat === null) return [];
  if (table.match_goes_on) return [{ label: "Next game", run: next }];
  if (table.shared) return [{ label: "Rematch", run: next }];
  const seats = table.seats.map(({ name, bot }) => (bot ? { bot } : { name }));
  const again = table.daily ? { daily: table.daily } : { options: { ...options, match: match?.games } };
  return [{ label: match ? "New match" : "Play again", run: () => lobby.start({ seats, ...again }) }];
}

/**
 * The lobby for the table's pack. After a retry or an upload with a built-in pack, the next game counts on its ladder.
 * @param {import("../api.js").TableInfo} table
 */
function lobbyFor({ id, game, origin, built_in }) {
  if (origin === "dealt") return lobbyOf(game);
  return lobbyOf(game, built_in ? { id: built_in } : { table: id });
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {boolean} hinted
 * @param {AbortSignal} signal
 */
export async function openScoreSheet({ frame, table, game, names }, hinted, signal) {
  const lobby = await lobbyFor(table);
  if (!frame || signal.aborted) return;
  const { result, match, score_sheet } = frame.view;
  const ending = game.ending(frame, lobby, table);
  const outcome = ending.headline ?? verdict(result.winners, names);
  const headline = match ? matchHeadline(match, names) : outcome;
  const personWon = (match?.winners ?? result.winners).some((/** @type {number} */ seat) => table.seats[seat].token);

  const actions = [...(ending.actions ?? []), ...nextGameActions(table, frame.view, lobby)];
  const note = [NOTES[table.origin], hinted && "Played with hints."].filter(Boolean);

  const dialog = openDialog(
    "Score sheet",
    personWon ? "score-sheet victory" : "score-sheet",
    html(
      "div",
      { class: "score-head" },
      svg(
        "svg",
        { viewBox: "330 40 900 220", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
        use("shell-landscape"),
      ),
      html("h2", { class: "cartouche", tabindex: -1, autofocus: true }, headline),
      closeButton(() => dialog.close()),
    ),
    html(
      "div",
      { class: "sheet-body stack", tabindex: 0, role: "group", "aria-label": "Scores" },
      match && [standings(match, names), html("h3", {}, `${outcome} game ${match.number} of ${match.games}`)],
      ending.detail && html("p", {}, ending.detail),
      note.length > 0 && html("small", { class: "soft" }, note.join(" ")),
      scoreTable(match ? `Game ${match.number}` : "Scores", score_sheet, names, result.winners),
      table.solvable &&
        result.winners.length === 0 &&
        html(
          "a",
          { class: "button", href: `/tables/${table.id}/solution` },
          icon("shell-hint"),
          "Show me how this deal could be won",
        ),
    ),
    html(
      "div",
      { class: "actions" },
      actions.map(({ label, run }, index) => button(label, guarded(run), { class: index === 0 && "primary" })),
      html("a", { class: "button", href: `/tables/${table.id}/review` }, icon("shell-graph"), "Review"),
    ),
  );
}
