/** A review's numbers in words. */

import { html } from "../dom.js";
import { listed, plural } from "../words.js";

/**
 * @typedef {object} Moment
 * @property {number} at How many of the game's moves had been played.
 * @property {"mistake" | "luck" | "praise"} kind
 * @property {string} round
 * @property {number} change
 * @property {string[]} played
 * @property {string[]} better
 * @property {string} reason Why `better` is better, what the luck was, or why the praised move is strong.
 * @property {string} shortfall How the other move does worse. Either may be empty.
 *
 * @typedef {{at: number, value: number, chance: number | null}} Point `chance` is of winning, beside a score.
 *
 * @typedef {object} Review
 * @property {"chance" | "score" | "margin"} measure A margin is a score less its target.
 * @property {string} assumption What play the curve's numbers assume.
 * @property {Point[]} curve
 * @property {Moment[]} moments
 * @property {Moment[]} praise
 * @property {boolean} complete Whether every choice was looked at.
 *
 * @typedef {Pick<Review, "measure">} Measured
 * @typedef {{kind: string, title: string, paragraphs: [lead: string, text: string][]}} Lesson A moment in words.
 */

const MEASURES = { chance: "Chance of winning", score: "Expected score", margin: "Expected against the target" };

/** @param {Measured} review */
export function measureName({ measure }) {
  return MEASURES[measure];
}

/**
 * @param {Measured} review
 * @param {number} value
 */
export function formatValue({ measure }, value) {
  if (measure === "chance") return `${Math.round(100 * value)}%`;
  const whole = Math.round(value);
  return whole < 0 ? `−${-whole}` : `${measure === "margin" && whole ? "+" : ""}${whole}`;
}

/**
 * The point last measured at or before that move. Nothing is made up for the moves between two points.
 * @param {Review} review
 * @param {number} at
 */
export const lastMeasured = ({ curve }, at) => curve.findLast((point) => point.at <= at);

/**
 * A point's value, and the chance of winning if the value is a score. Only the result is ever 0% or 100%.
 * @param {Review} review
 * @param {Point} point
 * @param {boolean} isResult
 */
export function estimate(review, { value, chance }, isResult) {
  /** @param {number} share */
  function percent(share) {
    if (!isResult && share < 0.005) return "<1%";
    return !isResult && share >= 0.995 ? ">99%" : formatValue({ measure: "chance" }, share);
  }
  if (review.measure === "chance") return { value: percent(value), chance: "" };
  return { value: formatValue(review, value), chance: typeof chance === "number" ? percent(chance) : "" };
}

/** @param {Review} review Its mistakes, luck and praise, in the order of play. */
export const allMoments = ({ moments, praise }) => [...moments, ...praise].sort((a, b) => a.at - b.at);

/** @param {Moment} moment */
function momentName({ kind, change }) {
  return { mistake: "Costly choice", praise: "Strong move", luck: change < 0 ? "Bad luck" : "Good luck" }[kind];
}

/**
 * "−12%", "+4".
 * @param {Measured} review
 * @param {Moment} moment
 */
export function swing(review, { change }) {
  const size = review.measure === "chance" ? formatValue(review, Math.abs(change)) : Math.round(Math.abs(change));
  return `${change < 0 ? "−" : "+"}${size}`;
}

/** @param {Review} review */
export function summary({ moments, praise, complete }) {
  const mistakes = moments.filter(({ kind }) => kind === "mistake").length;
  const turns = moments.length - mistakes;
  const found = [
    mistakes ? plural(mistakes, "costly choice") : "no clear mistake",
    ...(praise.length ? [plural(praise.length, "strong move")] : []),
    ...(turns ? [`${plural(turns, "turn")} of luck`] : []),
  ];
  return `The coach found ${listed(found)}.${complete ? "" : " It had no time to look at every choice."}`;
}

/**
 * @param {Measured} review
 * @param {Moment} moment
 * @param {(moves: string[]) => string} describe
 * @returns {Lesson}
 */
export function lessonOf(review, moment, describe) {
  const { kind, round, better, played, reason, shortfall } = moment;
  const unit = review.measure === "chance" ? "" : Math.round(Math.abs(moment.change)) === 1 ? " point" : " points";
  const title = `${round}: ${momentName(moment)}, ${swing(review, moment)}${unit}.`;
  if (kind === "luck") return { kind, title, paragraphs: [["", reason]] };
  if (kind === "praise")
    return { kind, title, paragraphs: [["Played: ", `${describe(played)}. ${reason} ${shortfall}`]] };
  const why = reason || shortfall ? reason : "It did better when played out, with no one clear cause.";
  return {
    kind,
    title,
    paragraphs: [
      ["Better: ", `${describe(better)}. ${why}`],
      ["Played: ", `${describe(played)}. ${shortfall}`],
    ],
  };
}

/** @param {Lesson} lesson */
export function lessonText({ kind, title, paragraphs }) {
  const heading = html("strong", { class: ["moment-title", kind] }, `${title} `);
  return paragraphs.map(([lead, text], index) => html("p", {}, index === 0 && heading, html("b", {}, lead), text));
}

/**
 * What the board draws at a moment: the better move beside the one played, or the strong move.
 * @param {Moment} [moment]
 * @returns {import("../contract.js").Advice | null}
 */
export function adviceOf(moment) {
  if (moment?.kind === "mistake") return { moves: moment.better, kind: "better", instead: moment.played };
  return moment?.kind === "praise" ? { moves: moment.played, kind: "played" } : null;
}
