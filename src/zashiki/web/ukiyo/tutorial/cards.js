/** The tutorial has cards of its own, so that it stays true whatever the built-in packs become. */

/** @import {SymbolName} from "../types.js" */

/**
 * @param {SymbolName} symbol
 * @param {number} length
 * @param {"any" | "straight" | "diagonal"} [direction]
 */
export const line = (symbol, length, direction = "any") => ({ kind: "line", symbol, length, direction, times: 1 });

/** @type {(...rows: string[]) => object} */
export const shape = (...rows) => ({ kind: "shape", rows, mirror: true, times: 1 });

/** @type {[string, object][]} Faces and tasks, from card 1. */
const CARDS = [
  ["CCS ABB", line("acorn", 4)],
  ["SSA BCC", shape("SS", "SS")],
  ["AAB CSS", line("butterfly", 4)],
  ["AAC BSS", line("crane", 4, "diagonal")],
  ["CSC AAB", { kind: "count", symbol: "butterfly", at_most: 4 }],
  ["SCA SAC", shape("B.B", "...", "B.B")],
  ["CAS CBB", line("crane", 5, "straight")],
  ["SCA ACS", { kind: "group", symbol: "sakura", size: 8, times: 1 }],
  ["CSA CBB", shape(".B.", "BBB", ".B.")],
  ["BBS AAC", { kind: "every_line", symbol: "crane" }],
  ["ACA BSS", line("butterfly", 5, "diagonal")],
  ["SBB CCA", line("sakura", 6, "straight")],
  ["CCB ASB", shape("AA..", ".AA.", "..AA")],
  ["BBC SSA", shape("CCC", "CCC")],
  ["AAS CBB", shape("SSS", "S.S", "SSS")],
  ["BBA SCC", shape("AAA", "AAA", "AAA")],
];

export const NUMBERS = CARDS.map((_, index) => index + 1);

/**
 * @param {Record<number, string>} [faces] By card, in place of its own.
 * @param {Record<number, object>} [tasks]
 */
export function packWith(faces = {}, tasks = {}) {
  const cards = CARDS.map(([face, task], index) => {
    const number = index + 1;
    return { number, face: (faces[number] ?? face).split(" "), task: tasks[number] ?? task };
  });
  return { format: 1, game: "ukiyo", name: "Tutorial", cards };
}
