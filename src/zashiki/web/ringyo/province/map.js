/** A province on its mountainside, with its areas and junctions as controls. */

import { use } from "../../shell/art.js";
import { html, svg } from "../../shell/dom.js";
import { possessive } from "../../shell/names.js";
import { isPossible } from "../move/proposal.js";
import { boardName } from "../panels/controls.js";
import { areaOf, areaWords, between } from "../words.js";
import { adviceMarks, advisedActs } from "./advice.js";
import { ground, labels, thing } from "./area.js";
import { HEXAGON, mapGeometry, moveTo } from "./geometry.js";
import { floodRisks, proposalMarks, proposedThing, rowCosts, workers } from "./marks.js";
import { slideMarks } from "./slides.js";
import { lastWeather } from "./weather-replay.js";

/** @import { Area, Legend, Scene } from "../types.js" */
/** @import { MapGeometry } from "./geometry.js" */

/** @param {Scene} scene */
export function province(scene) {
  const { shown, replay, names, seat, own } = scene;
  const map = mapGeometry(shown.areas);
  const { x, y, width, height } = map.box;
  // A broader mountain lies behind a broader top row.
  const foot = width * 1.4 + 220 * (shown.areas.filter(({ row }) => row === 0).length - 1);
  const latest = replay?.changed ?? latestAreas(scene);
  const areas = (replay?.areas ?? shown.areas).map((area) => drawArea(scene, map, area, latest.includes(area.name)));
  const advising = !replay && advisedActs(scene).length > 0;
  const marks = replay
    ? slideMarks(scene, map, replay)
    : [floodRisks(scene, map), workers(scene, map), adviceMarks(scene, map), proposalMarks(scene, map)];
  return html(
    "section",
    {
      class: ["ringyo-province", scene.pane === "province" && "current", replay?.card.data.event],
      "aria-label": own ? "Your province" : `${possessive(names[seat])} province`,
    },
    svg("svg", { class: "sky", "aria-hidden": true, "data-key": "cancel" }, use("ringyo-sky")),
    boardName(scene.view.setup?.province),
    svg(
      "svg",
      { class: ["ringyo-map", advising && "advising"], viewBox: `${x} ${y} ${width} ${height}` },
      use("ringyo-mountain", { x: x + (width - foot) / 2, y: y - 62, width: foot, height: height + 150 }),
      rowCosts(scene, map),
      oneTabStop(scene, "Areas", areas),
      oneTabStop(scene, "Junctions", replay ? [] : junctions(scene, map)),
      svg("g", { class: "marks", "aria-hidden": true }, marks),
    ),
  );
}

/**
 * A rival's province at a glance.
 * @param {Legend} legend
 * @param {Area[]} areas
 */
export function thumbnail(legend, areas) {
  const map = mapGeometry(areas);
  return svg(
    "svg",
    { class: "ringyo-map thumbnail", viewBox: Object.values(map.box).join(" "), "aria-hidden": true },
    areas.map((area) => svg("g", { transform: moveTo(map.at(area.name)) }, ground(legend, area), thing(legend, area))),
  );
}

/** @type {(scene: Scene, label: string, controls: SVGElement[]) => SVGElement} Tab reaches one control, and arrows the rest. */
function oneTabStop({ cursor }, label, controls) {
  (controls.find(({ dataset }) => dataset.key === cursor) ?? controls[0])?.setAttribute("tabindex", "0");
  return svg("g", { role: "group", "aria-label": label, "data-arrows": true }, controls);
}

/**
 * The attributes that make an area or a junction a control. Each of its `states` that holds becomes a class.
 * @type {(map: MapGeometry, kind: string, name: string, chosen: string | undefined, states: object) => object}
 */
const asControl = (map, kind, name, chosen, states) => ({
  class: [kind, ...Object.entries(states).map(([state, holds]) => holds && state)],
  transform: moveTo(map.at(name)),
  role: "button",
  tabindex: -1,
  "data-key": `${kind} ${name}`,
  "aria-pressed": name === chosen,
});

/** @type {(scene: Scene, map: MapGeometry, area: Area, latest: boolean) => SVGElement} */
function drawArea(scene, map, area, latest) {
  const { legend, choice, guide, own, replay } = scene;
  const risk = own && !replay && area.holds !== "flood" && guide.risks[area.name];
  const invited = !replay && isInvited(scene, area.name);
  const struck = replay?.slides.some(({ to }) => to === area.name);
  const advised = !replay && advisedActs(scene).some((move) => areaOf(move) === area.name);
  const replaced = !replay && choice.area === area.name && proposedThing(scene) !== null;
  const notes = [risk && `${risk.percent}% flood risk`, invited && "marked", latest && "just changed"];
  return svg(
    "g",
    asControl(map, "area", area.name, choice.area, { invited, latest, struck, advised, replaced }),
    svg("title", {}, [areaWords(legend, area), ...notes].filter(Boolean).join(", ")),
    ground(legend, area),
    svg("polygon", { class: "rim", points: HEXAGON, transform: "scale(.93)" }),
    svg("g", {}, thing(legend, area)),
    labels(legend, area, !replay && scene.shown.placed.some(({ junction }) => map.isAtFoot(junction, area.name))),
  );
}

/** @type {(scene: Scene, area: string) => boolean} Whether the move being chosen could go on there. */
function isInvited({ acting, choice, guide, shown, view }, area) {
  if (!acting) return false;
  if (shown.tile) return view.legal_moves.includes(`land ${area}`);
  if (choice.area || choice.junction) return false;
  if (!choice.structure) return shown.reach.includes(area);
  return Boolean(guide.acts[area]?.some((act) => act.structure === choice.structure && isPossible(act)));
}

/** @type {(scene: Scene) => string[]} The areas that this province's last move, or the weather since, has changed. */
function latestAreas({ view, seat }) {
  const weather = lastWeather(view, seat);
  if (weather.length) return weather.flatMap(({ changed }) => changed);
  const events = view.history.flatMap((step) => (step.seat === seat ? step.events : []));
  return [events.findLast(({ data }) => data.area)?.data.area];
}

/** @type {(scene: Scene, map: MapGeometry) => SVGElement[]} */
function junctions({ acting, guide, choice, proposal, shown }, map) {
  const serving = proposal?.assignments?.flatMap(({ stands }) => stands.map(({ junction }) => junction)) ?? [];
  const free = acting && !shown.tile ? Object.keys(guide.atJunction) : [];
  // While an area is chosen, the other junctions would only be in the way of the finger.
  const offered = choice.area ? free.filter((junction) => serving.includes(junction)) : free;
  const states = { invited: choice.area ?? choice.worker };
  return offered.map((junction) => {
    const attributes = asControl(map, "junction", junction, proposal?.stand?.junction, states);
    const circles = [svg("circle", { class: "target", r: 20 }), svg("circle", { class: "dot", r: 7 })];
    return svg("g", { ...attributes, "aria-label": `Junction ${between(junction)}` }, circles);
  });
}
