/** The daily deal: today's tasks, the result to share, and the past week. */

import { icon } from "../../shell/art.js";
import { button, html, render } from "../../shell/dom.js";
import { keepCurrent } from "../../shell/router.js";
import { taskParts } from "../pieces/task.js";
import { dailyStanding, day, shareText, standingWords, streak, tasksOf } from "./standings.js";

/** @import {Lobby, Outcome} from "../../shell/contract.js" */

/**
 * @typedef {object} Progress
 * @property {Outcome[]} outcomes
 * @property {(string | null)[]} underWay The dates of the deals that are begun and not finished.
 */

const WEEK = 7;

/** @type {(root: HTMLElement, lobby: Lobby, signal: AbortSignal) => Promise<void>} */
export default function daily(root, lobby, signal) {
  return keepCurrent(async () => {
    const today = day();
    const [outcomes, unfinished, deal] = await Promise.all([lobby.outcomes(), lobby.unfinished(), lobby.daily(today)]);
    const progress = { outcomes, underWay: unfinished.map(({ daily }) => daily) };
    const parts = [todayPanel(today, tasksOf(deal.options, lobby.pack), progress, lobby), week(progress, lobby)];
    render(root, html("div", { class: "ukiyo-page" }, parts));
  }, signal);
}

/** @type {(today: string, tasks: number[], progress: Progress, lobby: Lobby) => HTMLElement} */
function todayPanel(today, tasks, { outcomes, underWay }, lobby) {
  const standing = dailyStanding(today, outcomes);
  const text = shareText(today, outcomes, lobby.pack);
  const items = tasks.map((card) => html("li", { class: "ukiyo-task" }, taskParts(lobby, card)));
  const label = underWay.includes(today) ? "Carry on" : standing ? "Play it again" : "Play today’s deal";
  return html(
    "section",
    { class: "ukiyo-today panel" },
    html("h2", {}, dateWords(today, { weekday: "long", day: "numeric", month: "long" })),
    html("p", { class: "soft" }, "The same cards in the same order for everyone, and there is a way to win."),
    html("ul", { class: "ukiyo-task-list" }, items),
    standing && html("p", { class: "ukiyo-share" }, text),
    html(
      "div",
      { class: "actions" },
      // The date is read at the press, since midnight may just have passed.
      button(label, () => start(day(), lobby), { class: !standing?.won && "primary" }),
      standing && button("Share result", () => lobby.share(text), { class: standing.won && "primary" }),
    ),
  );
}

/** @type {(progress: Progress, lobby: Lobby) => HTMLElement} */
function week(progress, lobby) {
  const won = streak(progress.outcomes);
  const days = Array.from({ length: WEEK }, (_, index) =>
    html("li", {}, dayButton(day(WEEK - 1 - index), progress, lobby)),
  );
  return html(
    "section",
    { class: "ukiyo-tier" },
    html("h2", {}, "The last seven days", won > 1 && html("span", { class: "soft" }, `${won} won in a row`)),
    html("ol", { class: "ukiyo-week" }, days),
  );
}

/** @type {(date: string, lobby: Lobby) => Promise<void>} Resumes that day's game if it is under way. */
const start = (date, lobby) => lobby.start({ seats: [{}], daily: date });

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
function dateWords(date, parts) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** @type {(date: string, progress: Progress, lobby: Lobby) => [import("../../shell/dom.js").Leaf, string]} */
function markAndWords(date, { outcomes, underWay }, lobby) {
  const standing = dailyStanding(date, outcomes);
  if (underWay.includes(date)) return [icon("shell-history"), "Under way"];
  if (!standing) return [null, "Not played"];
  const tasks = tasksOf(standing.best.options, lobby.pack).length;
  const mark = standing.won ? icon("ukiyo-sakura") : `${standing.best.result.scores[0]}/${tasks}`;
  return [mark, standingWords(standing, tasks)];
}

/** @type {(date: string, progress: Progress, lobby: Lobby) => HTMLElement} */
function dayButton(date, progress, lobby) {
  const [mark, words] = markAndWords(date, progress, lobby);
  return html(
    "button",
    { type: "button", class: "ukiyo-rung", title: words, onclick: () => start(date, lobby) },
    html("span", {}, dateWords(date, { weekday: "short" })),
    html("strong", {}, dateWords(date, { day: "numeric" })),
    html("span", { class: "mark", "aria-hidden": true }, mark),
    html("span", { class: "visually-hidden" }, words),
  );
}
