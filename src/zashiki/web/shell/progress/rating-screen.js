/** The visitor's rating in one game, its history, their record against each level, and the level that would suit. */

import { icon } from "../art.js";
import { html, render, svg } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { column } from "../layout.js";
import { keepCurrent } from "../router.js";
import { ago, capital, listed, plural } from "../words.js";
import { hasPlayed, ratingWords, signed, standingIn } from "./standing.js";

/** @import {Level, Standing} from "./standing.js" */

const GAMES_LISTED = 10;
const SCALE = [
  "A player who is 400 ahead wins ten times as often. Each ± is a 95% interval, and yours takes the bots’ ratings as right.",
  "Those come from games for two against each other, with club fixed at 1500, so yours does not compare with ratings elsewhere.",
  "Where a level never beat the next, their gap may be wider than shown.",
].join(" ");

/** @type {import("../router.js").Screen} */
export default async function ratingScreen(root, [name], signal) {
  const [game] = await Promise.all([loadGame(name), loadStyle("shell", "style/progress")]);
  await keepCurrent(async () => {
    const standing = await standingIn(name);
    if (signal.aborted) return;
    const parts = [summary(name, standing), record(standing.levels), latestGames(standing)];
    render(root, column(`Your ${game.title} rating`, parts, html("small", { class: "soft" }, SCALE)));
  }, signal);
}

/** @type {(name: string, standing: Standing) => HTMLElement} */
function summary(name, standing) {
  const { rating, suited, levels, history } = standing;
  const chance = levels.find(({ level }) => level === suited)?.chance;
  const reason =
    typeof chance === "number"
      ? `: at this rating you would win about ${Math.min(Math.max(5 * Math.round(20 * chance), 5), 95)}% of games for two.`
      : hasPlayed(standing)
        ? ", to judge by your games without help."
        : " to begin with.";
  const href = `/games/${name}/new#${suited}`;
  const words = html(
    "div",
    { class: "tight-stack" },
    rating
      ? html("p", { class: "rating-now" }, html("strong", {}, rating.value), ` ±\u00a0${rating.margin}`)
      : html("p", { class: "rating-now" }, "No rating yet"),
    html(
      "p",
      { class: "soft" },
      rating ? `From ${plural(rating.games, "rated game")}.` : "Choose “Rated” when you set up a game against bots.",
    ),
    html("p", {}, html("strong", {}, `The ${suited} bot would suit you`), reason),
    html("p", { class: "actions" }, html("a", { class: "button primary", href }, `Play the ${suited} bot, rated`)),
  );
  return html("section", { class: "rating-summary panel" }, words, history.length > 1 && graph(standing));
}

/**
 * The rating after each game, in a band of its uncertainty, across the lines of the levels that are near.
 * @param {Standing} standing
 */
function graph({ history, levels }) {
  const low = Math.min(...history.map(({ value, margin }) => value - margin));
  const high = Math.max(...history.map(({ value, margin }) => value + margin));
  /** @param {number} value */
  const yOf = (value) => 95 - (90 * (value - low)) / (high - low);
  /** @param {number} side -1 and 1 are the band's edges. */
  const points = (side) =>
    history.map(({ value, margin }, index) => `${(100 * index) / (history.length - 1)} ${yOf(value + side * margin)}`);
  const near = levels.filter(({ rating }) => rating.value >= low && rating.value <= high);
  const label = `Your rating over ${history.length} games, from ${history[0].value} to ${history.at(-1)?.value}`;
  return html(
    "div",
    { class: "rating-graph", role: "img", "aria-label": label },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "band", d: `M${[...points(1), ...points(-1).reverse()].join("L")}z` }),
      near.map(({ rating }) => svg("path", { class: "level", d: `M0 ${yOf(rating.value)}H100` })),
      svg("path", { class: "line", d: `M${points(0).join("L")}` }),
    ),
    near.map(({ level, rating }) => html("span", { style: { top: `${yOf(rating.value)}%` } }, capital(level))),
  );
}

/** @type {(caption: string, headings: string[], rows: import("../dom.js").Child[][]) => HTMLElement} */
function table(caption, headings, rows) {
  const heads = headings.map((heading) => html("th", { scope: "col" }, heading));
  const lines = rows.map(([first, ...rest]) =>
    html("tr", {}, [html("th", { scope: "row" }, first), ...rest.map((cell) => html("td", {}, cell))]),
  );
  const head = html("thead", {}, html("tr", {}, heads));
  return html("table", { class: "figures" }, html("caption", {}, caption), head, html("tbody", {}, lines));
}

/** @param {Level[]} levels */
function record(levels) {
  const anyDrawn = levels.some(({ drawn }) => drawn > 0);
  const note = (/** @type {string} */ text) => html("small", { class: "soft" }, text);
  const rows = levels
    .toReversed()
    .map(({ level, rating, won, drawn, lost, won_with_help, first_win }) => [
      [`${capital(level)} bot `, first_win && [icon("shell-crest"), note(`First beaten ${ago(first_win.finished)}`)]],
      rating.margin ? ratingWords(rating) : rating.value,
      [won, won_with_help > 0 && note(`${won_with_help} with help`)],
      ...(anyDrawn ? [drawn] : []),
      lost,
    ]);
  const headings = ["Level", "Rating", "Won", ...(anyDrawn ? ["Shared"] : []), "Lost"];
  return table("Your record, rated or not", headings, rows);
}

/** @param {Standing} standing */
function latestGames({ history }) {
  const rows = history
    .slice(-GAMES_LISTED)
    .reverse()
    .map((game) => [
      [
        `${game.verdict === "drawn" ? "Shared a win" : capital(game.verdict)} against ${listed(game.levels)}`,
        html("small", { class: "soft" }, ago(game.finished)),
      ],
      signed(game.change),
      ratingWords(game),
    ]);
  return rows.length > 0 && table("Your latest rated games", ["Game", "Change", "Rating"], rows);
}
