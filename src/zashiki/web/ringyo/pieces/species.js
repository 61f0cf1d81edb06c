/** Drawings of a species: its crest, its trees and its logs. */

import { use } from "../../shell/art.js";
import { svg } from "../../shell/dom.js";

/** @import { Legend, Species } from "../types.js" */

export const ANY_WOOD = "*";

/**
 * A species' name and look. A draft may use a letter that the legend lacks, which is then drawn plainly.
 * @type {(legend: Legend, letter: string) => Species}
 */
export const species = (legend, letter) =>
  legend.species[letter] ?? { ...legend.species[ANY_WOOD], letter, name: letter, art: "tree" };

/**
 * A species' crest, `size` wide and centred on a point of an SVG. A species with no art of its own shows its letter.
 * @type {(kind: Species, x: number, y: number, size: number) => SVGElement}
 */
export function crest(kind, x, y, size) {
  if (kind.art === "tree") return svg("text", { x, y, class: "ringyo-letter", "font-size": size }, kind.letter);
  return use(`ringyo-${kind.art}-crest`, { x: x - size / 2, y: y - size / 2, width: size, height: size });
}

/** @param {Species} kind */
export function crestIcon(kind) {
  const attributes = { class: "icon ringyo-crest", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", { ...attributes, style: { "--species": kind.colour } }, crest(kind, 12, 12, 24));
}

/** @type {(legend: Legend, tree: string) => SVGElement} A tree such as "S3", for use in HTML. */
export function treeIcon(legend, tree) {
  const kind = species(legend, tree[0]);
  return svg("svg", { class: "icon", color: kind.colour, "aria-hidden": true }, use(`ringyo-${kind.art}-${tree[1]}`));
}

/** @type {(legend: Legend, log: string) => string} */
export const logName = (legend, log) => `${species(legend, log[0]).name} log of length ${log[1]}`;

/** @type {(legend: Legend, log: string) => SVGElement} A log such as "S3": its crest, then the log drawn to length. */
export function logIcon(legend, log) {
  const kind = species(legend, log[0]);
  const width = 16 * Number(log[1]) + 12;
  const style = { "--species": kind.colour, width: `${(width + 20) / 20}em` };
  return svg(
    "svg",
    { class: "ringyo-log", viewBox: `0 0 ${width + 20} 20`, role: "img", "aria-label": logName(legend, log), style },
    svg("g", { class: "ringyo-crest" }, crest(kind, 9.5, 10, 20)),
    use(`ringyo-log-${log[1]}`, { x: 20, width, height: 20, color: kind.colour }),
    svg("text", { x: 30, y: 10.5 }, log[1]),
  );
}
