/** One area of a province: its ground, what stands on it, and its labels. */

import { use } from "../../shell/art.js";
import { svg } from "../../shell/dom.js";
import { crest, species } from "../pieces/species.js";
import { HEXAGON } from "./geometry.js";

/** @import { Area, Legend } from "../types.js" */

/** @type {(legend: Legend, area: Area) => SVGElement[]} */
export function ground(legend, area) {
  if (!area.species) return [svg("polygon", { class: "ground site", points: HEXAGON })];
  const style = { "--species": species(legend, area.species).colour };
  return [
    svg("polygon", { class: "bank", points: HEXAGON, transform: "translate(0 4)", style }),
    svg("polygon", { class: "ground", points: HEXAGON, style }),
  ];
}

/**
 * What stands on an area. Its key changes with it, so that a new one is animated.
 * @param {Legend} legend
 * @param {Pick<Area, "species" | "holds" | "height">} area
 * @param {string} [look] A class to add.
 */
export function thing(legend, { species: letter, holds, height }, look) {
  if (!holds || !letter) return null;
  const kind = species(legend, letter);
  const picture =
    holds === "tree"
      ? use(`ringyo-${kind.art}-${height}`, { x: -48, y: -64, width: 96, height: 96, color: kind.colour })
      : use(`ringyo-${holds}`, { x: -37, y: -50, width: 80, height: 80 });
  return svg("g", { class: ["thing", holds, look], "data-key": `${holds} ${height} ${look}` }, picture);
}

/** @type {(legend: Legend, area: Area, workerAtFoot?: boolean) => SVGElement} A worker at its foot moves the name aside. */
export function labels(legend, area, workerAtFoot = false) {
  if (!area.species) return svg("path", { class: "plus", d: "M-9 0h18M0-9v18" });
  const kind = species(legend, area.species);
  return svg(
    "g",
    { class: "labels", "aria-hidden": true, style: { "--species": kind.colour } },
    // A tree shows its species, unless that species has no art of its own.
    (area.holds !== "tree" || kind.art === "tree") &&
      (area.holds ? crest(kind, -34, -15, 21) : crest(kind, 0, -19, 24)),
    !area.holds && svg("text", { class: "kind", y: 7, ...(kind.name.length > 8 && SQUEEZED) }, kind.name.slice(0, 12)),
    svg("text", { class: "name", x: workerAtFoot ? -31 : 0, y: workerAtFoot ? 24 : 37 }, area.name),
    area.height > 0 && [
      svg("circle", { class: "height", cx: 33, cy: 0, r: 12 }),
      svg("text", { class: "height", x: 33, y: 0 }, area.height),
    ],
  );
}

const SQUEEZED = { textLength: 82, lengthAdjust: "spacingAndGlyphs" };
