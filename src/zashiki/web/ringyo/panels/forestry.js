/** The forestry track. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { isPossible } from "../move/proposal.js";
import { goodsRow, honor } from "../pieces/goods.js";
import { treeIcon } from "../pieces/species.js";
import { boardName, card, group, pane } from "./controls.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export const canStudy = ({ acting, guide }) =>
  acting && Object.values(guide.acts).some((acts) => acts.some((act) => act.action === "study" && isPossible(act)));

/** @param {Scene} scene */
export function forestry(scene) {
  const { pack, legend, shown, captions } = scene;
  const steps = pack.forestry.map(({ tree, reward, scores_height: height }, index) => {
    const key = `step ${index + 1}`;
    const [reached, next] = [index < shown.studied, index === shown.studied];
    const label = `Step ${index + 1}: ${captions[key]}${reached ? " Reached." : next ? " Next." : ""}`;
    return card(
      scene,
      key,
      { class: ["study", reached && "done", next && "next"], label, ready: next && canStudy(scene) },
      html("span", { class: "marker" }, reached ? icon("shell-check") : index + 1),
      treeIcon(legend, tree),
      html("span", { class: "wanted" }, `${pack.species[tree[0]]} `, html("b", {}, tree[1])),
      goodsRow(legend, reward),
      height && html("span", { class: "earns" }, honor("+1"), `each ${height}${height < 5 ? "+" : ""} tall`),
    );
  });
  const aside = boardName(scene.view.setup?.forestry_track);
  return pane(scene, { name: "forestry", title: "Forestry track", topic: "forestry", aside }, group("steps", steps));
}
