/** Drawing symbols and card faces. */

import { image, use } from "../../shell/art.js";
import { drawnOnce, svg } from "../../shell/dom.js";

/** @import {SymbolName} from "../types.js" */

/** The side of one cell, in SVG units. */
export const CELL = 100;

/** @type {Record<string, SymbolName>} As the pack format fixes them. A test holds this to `pack/symbols.py`. */
export const SYMBOLS = { C: "crane", S: "sakura", A: "acorn", B: "butterfly" };

/**
 * A symbol on its own tint.
 * @param {SymbolName} symbol
 * @param {number} x Of its centre.
 * @param {number} y
 * @param {number} [size]
 */
export function tile(symbol, x, y, size = CELL) {
  return svg(
    "g",
    { class: `ukiyo-tile ${symbol}`, transform: `translate(${x} ${y}) scale(${size / CELL})` },
    svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 9, fill: `var(--ukiyo-${symbol})` }),
    image(`ukiyo-${symbol}`, { x: -41, y: -41, width: 82, height: 82 }),
  );
}

/** @param {SymbolName} symbol */
export const symbolPicture = (symbol) =>
  svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, tile(symbol, 0, 0));

/**
 * A card's face about the origin. It turns by the `--angle` it inherits, while its symbols stay upright.
 * @param {string[]} rows
 */
export const face = (rows) => drawnOnce(rows.join(" "), () => drawFace(rows));

/** @param {string[]} rows */
function drawFace(rows) {
  const step = CELL - 3;
  const tiles = rows.map((row, y) =>
    [...row].map(
      (letter, x) => letter in SYMBOLS && tile(SYMBOLS[letter], (x - 1) * step, (y - 0.5) * (step - 1), step),
    ),
  );
  const paper = svg("rect", { class: "ukiyo-paper", x: -150, y: -100, width: 300, height: 200, rx: 12 });
  return svg("g", { class: "ukiyo-face" }, paper, tiles);
}

/**
 * A face as a picture of its own.
 * @param {string[] | null} rows Null shows the back.
 */
export function cardPicture(rows) {
  return svg(
    "svg",
    { class: "ukiyo-card-picture", viewBox: "-153 -103 306 206", "aria-hidden": true },
    rows ? face(rows) : use("ukiyo-back", { x: -150, y: -100, width: 300, height: 200 }),
  );
}
