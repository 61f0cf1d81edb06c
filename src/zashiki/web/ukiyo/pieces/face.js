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

/** @type {Record<string, string>} The other letters of a task's picture. */
export const SIGNS = { X: "any one symbol", O: "a hole", "#": "a cell of the place" };

/**
 * One of the `SYMBOLS` or `SIGNS`, placed as for `tile`.
 * @type {(letter: string, x: number, y: number, size?: number) => SVGElement}
 */
export function letterTile(letter, x, y, size = CELL) {
  if (letter in SYMBOLS) return tile(SYMBOLS[letter], x, y, size);
  const square = { x: -46, y: -46, width: 92, height: 92, rx: 9 };
  const quarters = Object.values(SYMBOLS).map((symbol, turn) =>
    svg("path", { d: "M0 0V-46H-37q-9 0-9 9V0z", transform: `rotate(${90 * turn})`, fill: `var(--ukiyo-${symbol})` }),
  );
  const look = { X: "same", O: "hole" }[letter] ?? "marked";
  return svg(
    "g",
    { class: `ukiyo-sign ${look}`, transform: `translate(${x} ${y}) scale(${size / CELL})` },
    look === "same" && quarters,
    svg("rect", square),
    look === "same" && svg("path", { class: "query", d: "M-15-14c0-20 30-20 30-1C15-2 0-3 0 10M0 27v1" }),
  );
}

/** @param {string} letter */
export const letterPicture = (letter) =>
  svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, letterTile(letter, 0, 0));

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
