/** A month of daily deals. Each day that has come shows its result, and is a button that plays it. */

import { followArrow } from "../arrows.js";
import { icon } from "../art.js";
import { button, html } from "../dom.js";
import { addDays, dateWords, today } from "./days.js";

/** @typedef {{mark: import("../dom.js").Child, words: string, achieved?: boolean}} Day `words` say what the mark shows. */

const A_MONDAY = "2024-01-01";
const WEEK = 7;

/** @type {(month: string, by: number) => string} Months are written "2027-01". */
function addMonths(month, by) {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + by);
  return date.toISOString().slice(0, 7);
}

/** @param {string} month */
export function datesIn(month) {
  return Array.from({ length: 31 }, (_, index) => addDays(month, index)).filter((date) => date.startsWith(month));
}

/** @type {(date: string, day: Day, play: (date: string) => unknown) => HTMLElement} */
function dayButton(date, { mark, words, achieved }, play) {
  const attributes = {
    type: "button",
    class: ["day", achieved && "achieved"],
    title: words,
    "aria-current": date === today() ? "date" : null,
    onclick: () => play(date),
  };
  const label = `${dateWords(date, { weekday: "long", day: "numeric", month: "long" })}: ${words}`;
  return html(
    "button",
    attributes,
    html("span", { "aria-hidden": true }, dateWords(date, { day: "numeric" })),
    html("span", { class: "mark", "aria-hidden": true }, mark),
    html("span", { class: "visually-hidden" }, label),
  );
}

/**
 * @param {string} month
 * @param {(date: string) => Day} dayOf
 * @param {(date: string) => unknown} play
 * @param {(month: string) => unknown} turnTo
 */
export function calendar(month, dayOf, play, turnTo) {
  const isLatest = today().startsWith(month);
  const earlier = { class: "quiet", "aria-label": "Earlier month" };
  const later = { class: "quiet", "aria-label": "Later month", "aria-disabled": isLatest };
  const head = html(
    "div",
    { class: "list-head" },
    button(icon("shell-back"), () => turnTo(addMonths(month, -1)), earlier),
    html("h2", { "aria-live": "polite" }, dateWords(month, { month: "long", year: "numeric" })),
    button(icon("shell-next"), () => isLatest || turnTo(addMonths(month, 1)), later),
  );
  const weekdays = Array.from({ length: WEEK }, (_, index) =>
    html("span", {}, dateWords(addDays(A_MONDAY, index), { weekday: "short" })),
  );
  const days = datesIn(month).map((date) =>
    html(
      "li",
      { "data-key": date, style: { "grid-column": new Date(date).getUTCDay() || WEEK } },
      date > today()
        ? html("span", { class: "day soft" }, dateWords(date, { day: "numeric" }))
        : dayButton(date, dayOf(date), play),
    ),
  );
  return html(
    "section",
    { class: "calendar", "aria-label": "Calendar" },
    head,
    html("div", { class: "weeks caption", "aria-hidden": true }, weekdays),
    html("ol", { class: "weeks", "data-arrows": true, onkeydown: followArrow }, days),
  );
}
