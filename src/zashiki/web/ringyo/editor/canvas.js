/** The map to paint on: the province, and a ring of free hexes around it. */

import { use } from "../../shell/art.js";
import { html, svg } from "../../shell/dom.js";
import { ground, labels, thing } from "../province/area.js";
import { HEXAGON, moveTo, survey } from "../province/geometry.js";
import { areaWords } from "../words.js";
import { legendOf } from "./goods.js";
import { nameOf, SITE, span } from "./map.js";

/** @import {Ref} from "../../editor/ref.js" */
/** @import {Cell} from "./map.js" */
/** @typedef {{row: number, column: number}} Spot */

/** @type {(cells: Cell[], parity: number) => Spot[]} */
function spotsAround(cells, parity) {
  const [[top, bottom], [left, right]] = [span(cells, "row"), span(cells, "column")];
  const spots = [];
  for (let row = top - 1; row <= bottom + 1; row++) {
    for (let column = left - 2; column <= right + 2; column++) {
      if ((row + column + parity) % 2 === 0) spots.push({ row, column });
    }
  }
  return spots;
}

/** @type {(cell: Cell, cells: Cell[]) => import("../types.js").Area} */
function areaOf(cell, cells) {
  const [holds = null, height = 0] = cell.start?.split(" ") ?? [];
  const species = cell.letter === SITE ? null : cell.letter;
  return { ...cell, name: nameOf(cell, cells), row_cost: 0, species, holds, height: Number(height) };
}

/** @type {(board: Ref, cells: Cell[], paint: (spot: Spot, brush?: string) => void) => HTMLElement} */
export function canvas(board, cells, paint) {
  const { scratch } = board.editor;
  const pack = legendOf(board);
  // The canvas never shrinks while it is in use, so that erasing moves nothing under the pointer.
  scratch.extent = [...new Map([...(scratch.extent ?? []), ...cells].map((cell) => [keyOf(cell), cell])).values()];
  const [first = { row: 0, column: 0 }] = scratch.extent;
  const spots = spotsAround(scratch.extent, first.row + first.column);
  const map = survey(spots.map((spot) => ({ ...spot, name: keyOf(spot) })));
  const [[top, bottom], [left, right]] = [span(scratch.extent, "row"), span(scratch.extent, "column")];

  /** @param {Spot} spot */
  function hexagon(spot) {
    const key = keyOf(spot);
    const cell = cells.find((each) => keyOf(each) === key);
    const area = cell && areaOf(cell, cells);
    /** @param {string} [brush] */
    const press = (brush) => {
      scratch.cursor = key;
      paint(spot, brush);
    };
    // A drag stays inside, or the canvas would grow away from it without end.
    const inside = spot.row >= top && spot.row <= bottom && spot.column >= left && spot.column <= right;
    const drag = (/** @type {PointerEvent} */ event) =>
      inside && event.pointerType === "mouse" && event.buttons === 1 && press();
    return svg(
      "g",
      {
        class: ["area", !area && "free"],
        transform: moveTo(map.at(key)),
        role: "button",
        tabindex: key === (scratch.cursor ?? keyOf(cells[0] ?? spots[0])) ? 0 : -1,
        "data-key": key,
        onclick: () => press(),
        onpointerenter: drag,
        onpointerleave: drag,
        onkeydown: (/** @type {KeyboardEvent} */ event) => typeOn(event, board, press),
      },
      svg("title", {}, area ? areaWords(pack, area) : `Free place, ${describeFreeHex(spot, cells)}`),
      area
        ? [ground(pack, area), thing(pack, area), labels(pack, area)]
        : svg("polygon", { class: "ground", points: HEXAGON }),
      svg("polygon", { class: "rim", points: HEXAGON, transform: "scale(.93)" }),
    );
  }

  const { x, y, width, height } = map.box;
  return html(
    "div",
    { class: "ringyo-province", style: { "aspect-ratio": width / height } },
    svg("svg", { class: "sky", "aria-hidden": true }, use("ringyo-sky")),
    svg(
      "svg",
      {
        class: "ringyo-map",
        viewBox: `${x} ${y} ${width} ${height}`,
        role: "group",
        "aria-label": "Map",
        "data-arrows": true,
      },
      use("ringyo-mountain", { x: x - width * 0.2, y, width: width * 1.4, height: height + 90, class: "slope" }),
      spots.map(hexagon),
    ),
  );
}

/** @param {Spot} spot It has no hyphen, since `survey` would read that as a junction of several areas. */
export const keyOf = ({ row, column }) => `hex ${row},${column}`.replaceAll("-", "−");

/** @type {(spot: Spot, cells: Cell[]) => string} */
function describeFreeHex({ row, column }, cells) {
  const near = cells.find(
    (cell) => Math.abs(cell.row - row) <= 1 && Math.abs(cell.row - row) + Math.abs(cell.column - column) === 2,
  );
  if (!near) return "touching nothing";
  const level = row === near.row ? "" : row < near.row ? "above and " : "below and ";
  return `${level}${column < near.column ? "left" : "right"} of ${nameOf(near, cells)}`;
}

/** @type {(event: KeyboardEvent, board: Ref, press: (brush?: string) => void) => void} */
function typeOn(event, board, press) {
  const key = event.key.toUpperCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "ENTER" || key === " ") press();
  else if (key === "DELETE" || key === "BACKSPACE") press("erase");
  else if (key === SITE || key in board.pack.species) press(key);
  else return;
  event.preventDefault();
}
