/**
 * Converts a province between the pack's format and a list of cells.
 * Each cell carries its own starting token, since painting renames areas.
 */

import { LETTERS } from "./goods.js";

/**
 * @typedef {{map: string, row_costs?: number[], start?: Record<string, string>}} Board
 * @typedef {{row: number, column: number, letter: string, start?: string}} Cell Neighbours in a row are 2 columns apart.
 * @typedef {{cells: Cell[], costs: Record<number, number>}} Painting
 */

export const SITE = "+";

/** @type {(pack: any) => Board[]} */
export const boardsOf = (pack) => pack.setup?.provinces ?? pack.provinces ?? [pack.province];

/** @param {string} map */
export const rowsOf = (map) => map.split("\n").filter((line) => line.trim());

/** @type {(cells: {row: number, column: number}[], axis: "row" | "column") => [number, number]} */
export function span(cells, axis) {
  const along = cells.map((cell) => cell[axis]);
  return along.length ? [Math.min(...along), Math.max(...along)] : [0, 0];
}

/** @type {(cell: Cell, cells: Cell[]) => string} */
export function nameOf({ row, column }, cells) {
  const before = cells.filter((other) => other.row === row && other.column < column);
  return `${LETTERS[row - span(cells, "row")[0]] ?? "?"}${before.length + 1}`;
}

/** @type {(board: Board) => Painting} */
export function readBoard({ map, row_costs = [], start = {} }) {
  const cells = rowsOf(map).flatMap((line, row) =>
    [...line].flatMap((letter, column) => (letter === " " ? [] : { row, column, letter })),
  );
  return { cells: cells.map((cell) => ({ ...cell, start: start[nameOf(cell, cells)] })), costs: { ...row_costs } };
}

/** @type {(painting: Painting) => Board | null} Null if a row in the middle is empty, which the format cannot express. */
export function writeBoard({ cells, costs }) {
  const [[top, bottom], [left]] = [span(cells, "row"), span(cells, "column")];
  const rows = Array.from({ length: cells.length && bottom - top + 1 }, (_, index) => top + index);
  const lines = rows.map((row) => {
    const own = cells.filter((cell) => cell.row === row).sort((one, other) => one.column - other.column);
    return own.reduce((line, { column, letter }) => line.padEnd(column - left) + letter, "");
  });
  if (lines.includes("")) return null;
  const row_costs = rows.map((row) => costs[row] ?? 0);
  return {
    map: lines.map((line) => `${line}\n`).join(""),
    row_costs: row_costs.slice(0, row_costs.findLastIndex(Boolean) + 1),
    start: Object.fromEntries(cells.flatMap((cell) => (cell.start ? [[nameOf(cell, cells), cell.start]] : []))),
  };
}
