/** On a small screen, the way to each part of the table. A dot marks one where something can be done. */

import { html } from "../../shell/dom.js";
import { paneOf } from "../move/choice.js";
import { hasPanel } from "../move/lesson.js";
import { isPlayable } from "../move/proposal.js";
import { tool } from "./controls.js";
import { canStudy } from "./forestry.js";
import { canBuild } from "./structures.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function tabs(scene) {
  const { view, shown, advice } = scene;
  /** @type {[name: string, picture: string, label: string, ready: boolean][]} */
  const panes = [
    ["province", "plant", "Province", false],
    ["build", "fortress", "Build", shown.unlocked.some((number) => canBuild(scene, number))],
    ["forestry", "study", "Forestry", canStudy(scene)],
    ["demands", "demand", "Demands", view.demands.some(({ demand }) => isPlayable(scene, `demand ${demand}`))],
    ["favors", view.solo ? "goal" : "favor", view.solo ? "Goals" : "Favors", isPlayable(scene, "goal")],
    ["weather", "rain", "Weather", false],
  ];
  const advisedPanes = advice?.moves.flatMap((move) =>
    move === "done" || paneOf(move) === scene.pane ? [] : paneOf(move),
  );
  const present = panes.filter(([name]) => hasPanel(scene, name));
  if (present.length === 1) return null;
  const buttons = present.map(([name, picture, label, ready]) =>
    tool(`pane ${name}`, `ringyo-${picture}`, label, {
      class: [ready && "ready", advisedPanes?.includes(name) && "advised"],
      "aria-current": scene.pane === name,
      label: ready && `${label}: something is available`,
    }),
  );
  return html("nav", { class: "ringyo-tabs", "aria-label": "Parts of the table", "data-arrows": true }, buttons);
}
