/** The end of a game: a match's standings, who won and why, the scores, and what to do next. */

import { icon, use } from "../art.js";
import { closeButton, openDialog } from "../dialogs.js";
import { button, html, render, svg } from "../dom.js";
import { lobbyOf } from "../lobby.js";
import { verdict, YOU } from "../names.js";
import { announce, guarded } from "../notices.js";
import { PROGRESS_ADD_ONS } from "../progress/add-ons.js";
import { sound } from "../sound/sound.js";
import { whatNext } from "../table-actions/what-next.js";
import { countUp } from "./count-up.js";
import { reducedMotion } from "./motion.js";

/**
 * @import {Child} from "../dom.js"
 * @import {Row} from "./count-up.js"
 */

/**
 * @typedef {object} Sheet The finished game.
 * @property {import("../contract.js").Frame} frame
 * @property {import("../api.js").TableInfo} table
 * @property {import("../contract.js").Game} game
 * @property {string[]} names
 * @property {import("../contract.js").Lobby} lobby
 * @property {boolean} hinted
 *
 * @typedef {object} Addition What another part of the shell puts on the sheet.
 * @property {string} [headline] In place of who won.
 * @property {boolean} [unfinished] A bot plays on for the reader, so there is no review yet.
 * @property {string[]} [notes] Small print.
 * @property {Child} [lead] News that goes above all else.
 * @property {Child} [content] Under the scores. The class "score-extra" makes a quiet row.
 * @property {{label: string, run: () => Promise<unknown>}[]} [actions] After the game's own. The first is the main button.
 *
 * @typedef {(sheet: Sheet) => Addition | Promise<Addition>} AddOn
 */

/** @typedef {{wins: number[], scores: number[], leaders: number[], winners: number[] | null}} Standings */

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
 * The lobby for the table's pack. After a retry or an upload with a built-in pack, the next game counts on its ladder.
 * @param {import("../api.js").TableInfo} table
 */
function lobbyFor({ id, game, origin, built_in }) {
  if (origin === "dealt") return lobbyOf(game);
  return lobbyOf(game, built_in ? { id: built_in } : { table: id });
}

/** @type {AddOn[]} */
const ADD_ONS = [...PROGRESS_ADD_ONS, whatNext];

/**
 * What the add-ons have to say. The sheet opens without any that fails.
 * @param {Sheet} sheet
 * @returns {Promise<Addition[]>}
 */
function additionsTo(sheet) {
  const leaveOut = (/** @type {unknown} */ error) => {
    console.warn(error);
    return {};
  };
  return Promise.all(ADD_ONS.map((addOn) => Promise.resolve(sheet).then(addOn).catch(leaveOut)));
}

/** @type {WeakSet<object>} The stages whose sheet has been opened. */
const opened = new WeakSet();

/**
 * @param {import("./stage.js").Stage} stage
 * @param {boolean} hinted
 * @param {AbortSignal} signal
 * @param {import("../contract.js").Result | null} [concession] The result by resignation, which has no score sheet.
 */
export async function openScoreSheet(stage, hinted, signal, concession) {
  const { table, game, names } = stage;
  if (!stage.frame) return;
  const frame = concession ? { ...stage.frame, view: { ...stage.frame.view, result: concession } } : stage.frame;
  const justEnded = frame.fresh.length > 0 && !opened.has(stage);
  opened.add(stage);
  const loading = lobbyFor(table).then(async (lobby) => {
    const sheet = { frame, table, game, names, lobby, hinted };
    return { sheet, additions: await additionsTo(sheet) };
  });
  // The count starts without waiting for the rest, since the screen behind it already shows who won.
  const counted = justEnded && game.countsUp && !concession && !reducedMotion() ? openPaper() : null;
  loading.catch(() => counted?.close());
  if (counted) {
    await countUp(frame.view.score_sheet, counted.dialog, (rows, skip) => {
      const scores = body(scoreTable("Scores", rows, names, []));
      render(counted.paper, head("Counting the score", counted.close), scores, footer(skip));
    });
  }
  const { sheet, additions } = await loading;
  if (signal.aborted || counted?.dialog.open === false) return;
  const ending = concession ? {} : game.ending(frame, sheet.lobby, table);
  const { result, match } = frame.view;
  const personWon = (match?.winners ?? result.winners).some(
    (/** @type {number} */ seat) => table.seats[seat].token && !table.resigned.includes(seat),
  );

  const { dialog, paper, close } = counted ?? openPaper();
  const { headline, parts } = contents(sheet, ending, additions);
  render(paper, head(headline, close), parts);
  dialog.classList.toggle("victory", personWon);
  dialog.querySelector("h2")?.focus();
  if (counted) announce(`${headline}.`);
  if (justEnded && personWon) sound("victory");
}

function openPaper() {
  const dialog = openDialog("Score sheet", "score-sheet");
  // The dialog also holds the notices, so it is drawn in a part of its own.
  const paper = html("div", { class: "score-paper" });
  dialog.prepend(paper);
  return { dialog, paper, close: () => dialog.close() };
}

/** @type {(headline: string, close: () => void) => HTMLElement} */
function head(headline, close) {
  const view = { viewBox: "330 40 900 220", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true };
  const title = html("h2", { class: "cartouche", tabindex: -1 }, headline);
  return html("div", { class: "score-head" }, svg("svg", view, use("shell-landscape")), title, closeButton(close));
}

/** @param {...Child} content */
const body = (...content) =>
  html("div", { class: "sheet-body stack", tabindex: 0, role: "group", "aria-label": "Scores" }, content);

/** @param {...Child} buttons */
const footer = (...buttons) => html("div", { class: "actions" }, buttons);

/**
 * @param {Sheet} sheet
 * @param {import("../contract.js").Ending} ending
 * @param {Addition[]} additions
 */
function contents({ frame, table, game, names }, ending, additions) {
  const { result, match, score_sheet } = frame.view;
  const outcome = ending.headline ?? verdict(result.winners, names);
  const headline = additions.find((added) => added.headline)?.headline;
  const actions = [ending, ...additions].flatMap((added) => added.actions ?? []);
  const notes = additions.flatMap((added) => added.notes ?? []);
  /** @type {(path: string, symbol: string, label: string) => HTMLElement} */
  const link = (path, symbol, label) =>
    html("a", { class: "button", href: `/tables/${table.id}/${path}` }, icon(symbol), label);
  const words = [
    ending.detail && html("p", {}, ending.detail),
    notes.length > 0 && html("small", { class: "soft" }, notes.join(" ")),
  ];
  const points =
    score_sheet.length > 0 && scoreTable(match ? `Game ${match.number}` : "Scores", score_sheet, names, result.winners);
  const scores = body(
    additions.map(({ lead }) => lead),
    match &&
      score_sheet.length > 0 && [
        standings(match, names),
        html("h3", {}, `${outcome} game ${match.number} of ${match.games}`),
      ],
    // On a phone, words above a score that has just been counted would push its total out of sight.
    game.countsUp ? [points, words] : [words, points],
    additions.map(({ content }) => content),
    table.solvable && !result.winners.length && link("solution", "shell-hint", "Show me how this deal could be won"),
  );
  const buttons = footer(
    actions.map(({ label, run }, index) => button(label, guarded(run), { class: index === 0 && "primary" })),
    !additions.some(({ unfinished }) => unfinished) && link("review", "shell-graph", "Review"),
  );
  return { headline: headline ?? (match ? matchHeadline(match, names) : outcome), parts: [scores, buttons] };
}
