/** The whole table. The style sheets arrange these three columns to suit the size of the board. */

import { html } from "../../shell/dom.js";
import { hasPanel } from "../move/lesson.js";
import { province } from "../province/map.js";
import { demands } from "./demands.js";
import { favorsAndGoals } from "./favors.js";
import { forestry } from "./forestry.js";
import { moveBar } from "./move-bar.js";
import { picks } from "./picks.js";
import { seats } from "./seats.js";
import { stores } from "./stores.js";
import { structures } from "./structures.js";
import { tabs } from "./tabs.js";
import { weather, weatherBanner } from "./weather.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function layout(scene) {
  const bar = scene.replay ? weatherBanner(scene, scene.replay) : moveBar(scene);
  /** @param {Record<string, (scene: Scene) => HTMLElement>} panels By the names that lessons know them by. */
  const drawn = (panels) => Object.entries(panels).map(([name, draw]) => hasPanel(scene, name) && draw(scene));
  const { own, view, pane, lesson } = scene;
  const look = ["ringyo-table", !own && "visiting", lesson && "teaching"];
  return html(
    "div",
    { class: look, "data-phase": view.phase, "data-pane": pane, "data-plain": true },
    html("div", { class: "ringyo-column middle" }, drawn({ province, edo: picks, stores }), bar),
    tabs(scene),
    html("div", { class: "ringyo-column left" }, drawn({ scores: seats, build: structures, forestry })),
    html("div", { class: "ringyo-column right" }, drawn({ weather, demands, favors: favorsAndGoals })),
  );
}
