/** The whole table. The style sheets arrange these three columns to suit the size of the board. */

import { html } from "../../shell/dom.js";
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

/** @param {import("../types.js").Scene} scene */
export function layout(scene) {
  const bar = scene.replay ? weatherBanner(scene, scene.replay) : moveBar(scene);
  return html(
    "div",
    { class: ["ringyo-table", !scene.own && "visiting"], "data-phase": scene.view.phase, "data-pane": scene.pane, "data-plain": true },
    html("div", { class: "ringyo-column middle" }, province(scene), picks(scene), stores(scene), bar),
    tabs(scene),
    html("div", { class: "ringyo-column left" }, seats(scene), structures(scene), forestry(scene)),
    html("div", { class: "ringyo-column right" }, weather(scene), demands(scene), favorsAndGoals(scene)),
  );
}
