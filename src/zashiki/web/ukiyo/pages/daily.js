/** The daily deal: today's tasks, the result to share, and the past week. */

import { icon } from "../../shell/art.js";
import { button, html, render } from "../../shell/dom.js";
import { taskParts } from "../pieces/task.js";
import { dailyStanding, day, shareText, standingWords, streak, tasksOf } from "./standings.js";

/** @import {Lobby, Outcome} from "../../shell/contract.js" */

const WEEK = 7;

/**
 * @param {HTMLElement} root
 * @param {Lobby} lobby
 */
export default async function daily(root, lobby) {
  const today = day();
  const [outcomes, { options }] = await Promise.all([lobby.outcomes(), lobby.daily(today)]);
  const standing = dailyStanding(today, outcomes);
  const text = shareText(today, outcomes, lobby.pack);
  const tasks = tasksOf(options, lobby.pack).map((card) => html("li", { class: "ukiyo-task" }, taskParts(lobby, card)));
  const play = button(standing ? "Play it again" : "Play today’s deal", () => start(today, lobby), {
    class: !standing?.won && "primary",
  });
  const days = streak(outcomes);
  render(
    root,
    html(
      "div",
      { class: "ukiyo-page" },
      html(
        "section",
        { class: "ukiyo-today panel" },
        html("h2", {}, dateWords(today, { weekday: "long", day: "numeric", month: "long" })),
        html("p", { class: "soft" }, "The same cards in the same order for everyone, and there is a way to win."),
        html("ul", { class: "ukiyo-task-list" }, tasks),
        standing && html("p", { class: "ukiyo-share" }, text),
        html(
          "div",
          { class: "actions" },
          play,
          standing && button("Share result", () => lobby.share(text), { class: standing.won && "primary" }),
        ),
      ),
      html(
        "section",
        { class: "ukiyo-tier" },
        html("h2", {}, "The last seven days", days > 1 && html("span", { class: "soft" }, `${days} won in a row`)),
        html(
          "ol",
          { class: "ukiyo-week" },
          Array.from({ length: WEEK }, (_, index) => html("li", {}, dayButton(day(WEEK - 1 - index), outcomes, lobby))),
        ),
      ),
    ),
  );
}

/**
 * @param {string} date
 * @param {Lobby} lobby
 */
function start(date, lobby) {
  return lobby.start({ seats: [{}], daily: date });
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
function dateWords(date, parts) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/**
 * @param {string} date
 * @param {Outcome[]} outcomes
 * @param {Lobby} lobby
 */
function dayButton(date, outcomes, lobby) {
  const standing = dailyStanding(date, outcomes);
  const tasks = standing ? tasksOf(standing.best.options, lobby.pack).length : 0;
  const words = standing ? standingWords(standing, tasks) : "Not played";
  const mark = standing?.won ? icon("ukiyo-sakura") : standing && `${standing.best.result.scores[0]}/${tasks}`;
  return html(
    "button",
    { type: "button", class: "ukiyo-rung", onclick: () => start(date, lobby) },
    html("span", {}, dateWords(date, { weekday: "short" })),
    html("strong", {}, dateWords(date, { day: "numeric" })),
    html("span", { class: "mark", "aria-hidden": true }, mark),
    html("span", { class: "visually-hidden" }, words),
  );
}
