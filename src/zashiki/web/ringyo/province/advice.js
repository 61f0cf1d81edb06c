/** A hint, a lesson or a better move, drawn over the province. */

import { svg } from "../../shell/dom.js";
import { areaOf } from "../words.js";
import { moveTo } from "./geometry.js";
import { actionArt, centred, figure } from "./marks.js";

/** @import { Scene } from "../types.js" */
/** @import { MapGeometry } from "./geometry.js" */

/** @type {(scene: Scene) => string[]} The advised moves that act on an area of the province shown. */
export const advisedActs = ({ advice, own }) => (own && advice ? advice.moves.filter(areaOf) : []);

/** @type {(scene: Scene, map: MapGeometry) => SVGElement} Each worker, with lines to his numbered actions. */
export function adviceMarks(scene, map) {
  const areas = advisedActs(scene).map(areaOf);
  /** @type {Record<"lines" | "figures" | "steps", SVGElement[]>} */
  const { lines, figures, steps } = { lines: [], figures: [], steps: [] };
  let junction = scene.shown.placed.at(-1)?.junction;
  for (const move of (scene.own && scene.advice?.moves) || []) {
    const [verb, worker, at] = move.split(" ");
    const area = areaOf(move);
    if (verb === "place") {
      junction = at;
      figures.push(figure(worker, map.at(at), "advised"));
    } else if (area) {
      const here = areas.flatMap((other, order) => (other === area ? order : []));
      const shift = (here.indexOf(steps.length) - (here.length - 1) / 2) * Math.min(42, 76 / here.length);
      const spot = { x: map.at(area).x + shift, y: map.at(area).y - 6 };
      const from = junction && verb !== "land" && map.at(junction);
      if (from) lines.push(svg("line", { x1: from.x, y1: from.y, x2: spot.x, y2: spot.y }));
      steps.push(step(verb, spot, areas.length > 1 && steps.length + 1));
    }
  }
  return svg("g", { class: "advice" }, lines, figures, steps);
}

/** @type {(verb: string, at: import("./geometry.js").Point, number: number | false) => SVGElement} */
function step(verb, at, number) {
  return svg(
    "g",
    { class: "step", transform: moveTo(at) },
    svg("circle", { r: 22 }),
    centred(actionArt(verb), 0, 0, 35),
    number && [svg("circle", { class: "count", cx: -17, cy: -17, r: 12 }), svg("text", { x: -17, y: -17 }, number)],
  );
}
