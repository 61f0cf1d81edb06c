/** The whole table. The style sheets arrange these three columns for the size of the screen. */

import { html } from "../shell/dom.js";
import { council } from "./panels/council.js";
import { demands } from "./panels/demands.js";
import { dock } from "./panels/dock.js";
import { forestry } from "./panels/forestry.js";
import { seats } from "./panels/seats.js";
import { stores } from "./panels/stores.js";
import { structures } from "./panels/structures.js";
import { tabs } from "./panels/tabs.js";
import { weather } from "./panels/weather.js";
import { wishes } from "./panels/wishes.js";
import { province } from "./province/map.js";

/** @param {import("./types.js").Scene} scene */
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
