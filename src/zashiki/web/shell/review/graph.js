/** The review's graph. The stepper's slider lies over it, transparent, and takes the touch, mouse and key input. */

import { html, svg } from "../dom.js";
import { allMoments, formatValue } from "./findings.js";

/** @param {import("./findings.js").Review} review */
function range({ measure, curve }) {
  if (measure === "chance") return [0, 1];
  const values = [...curve.map(({ value }) => value), ...(measure === "margin" ? [0] : [])];
  return [10 * Math.floor(Math.min(...values) / 10 - 0.1), 10 * Math.ceil(Math.max(...values) / 10 + 0.1)];
}

/**
 * A moment's marker. The kinds differ in shape as well as in colour.
 * @param {import("./findings.js").Moment} moment
 * @param {object} [style]
 */
export function mark({ kind }, style) {
  return html("span", { class: ["moment-mark", kind], style, "aria-hidden": true });
}

/**
 * @param {import("./findings.js").Review} review With at least one point.
 * @param {(at: number) => number} xOf How far across the graph a move of the game lies, from 0 to 100.
 */
export function plot(review, xOf) {
  const { curve } = review;
  const [low, high] = range(review);
  /** @param {number} value */
  const yOf = (value) => 100 - (100 * (value - low)) / (high - low);
  const midline = yOf({ chance: 0.5, score: (low + high) / 2, margin: 0 }[review.measure]);
  const points = curve.map(({ at, value }) => `${xOf(at)} ${yOf(value)}`);
  const line = `M${points.join("L")}`;
  return [
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      svg("path", { class: "area", d: `${line}V100H${xOf(curve[0].at)}z` }),
      svg("path", { class: "midline", d: `M0 ${midline}H100` }),
      svg("path", { class: "line", d: line }),
      svg("path", { class: "points", d: points.map((point) => `M${point}h0`).join("") }),
    ),
    html(
      "span",
      { class: "axis", "aria-hidden": true },
      [high, low].map((value) => html("span", {}, formatValue(review, value))),
    ),
    // A moment is measured apart from the line, so its mark stands on the graph's edge.
    allMoments(review).map((moment) => mark(moment, { left: `${xOf(moment.at)}%` })),
  ].flat();
}
