/** The best solo games on each side of the board, by how far they passed or missed the target. */

import { icon } from "../shell/art.js";
import { button, html, render } from "../shell/dom.js";
import { findSolo } from "../shell/lobby.js";
import { keepCurrent } from "../shell/router.js";
import { plural } from "../shell/words.js";
import { countsAsBest } from "./game.js";

/** @import { Lobby, Outcome } from "../shell/contract.js" */

const SHOWN = 5;

/** @param {Outcome} outcome */
const margin = ({ result }) => result.scores[0] - (result.target ?? 0);

/** @type {(root: HTMLElement, lobby: Lobby, signal: AbortSignal) => Promise<void>} */
export default function bests(root, lobby, signal) {
  return keepCurrent(async () => {
    const [outcomes, unfinished] = await Promise.all([lobby.outcomes(), lobby.unfinished()]);
    const sides = [false, true].map((hard) => {
      const games = outcomes.filter((outcome) => countsAsBest(outcome) && Boolean(outcome.options.hard) === hard);
      return side(lobby, hard, games, Boolean(findSolo(unfinished, { hard })));
    });
    render(root, html("div", { class: "ringyo-bests" }, sides));
  }, signal);
}

/** @param {Outcome[]} games */
function highestScore(games) {
  const highest = Math.max(...games.map(({ result }) => result.scores[0]));
  const unaided = games.some(({ result, hinted }) => result.scores[0] === highest && !hinted);
  return `highest score ${highest}${unaided ? "" : ", with help"}`;
}

/** @type {(lobby: Lobby, hard: boolean, games: Outcome[], underWay: boolean) => HTMLElement} */
function side(lobby, hard, games, underWay) {
  const name = hard ? "hard side" : "normal side";
  const won = games.filter(({ result }) => result.winners.length).length;
  const best = games.toSorted((one, other) => margin(other) - margin(one)).slice(0, SHOWN);
  const summary = `${won} won of ${plural(games.length, "game")} · ${highestScore(games)}`;
  const label = `${underWay ? "Carry on with" : "Play"} the ${name}`;
  const headings = ["Margin", "Score", "Target", "Played"].map((heading) => html("th", { scope: "col" }, heading));
  return html(
    "section",
    { class: "panel" },
    icon(hard ? "ringyo-matsu-5" : "ringyo-keyaki-5"),
    html("h2", {}, `The ${name}`),
    html("p", { class: "soft" }, games.length ? summary : "Finish a solo game and it will be listed here."),
    games.length > 0 &&
      html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, best.map(row))),
    button(label, () => lobby.playSolo({ hard }), { class: !hard && "primary" }),
  );
}

/** @param {Outcome} outcome */
function row(outcome) {
  const { result, finished, hinted } = outcome;
  const date = new Date(finished).toLocaleDateString("en-GB", { dateStyle: "medium" });
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, margin(outcome) > 0 ? `Won by ${margin(outcome)}` : `${1 - margin(outcome)} short`),
    html("td", {}, result.scores[0]),
    html("td", {}, result.target),
    html("td", {}, date, hinted && [" ", html("span", { class: "chip" }, "with help")]),
  );
}
