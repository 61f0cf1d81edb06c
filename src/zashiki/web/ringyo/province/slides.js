/** Flood tokens sliding down the province, in the replay of a weather card. */

import { use } from "../../shell/art.js";
import { svg } from "../../shell/dom.js";
import { thing } from "./area.js";
import { moveTo } from "./geometry.js";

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
    return [
      svg("g", { transform: moveTo(end) }, thing(legend, { species, holds: destroyed, height }, "destroyed")),
      svg(
        "g",
        { transform: moveTo(start) },
        svg("g", { class: "wave", style }, use("ringyo-flood", { x: -37, y: -50, width: 80, height: 80 })),
      ),
    ];
  });
  return svg("g", { "data-key": `card ${card.data.slot}` }, waves);
}
