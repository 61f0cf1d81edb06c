/** On a small screen, the way to each part of the table. A dot marks one where something can be done. */

import { html } from "../../shell/dom.js";
import { tool } from "../controls.js";
import { offerFor } from "../proposal.js";
import { canStudy } from "./forestry.js";
import { canBuild } from "./structures.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function tabs(scene) {
  const { view, shown, advice } = scene;
  /** @param {string} item */
  const playable = (item) => Boolean(offerFor(scene, item)?.moves.length);
  /** @type {[name: string, picture: string, label: string, ready: boolean, advised?: RegExp][]} */
  const panes = [
    ["province", "plant", "Province", false],
    ["build", "fortress", "Build", shown.unlocked.some((number) => canBuild(scene, number))],
    ["forestry", "study", "Forestry", canStudy(scene)],
    ["demands", "demand", "Demands", view.demands.some(({ demand }) => playable(`demand ${demand}`)), /^demand/],
    ["wishes", view.solo ? "goal" : "favor", view.solo ? "Goals" : "Favors", playable("goal"), /^(goal|favor)/],
    ["weather", "rain", "Weather", false, /^foresee/],
  ];
  return html(
    "nav",
    { class: "ringyo-tabs", "aria-label": "Parts of the table", "data-arrows": true },
    panes.map(([name, picture, label, ready, advised]) =>
      tool(`pane ${name}`, `ringyo-${picture}`, label, {
        class: [ready && "ready", advice?.moves.some((move) => advised?.test(move)) && "advised"],
        "aria-current": scene.pane === name,
        "aria-label": ready ? `${label}: something is available` : null,
      }),
    ),
  );
}
