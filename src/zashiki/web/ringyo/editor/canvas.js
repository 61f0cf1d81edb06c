/** The map to paint on: the province, and a ring of free hexes around it. */

import { use } from "../../shell/art.js";
import { html, svg } from "../../shell/dom.js";
import { keyOf } from "../../shell/table/shortcuts.js";
import { ground, labels, thing } from "../province/area.js";
import { HEXAGON, mapGeometry, moveTo } from "../province/geometry.js";
import { areaWords } from "../words.js";
import { legendOf } from "./goods.js";
import { nameOf, SITE, span } from "./map.js";
import { strokeListeners } from "./stroke.js";

/** @import {Ref} from "../../editor/ref.js" */
/** @import {Cell} from "./map.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{row: number, column: number}} Spot */
/** @typedef {(spots: Spot[], how: {brushName?: string, stroke?: string}) => void} Paint A stroke is one step of undo. */

/** From a hex's centre to a corner, in the map's units. */
const HEX_RADIUS = 58;

/** @type {(cells: Cell[], parity: number) => Spot[]} A hex lies wherever row + column has that parity. */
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

/** @type {(board: Ref, cells: Cell[], paint: Paint) => HTMLElement} */
export function canvas(board, cells, paint) {
  const { scratch, settings } = board.editor;
  const legend = legendOf(board);
  // Nothing may move under the pointer, so the canvas never shrinks, and grows only between strokes.
  if (!settings.stroke || !scratch.extent) {
    scratch.extent = [...new Map([...(scratch.extent ?? []), ...cells].map((cell) => [spotKey(cell), cell])).values()];
  }
  const [first = { row: 0, column: 0 }] = scratch.extent;
  const spots = spotsAround(scratch.extent, first.row + first.column);
  const map = mapGeometry(spots.map((spot) => ({ ...spot, name: spotKey(spot) })));
  const centres = spots.map((spot) => map.at(spotKey(spot)));

  /** @param {Point} point */
  function spotAt({ x, y }) {
    const distances = centres.map((centre) => Math.hypot(centre.x - x, centre.y - y));
    const nearest = Math.min(...distances);
    return nearest <= HEX_RADIUS ? spots[distances.indexOf(nearest)] : undefined;
  }

  /** @param {Spot} spot */
  function hexagon(spot) {
    const key = spotKey(spot);
    const cell = cells.find((each) => spotKey(each) === key);
    const area = cell && areaOf(cell, cells);
    /** @param {string} [brushName] */
    const press = (brushName) => {
      scratch.cursor = key;
      paint([spot], { brushName });
    };
    return svg(
      "g",
      {
        class: ["area", !area && "free"],
        transform: moveTo(map.at(key)),
        role: "button",
        tabindex: key === (scratch.cursor ?? spotKey(cells[0] ?? spots[0])) ? 0 : -1,
        "data-key": key,
        // A screen reader clicks with no pointer.
        onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && press(),
        onkeydown: (/** @type {KeyboardEvent} */ event) => typeOn(event, board, press),
      },
      svg("title", {}, area ? areaWords(legend, area) : `Free place, ${describeFreeHex(spot, cells)}`),
      area
        ? [ground(legend, area), thing(legend, area), labels(legend, area)]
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
        "data-repeat": true,
        ...strokeListeners(board.editor, spotAt, paint),
      },
      use("ringyo-mountain", { x: x - width * 0.2, y, width: width * 1.4, height: height + 90 }),
      spots.map(hexagon),
    ),
  );
}

/** @param {Spot} spot It has no hyphen, since `mapGeometry` would read that as a junction of several areas. */
export const spotKey = ({ row, column }) => `hex ${row},${column}`.replaceAll("-", "−");

/** @type {(spot: Spot, cells: Cell[]) => string} */
function describeFreeHex({ row, column }, cells) {
  const near = cells.find(
    (cell) => Math.abs(cell.row - row) <= 1 && Math.abs(cell.row - row) + Math.abs(cell.column - column) === 2,
  );
  if (!near) return "touching nothing";
  const level = row === near.row ? "" : row < near.row ? "above and " : "below and ";
  return `${level}${column < near.column ? "left" : "right"} of ${nameOf(near, cells)}`;
}

/** @type {(pack: any, event: KeyboardEvent) => string | undefined} */
export function brushForKey(pack, event) {
  const key = keyOf(event).toUpperCase();
  if (key === "DELETE" || key === "BACKSPACE") return "erase";
  return key === SITE || key in pack.species ? key : undefined;
}

/** @type {(event: KeyboardEvent, board: Ref, press: (brushName?: string) => void) => void} */
function typeOn(event, board, press) {
  const brushName = brushForKey(board.pack, event);
  if (event.ctrlKey || event.metaKey || event.altKey || !(brushName || ["Enter", " "].includes(event.key))) return;
  event.preventDefault();
  press(brushName);
}
