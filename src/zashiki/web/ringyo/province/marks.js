/** What lies over the areas: workers, flood risk and the move proposed. */

import { use } from "../../shell/art.js";
import { svg } from "../../shell/dom.js";
import { thing } from "./area.js";
import { moveTo } from "./geometry.js";

/** @import { Scene } from "../types.js" */
/** @import { Point, MapGeometry } from "./geometry.js" */

/** @param {string} action */
export const actionArt = (action) => `ringyo-${action === "paddy" ? "make-paddy" : action}`;

/** @type {(id: string, x: number, y: number, size: number) => SVGElement} */
export const centred = (id, x, y, size) => use(id, { x: x - size / 2, y: y - size / 2, width: size, height: size });

/** @type {(worker: string, at: Point, look: string, count?: number) => SVGElement} */
export function figure(worker, at, look, count = 0) {
  return svg(
    "g",
    { class: ["worker", look], style: { translate: `${at.x}px ${at.y}px` } },
    svg("circle", { r: 21 }),
    centred(`ringyo-${worker}`, 0, -3, 42),
    count > 0 && [svg("circle", { class: "count", cx: 18, cy: 14, r: 10 }), svg("text", { x: 18, y: 14 }, count)],
  );
}

/** @type {(scene: Scene, map: MapGeometry) => SVGElement} */
export function workers({ shown, proposal }, map) {
  const figures = shown.placed.map(({ worker, junction }, index) => {
    const actions = index === shown.placed.length - 1 ? shown.actions_left : 0;
    const at = actions && proposal?.assignment?.source === "moved" ? proposal.stand?.junction : junction;
    return figure(worker, map.at(at ?? junction), actions ? "working" : "spent", actions);
  });
  return svg("g", {}, figures);
}

/** @type {(scene: Scene, map: MapGeometry) => SVGElement} The extra rice to build, to the left of each row that has any. */
export function rowCosts({ shown }, map) {
  const firsts = shown.areas.filter((area, index) => area.row_cost && area.row !== shown.areas[index - 1]?.row);
  const tags = firsts.map((area) => {
    const { x, y } = map.at(area.name);
    if (x - 140 <= map.box.x) {
      return svg(
        "g",
        { class: "tag", transform: moveTo({ x: x - 65, y }) },
        svg("rect", { x: -15, y: -33, width: 30, height: 66, rx: 13 }),
        centred("ringyo-build", 0, -20, 20),
        svg("text", {}, `+${area.row_cost}`),
        centred("ringyo-rice", 0, 20, 20),
      );
    }
    return svg(
      "g",
      { class: "tag", transform: moveTo({ x: x - 88, y }) },
      svg("rect", { x: -54, y: -13, width: 84, height: 26, rx: 13 }),
      centred("ringyo-build", -37, 0, 22),
      svg("text", { x: -11 }, `+${area.row_cost}`),
      centred("ringyo-rice", 14, 0, 22),
    );
  });
  return svg("g", { class: "row-costs", "aria-hidden": true }, tags);
}

/** @type {(from: Point, to: Point) => SVGElement} An arrow across the edge between two areas. */
function slideArrow(from, to) {
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const middle = moveTo({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  const transform = `${middle} rotate(${angle})`;
  return svg("path", { class: "slide-arrow", d: "M-15-4h13v-7l15 11l-15 11v-7h-13z", transform });
}

/** @type {(scene: Scene, map: MapGeometry) => SVGElement} The risk to whatever could be lost, and to the chosen area. */
export function floodRisks({ own, guide, shown, choice }, map) {
  const marks = shown.areas.map(({ name, holds }) => {
    const risk = own ? guide.risks[name] : undefined;
    const chosen = choice.area === name;
    if (!risk || !(chosen || (holds && holds !== "flood"))) return null;
    const high = risk.percent >= 10;
    const chain = high || chosen ? risk.chain.map(map.at) : [];
    const { x, y } = map.at(name);
    const arrows = chain.slice(1).map((to, index) => slideArrow(chain[index], to));
    const tag = svg(
      "g",
      { class: "tag", transform: moveTo(holds === "tree" ? { x: x - 2, y: y - 27 } : { x: x - 21, y: y + 14 }) },
      svg("rect", { x: -27, y: -10, width: 42 + 6 * String(risk.percent).length, height: 20, rx: 10 }),
      centred("ringyo-flood", -17, -1, 20),
      svg("text", { x: 1 + 3 * String(risk.percent).length }, `${risk.percent}%`),
    );
    return svg("g", { class: ["risk", high && "high"] }, arrows, tag);
  });
  return svg("g", {}, marks);
}

/** @type {(scene: Scene) => string | null} What the move proposed would put on the chosen area, if anything. */
export function proposedThing({ proposal, pack }) {
  const act = proposal?.moves.length ? proposal.act : undefined;
  if (act?.structure) return pack.structures[act.structure - 1].kind;
  return { plant: "tree", paddy: "paddy" }[act?.action ?? ""] ?? null;
}

/** @type {(scene: Scene, map: MapGeometry) => SVGElement} */
export function proposalMarks(scene, map) {
  const { proposal, choice, shown, legend } = scene;
  if (!proposal?.moves.length) return svg("g");
  const { assignment, stand } = proposal;
  const area = shown.areas.find(({ name }) => name === choice.area);
  const ghost = area && thing(legend, { ...area, holds: proposedThing(scene), height: 1 }, "ghost");
  const tick = svg(
    "g",
    { class: "tick" },
    svg("circle", { cx: 24, cy: -26, r: 14 }),
    centred("shell-check", 24, -26, 20),
  );
  const newcomer = stand && assignment?.source === "new" && figure(assignment.worker, map.at(stand.junction), "ghost");
  return svg("g", {}, area && svg("g", { transform: moveTo(map.at(area.name)) }, ghost, tick), newcomer);
}
