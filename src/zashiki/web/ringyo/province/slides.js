/** Flood tokens sliding down the province, in the replay of a weather card. */

import { svg } from "../../shell/dom.js";
import { thing } from "./area.js";
import { moveTo } from "./geometry.js";
import { centred } from "./marks.js";

/** @import { CardPlayed } from "./weather-replay.js" */
/** @import { Scene } from "../types.js" */
/** @import { MapGeometry } from "./geometry.js" */

/** @type {(scene: Scene, map: MapGeometry, played: CardPlayed) => SVGElement} */
export function slideMarks({ legend }, map, { card, slides, areas }) {
  const waves = slides.map(({ from, to, destroyed, height }) => {
    const start = map.at(from);
    // A token that is lost slides a little way and fades.
    const end = to ? map.at(to) : { x: start.x + (card.data.slide === "left" ? -35 : 35), y: start.y + 60 };
    const species = areas.find(({ name }) => name === to)?.species ?? null;
    const style = { "--run-x": `${end.x - start.x}px`, "--run-y": `${end.y - start.y}px` };
    const victim = thing(legend, { species, holds: destroyed, height }, "destroyed");
    const wave = svg("g", { class: "wave", style }, centred("ringyo-flood", 3, -10, 80));
    return [svg("g", { transform: moveTo(end) }, victim), svg("g", { transform: moveTo(start) }, wave)];
  });
  return svg("g", { "data-key": `card ${card.data.slot}` }, waves);
}
