/** What is drawn over the cards: completed tasks, progress towards a task, the last move and advice. */

import { svg } from "../../shell/dom.js";
import { boxOf } from "../move/placement.js";
import { CELL, SYMBOLS, tile } from "../pieces/face.js";

/** @import {Box, Cell, Holding, Placement, Progress, RivalMarks} from "../types.js" */

/**
 * The attributes of a rectangle over some cells.
 * @param {Box} box
 * @param {number} [margin]
 */
export function rectOf([left, top, width, height], margin = 0) {
  const [x, y] = [left * CELL - margin, top * CELL - margin];
  return { x, y, width: width * CELL + 2 * margin, height: height * CELL + 2 * margin, rx: 12 + margin };
}

/**
 * A path round the outside of some cells.
 * @param {Cell[]} cells
 */
function outline(cells) {
  const inside = new Set(cells.map(String));
  const edges = cells.flatMap(([x, y]) => {
    const [left, top] = [x * CELL, y * CELL];
    return [
      !inside.has(`${x},${y - 1}`) && `M${left} ${top}h${CELL}`,
      !inside.has(`${x},${y + 1}`) && `M${left} ${top + CELL}h${CELL}`,
      !inside.has(`${x - 1},${y}`) && `M${left} ${top}v${CELL}`,
      !inside.has(`${x + 1},${y}`) && `M${left + CELL} ${top}v${CELL}`,
    ];
  });
  return edges.filter(Boolean).join("");
}

/**
 * A path round a box.
 * @param {Box} box
 * @param {number} [margin]
 */
export function rectangle(box, margin) {
  const { x, y, width, height } = rectOf(box, margin);
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** @param {Cell[]} cells */
function squares(cells) {
  return cells.map(([x, y]) => rectangle([x, y, 1, 1])).join("");
}

/**
 * An outline round each task's symbols, with a badge of the task's number. It is gold unless it has another look.
 * @param {Holding[]} holdings
 * @param {(card: number) => "rival" | "contested" | null} lookOf
 */
export function completedTasks(holdings, lookOf) {
  const lit = holdings.filter(({ cells }) => cells.length);
  // Each outline is drawn only inside its cells, so that those of neighbouring tasks do not overlap.
  const outlines = lit.map(({ card, cells }) => {
    const [d, id] = [outline(cells), `ukiyo-inside-${card}`];
    const clip = svg("clipPath", { id }, svg("path", { d: squares(cells) }));
    const bands = ["edge", "gold"].map((name) => svg("path", { class: name, d, "clip-path": `url(#${id})` }));
    const group = { class: ["ukiyo-lit", lookOf(card)], "data-task": card, "data-key": card };
    return svg("g", group, clip, bands, svg("path", { class: "rim", d }));
  });
  const badges = lit.map(({ card, cells: [[x, y]] }, index) => {
    const sharing = lit.slice(0, index).filter(({ cells }) => String(cells[0]) === `${x},${y}`).length;
    return badge(card, x * CELL + 14 + 38 * sharing, y * CELL + 14, lookOf(card));
  });
  return [...outlines, ...badges];
}

/** @type {(card: number, x: number, y: number, look: string | null) => SVGElement} */
function badge(card, x, y, look) {
  const group = { class: ["ukiyo-lit-badge", look], transform: `translate(${x} ${y})`, "data-key": `badge ${card}` };
  return svg("g", group, svg("circle", { r: 18 }), svg("text", {}, card));
}

/**
 * A rival task that is one card away: dashes round the symbols that it has, a small copy of each that it lacks, and a
 * stroke through each that is in its way.
 * @param {RivalMarks} marks
 */
export function nearTask({ card, cells, wanted, spoiling }) {
  // Where symbols are in the way, they are the whole story.
  const shape = spoiling.length ? spoiling : [...cells, ...wanted.map(([x, y]) => /** @type {Cell} */ ([x, y]))];
  if (!shape.length) return null;
  const d = outline(shape);
  const [lastX, lastY] = shape.reduce((last, cell) => (cell[1] >= last[1] ? cell : last));
  const lacking = wanted.map(([x, y, letter]) => {
    const [cx, cy] = [x * CELL + 72, y * CELL + 28];
    return !spoiling.length && [svg("circle", { cx, cy, r: 23 }), tile(SYMBOLS[letter], cx, cy, 34)];
  });
  const strokes = svg("path", { d: spoiling.map(strokeThrough).join("") });
  const lines = ["edge", "dashes"].map((name) => svg("path", { class: name, d }));
  return [
    svg("g", { class: "ukiyo-near", "data-task": card, "data-key": "near" }, lines, strokes, lacking),
    badge(card, lastX * CELL + 14, lastY * CELL + 86, "near"),
  ];
}

/** @param {Cell} cell */
const strokeThrough = ([x, y]) => `M${x * CELL + 16} ${y * CELL + 84}l68-68`;

/**
 * Dims the whole room but for some cells.
 * @param {Cell[]} cells
 * @param {Box} room
 * @param {string} [look] An extra class.
 */
export function dimAllBut(cells, room, look) {
  const clear = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  return svg("path", { class: ["ukiyo-veil", look], d: `${rectangle(room, 6)}${squares(clear)}` });
}

/**
 * Dims all but the symbols that help or spoil a task, sketches those that it lacks, and outlines its place.
 * @param {Pick<Progress, "helping" | "spoiling" | "wanted" | "area">} progress
 * @param {Box} room
 */
export function progressMarks({ helping, spoiling, wanted, area }, room) {
  return [
    dimAllBut([...helping, ...spoiling], room),
    svg("path", { class: "ukiyo-area-tint", d: squares(area) }),
    svg("path", { class: "ukiyo-area", d: outline(area) }),
    svg("path", { class: "ukiyo-helping", d: outline(helping) }),
    spoiling.map((cell) => svg("path", { class: "ukiyo-forbidden", d: strokeThrough(cell) })),
    wanted.map(([x, y, letter]) => {
      const symbol = tile(SYMBOLS[letter], (x + 0.5) * CELL, (y + 0.5) * CELL, CELL * 0.58);
      return svg("g", { class: "ukiyo-wanted" }, svg("rect", rectOf([x, y, 1, 1], -6)), symbol);
    }),
  ];
}

/**
 * Brackets at the corners of the card placed last.
 * @param {Placement} placement
 */
export function lastMove(placement) {
  const { x, y, width, height } = rectOf(boxOf(placement), 1);
  const [right, bottom] = [x + width, y + height];
  const d = `M${x} ${y + 30}v-30h30M${right - 30} ${y}h30v30M${right} ${bottom - 30}v30h-30M${x + 30} ${bottom}h-30v-30`;
  return svg("g", { class: "ukiyo-last" }, svg("path", { class: "edge", d }), svg("path", { d }));
}

/**
 * A dashed frame with a tag round an advised card, and one of another colour round the card that was played instead.
 * @param {Placement} placement
 * @param {string} words
 * @param {Placement | null} [instead]
 */
export function adviceFrame(placement, words, instead) {
  const advised = framed(placement, words, false);
  const played = instead && framed(instead, "Played", true);
  return svg("g", { class: "ukiyo-advice" }, played?.border, advised.border, played?.tag, advised.tag);
}

/**
 * @param {Placement} placement
 * @param {string} words
 * @param {boolean} isSecond Its tag goes at the bottom, since two frames may coincide.
 */
function framed(placement, words, isSecond) {
  const frame = rectOf(boxOf(placement), 3);
  const [x, y, width] = [frame.x + frame.width / 2, frame.y + (isSecond ? frame.height : 0), 30 + 15 * words.length];
  const look = { class: isSecond && "second" };
  const pill = svg("rect", { class: "tag", x: x - width / 2, y: y - 18, width, height: 36, rx: 18 });
  return {
    border: svg("g", look, svg("rect", { ...frame, class: "edge" }), svg("rect", { ...frame, class: "dashes" })),
    tag: svg("g", look, pill, svg("text", { x, y }, words)),
  };
}

/**
 * A tick on the corner of the card being tried, which does the same as the Place button.
 * @param {Placement} placement
 * @param {() => void} place
 */
export function placeHandle(placement, place) {
  const { x, y, width, height } = rectOf(boxOf(placement));
  return svg(
    "g",
    {
      class: "ukiyo-handle",
      "data-key": "handle",
      "data-control": true,
      transform: `translate(${x + width - 6} ${y + height - 6})`,
      onpointerdown: (/** @type {Event} */ event) => event.stopPropagation(),
      // It may appear under the mouse between the two halves of a double click.
      onclick: (/** @type {MouseEvent} */ event) => event.detail === 1 && place(),
    },
    svg("title", {}, "Place"),
    svg("circle", { r: 27 }),
    svg("path", { d: "M-12 1-4 9 12-9" }),
  );
}
