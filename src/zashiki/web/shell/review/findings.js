/** A review's numbers in words. */

import { plural } from "../words.js";

/**
 * @typedef {object} Moment
 * @property {number} at How many of the game's moves had been played.
 * @property {"mistake" | "luck"} kind
 * @property {number} change
 * @property {string[]} played
 * @property {string[]} better
 * @property {string} reason Why `better` is better, or what the luck was.
 * @property {string} shortfall How `played` did worse.
 *
 * @typedef {object} Review
 * @property {"chance" | "score" | "margin"} measure A margin is a score less its target.
 * @property {{at: number, value: number}[]} curve
 * @property {Moment[]} moments
 * @property {boolean} complete Whether every choice was looked at.
 */

const MEASURES = { chance: "Chance of winning", score: "Expected score", margin: "Expected against the target" };

/** @param {Review} review */
export function measureName({ measure }) {
  return MEASURES[measure];
}

/**
 * @param {Review} review
 * @param {number} value
 */
export function formatValue({ measure }, value) {
  if (measure === "chance") return `${Math.round(100 * value)}%`;
  const whole = Math.round(value);
  return whole < 0 ? `−${-whole}` : `${measure === "margin" && whole ? "+" : ""}${whole}`;
}

/**
 * The coach's estimate at that move. It comes from sampled games, so 0% and 100% are shown only for the result.
 * @param {Review} review
 * @param {number} at
 */
export function estimate(review, at) {
  const value = valueAt(review, at);
  const isSampled = review.measure === "chance" && review.curve.some((point) => point.at > at);
  if (isSampled && value < 0.005) return "<1%";
  return isSampled && value >= 0.995 ? ">99%" : formatValue(review, value);
}

/**
 * @param {Review} review
 * @param {number} at
 */
function valueAt({ curve }, at) {
  const before = curve.findLast((point) => point.at <= at) ?? curve[0];
  const after = curve.find((point) => point.at > at) ?? before;
  return before.value + ((after.value - before.value) * (at - before.at)) / (after.at - before.at || Infinity);
}

/** @param {Moment} moment */
export function momentName({ kind, change }) {
  return kind === "mistake" ? "Costly choice" : change < 0 ? "Bad luck" : "Good luck";
}

/**
 * "−12%", "+4 points".
 * @param {Review} review
 * @param {Moment} moment
 */
export function swing(review, { change }) {
  const size = Math.abs(change);
  return `${change < 0 ? "−" : "+"}${review.measure === "chance" ? formatValue(review, size) : plural(Math.round(size), "point")}`;
}

/** @param {Review} review */
export function summary({ moments, complete }) {
  const mistakes = moments.filter(({ kind }) => kind === "mistake").length;
  const turns = moments.length - mistakes;
  const errors = mistakes ? `The coach found ${plural(mistakes, "costly choice")}` : "The coach found no clear mistake";
  const limit = complete ? "" : " It had no time to look at every choice.";
  return `${errors}${turns ? `, and ${plural(turns, "turn")} of luck` : ""}.${limit}`;
}
