/** A game's daily deal: today's, its par, the result to share, the streak and the calendar. */

import { failedToLoad, get } from "../api.js";
import { icon } from "../art.js";
import { button, html, render } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { column } from "../layout.js";
import { lobbyOf } from "../lobby.js";
import { reasonOf } from "../notices.js";
import { keepCurrent, noSuchPage } from "../router.js";
import { calendar, datesIn } from "./calendar.js";
import { bestOn, dateWords, findPar, knownPar, parWords, shareText, streaks, today } from "./days.js";

/** @import {Outcome, Unfinished} from "../contract.js" */

const PAR =
  "Par is what the expert bot scored in one try at this deal, seeing only what you see. Its search is shorter than at a table, and fixed, so par is the same for everyone.";

/** @type {import("../router.js").Screen} */
export default async function dailyScreen(root, [name], signal) {
  const game = await loadGame(name);
  if (!game.daily) throw noSuchPage();
  const daily = game.daily;
  const [lobby, preview] = await Promise.all([
    lobbyOf(name),
    daily.loadPreview?.().catch(failedToLoad),
    daily.loadPreview && loadStyle(name),
    loadStyle("shell", "style/progress"),
  ]);
  /** @type {Outcome[]} */
  let outcomes = [];
  /** @type {Unfinished[]} */
  let unfinished = [];
  let [date, month, options, parFailure] = [today(), "", {}, ""];
  /** @type {Map<string, number>} For a browser that keeps nothing. */
  const pars = new Map();

  const parOn = (/** @type {string} */ day) => pars.get(day) ?? knownPar(name, day);
  const underWay = (/** @type {string} */ day) => unfinished.find(({ daily }) => daily === day);
  const play = (/** @type {string} */ day) => lobby.start({ seats: [{}], daily: day });

  /** @type {(day: string) => import("./calendar.js").Day} */
  function dayOf(day) {
    const [best, par] = [bestOn(day, outcomes), parOn(day)];
    if (!best && underWay(day)) return { mark: icon("shell-history"), words: "Under way" };
    if (!best) return { mark: null, words: outcomes.some(({ daily }) => daily === day) ? "Resigned" : "Not played" };
    const [score] = best.outcome.result.scores;
    const achieved = daily.hasPar ? par !== null && score >= par : best.won;
    const words = [game.solo.words(score, best.won), par !== null && parWords(score, par)];
    const notes = [best.outcome.hinted && "with help", underWay(day) && "another try under way"];
    const mark = [
      daily.mark(best.outcome, lobby.pack),
      daily.hasPar && achieved && html("small", {}, icon("shell-check")),
    ];
    return { mark, words: [...words, ...notes].filter(Boolean).join(", "), achieved };
  }

  function parLine() {
    const par = parOn(date);
    const waiting = html("span", { class: "soft" }, parFailure || "The expert is playing it now. You need not wait.");
    return html(
      "p",
      { class: "headline-figure", role: "status" },
      par === null ? waiting : html("strong", {}, `Par ${par}`),
    );
  }

  function todayPanel() {
    const best = bestOn(date, outcomes);
    const text = best && shareText(game, best, lobby.pack, parOn(date));
    const isDone = best && (best.won || daily.done === "played");
    const label = underWay(date) ? "Carry on" : best ? "Play it again" : "Play today’s deal";
    return html(
      "section",
      { class: "daily-today panel tight-stack" },
      html("h2", {}, dateWords(date, { weekday: "long", day: "numeric", month: "long" })),
      html("p", { class: "soft" }, daily.about),
      daily.hasPar && parLine(),
      text && html("p", { class: "share-text" }, text),
      html(
        "div",
        { class: "actions" },
        // The date is read at the press, since midnight may just have passed.
        button(label, () => play(today()), { class: !isDone && "primary" }),
        text && button("Share result", () => lobby.share(text), { class: isDone && "primary" }),
      ),
      preview?.default(underWay(date)?.options ?? options, lobby),
      daily.hasPar && html("small", { class: "soft" }, PAR),
    );
  }

  function streakLine() {
    const { current, longest } = streaks(daily, outcomes);
    const run = html("strong", {}, current ? `${current} ${daily.done} in a row.` : "No streak running.");
    const rest = [longest > current && ` Your longest is ${longest}.`, " A day that you missed can still be played."];
    return html("p", {}, run, rest);
  }

  /** @param {string} to */
  function turnTo(to) {
    month = to;
    draw();
    findPars();
  }

  function draw() {
    const past = html("div", { class: "tight-stack" }, calendar(month, dayOf, play, turnTo), streakLine());
    render(root, column(`Daily ${game.title}`, html("div", { class: "daily" }, todayPanel(), past)));
  }

  /** Today's, and then those of the month's results, one at a time. */
  async function findPars() {
    if (!daily.hasPar) return;
    const shown = month;
    for (const day of [date, ...datesIn(month).filter((each) => bestOn(each, outcomes))]) {
      if (signal.aborted || month !== shown) return;
      if (parOn(day) !== null) continue;
      try {
        pars.set(day, await findPar(name, day));
      } catch (error) {
        parFailure = `Par could not be found. ${reasonOf(error)}`;
      }
      if (!signal.aborted) draw();
    }
  }

  await keepCurrent(async () => {
    const now = today();
    // Without a preview nothing is asked of a worker, which on a phone may take seconds to start.
    const day = preview ? get(`games/${name}/days/${now}`) : { options };
    [outcomes, unfinished, { options }] = await Promise.all([lobby.outcomes(), lobby.unfinished(), day]);
    const shown = month && now === date ? month : now.slice(0, 7);
    date = now;
    if (!signal.aborted) turnTo(shown);
  }, signal);
}
