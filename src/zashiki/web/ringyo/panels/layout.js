/** The whole table. The style sheets arrange these three columns for the size of the screen. */

import { html } from "../../shell/dom.js";
import { province } from "../province/map.js";
import { demands } from "./demands.js";
import { wishes } from "./favors.js";
import { forestry } from "./forestry.js";
import { dock } from "./move-bar.js";
import { council } from "./picks.js";
import { seats } from "./seats.js";
import { stores } from "./stores.js";
import { structures } from "./structures.js";
import { tabs } from "./tabs.js";
import { weather } from "./weather.js";

/** @param {import("../types.js").Scene} scene */
export function layout(scene) {
  return html(
    "div",
    { class: ["ringyo-table", !scene.own && "visiting"], "data-phase": scene.view.phase },
    html("div", { class: "third middle" }, province(scene), council(scene), stores(scene), dock(scene)),
    tabs(scene),
    html("div", { class: "third left" }, seats(scene), structures(scene), forestry(scene)),
    html("div", { class: "third right" }, weather(scene), demands(scene), wishes(scene)),
  );
}
