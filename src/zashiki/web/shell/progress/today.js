/** The start page's row of things to do now: today's deals, the next lesson and the next puzzle. */

import { icon } from "../art.js";
import { html } from "../dom.js";
import { capital } from "../words.js";
import { bestOn, knownPar, parWords, streaks, today } from "./days.js";

/** @typedef {{href: string, title: string, note: string, symbol: string, done?: boolean}} Tile */

/** A line that keeps its height until its words have loaded. */
export const BLANK = "\u00a0";

/**
 * @param {string} name
 * @param {import("../contract.js").Game} game
 * @param {import("../contract.js").Outcome[] | undefined} outcomes
 * @param {boolean} underWay
 * @returns {Tile | null}
 */
export function dailyTile(name, { title, daily, solo }, outcomes, underWay) {
  if (!daily) return null;
  const tile = { href: `/games/${name}/daily`, title: `Daily ${title}`, symbol: daily.symbol, note: BLANK };
  if (!outcomes) return tile;
  const [best, par] = [bestOn(today(), outcomes), knownPar(name, today())];
  const done = Boolean(best && (best.won || daily.done === "played"));
  let state = underWay ? "Under way" : best ? "Not won yet" : "New today";
  if (best && done) {
    const [score] = best.outcome.result.scores;
    state = daily.done === "won" ? "Won" : par === null ? solo.words(score, best.won) : capital(parWords(score, par));
    if (best.outcome.hinted) state += ", with help";
  }
  const { current } = streaks(daily, outcomes);
  return { ...tile, done, note: current > 1 ? `${state} · ${current}\u00a0in\u00a0a\u00a0row` : state };
}

/** @param {(Tile | null | undefined)[]} tiles Undefined holds the place of one that is loading, and null is none. */
export function todaySection(tiles) {
  const items = tiles.map((tile) => {
    if (!tile) return tile === undefined && html("li", { "aria-hidden": true });
    const title = html("strong", {}, tile.title, tile.done && [" ", icon("shell-check")]);
    const words = html("span", {}, title, html("small", { class: "soft" }, tile.note));
    return html(
      "li",
      { "data-key": tile.symbol },
      html("a", { class: "panel", href: tile.href }, icon(tile.symbol), words),
    );
  });
  const heading = html("h2", { class: "caption", id: "today" }, "Today");
  return html(
    "section",
    { class: "today", "aria-labelledby": "today", "data-key": "today" },
    html("div", { class: "list-head" }, heading),
    html("ul", { class: "today-tiles" }, items),
  );
}
