/** The review's graph. The stepper's slider lies over it, transparent, and takes the touch, mouse and key input. */

import { html, svg } from "../dom.js";
import { formatValue } from "./findings.js";

/** @param {import("./findings.js").Review} review */
function range({ measure, curve }) {
  if (measure === "chance") return [0, 1];
  const values = [...curve.map(({ value }) => value), ...(measure === "margin" ? [0] : [])];
  return [10 * Math.floor(Math.min(...values) / 10 - 0.1), 10 * Math.ceil(Math.max(...values) / 10 + 0.1)];
}

/**
 * A moment's marker. Mistakes and luck differ in shape as well as in colour.
 * @param {import("./findings.js").Moment} moment
 * @param {object} [style]
 */
export function mark({ kind }, style) {
  return html("span", { class: ["moment-mark", kind], style, "aria-hidden": true });
}

/**
 * @param {import("./findings.js").Review} review
 * @param {(at: number) => number} xOf How far across the graph a move of the game lies, from 0 to 100.
 */
export function plot(review, xOf) {
  const { curve, moments } = review;
  if (curve.length === 0) return [];
  const [low, high] = range(review);
  /** @param {number} value */
  const yOf = (value) => 100 - (100 * (value - low)) / (high - low);
  const midline = yOf({ chance: 0.5, score: (low + high) / 2, margin: 0 }[review.measure]);
  /** @param {import("./findings.js").Moment} moment It is marked half way along the segment of the line that it caused. */
  const place = ({ kind, at }) => {
    const last = curve.findLastIndex((point) => point.at <= at);
    const [from, to] = (kind === "luck" ? [last - 1, last] : [last, last + 1]).map(
      (index) => curve[index] ?? curve[last],
    );
    return { left: `${(xOf(from.at) + xOf(to.at)) / 2}%`, top: `${yOf((from.value + to.value) / 2)}%` };
  };
  const line = `M0 ${yOf(curve[0].value)}${curve.map(({ at, value }) => `L${xOf(at)} ${yOf(value)}`).join("")}H100`;
  return [
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      svg("path", { class: "area", d: `${line}V100H0z` }),
      svg("path", { class: "midline", d: `M0 ${midline}H100` }),
      svg("path", { class: "line", d: line }),
    ),
    html(
      "span",
      { class: "axis", "aria-hidden": true },
      [high, low].map((value) => html("span", {}, formatValue(review, value))),
    ),
    moments.map((moment) => mark(moment, place(moment))),
  ].flat();
}
