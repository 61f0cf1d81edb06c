/** The structure board and its bonuses. */

import { icon } from "../../shell/art.js";
import { html, svg } from "../../shell/dom.js";
import { isPossible, offerFor } from "../move/proposal.js";
import { goodsRow, honor } from "../pieces/goods.js";
import { boardName, card, group, pane } from "./controls.js";

/** @import { Scene, Structure } from "../types.js" */

/** @param {Scene} scene */
export function structures(scene) {
  const all = scene.pack.structures;
  // A pack may leave gaps in its numbering, and the bottom row is the first.
  const columns = [...new Set(all.map(({ column }) => column))].sort((one, other) => one - other);
  const rows = [...new Set(all.map(({ row }) => row))].sort((one, other) => other - one);
  const cells = all.map(({ row, column }) => ({ x: columns.indexOf(column), y: rows.indexOf(row) }));
  const plans = all.map((structure, index) => structureCard(scene, structure, index + 1, cells[index]));
  const bonuses = scene.pack.structure_bonuses.map(({ needs, reward }, index) => {
    const earned = scene.shown.bonuses.includes(index + 1);
    const key = `bonus ${index + 1}`;
    const squares = cells.map(({ x, y }, cell) => {
      const state = needs.includes(cell + 1) && (scene.shown.built.includes(cell + 1) ? "built" : "needed");
      return svg("rect", { x: x * 10 + 1, y: y * 10 + 1, width: 8, height: 8, class: state });
    });
    const look = {
      class: ["bonus", earned && "done"],
      label: `Bonus: ${scene.captions[key]}${earned ? " Earned." : ""}`,
    };
    const pattern = svg(
      "svg",
      { class: "pattern", viewBox: `0 0 ${columns.length * 10} ${rows.length * 10}` },
      squares,
    );
    return card(scene, key, look, pattern, goodsRow(scene.legend, reward), earned && icon("shell-check"));
  });
  const style = { "--rows": rows.length, "--columns": columns.length };
  const aside = boardName(scene.view.setup?.structure_board);
  const heading = { name: "build", title: "Structures", topic: "structures", aside, style };
  return pane(scene, heading, group("plans", plans), group("bonuses", bonuses));
}

/** @type {(scene: Scene, number: number) => boolean} Whether it can be built: on the chosen area, if any. */
export function canBuild(scene, number) {
  const acts = scene.acting && scene.choice.action === "build" && scene.guide.acts[scene.choice.area ?? ""];
  if (acts) return acts.some((act) => act.structure === number && isPossible(act));
  return offerFor(scene, `structure ${number}`)?.why_not === "";
}

/** @type {(scene: Scene, structure: Structure, number: number, cell: {x: number, y: number}) => HTMLElement} */
function structureCard(scene, { kind, hp, logs }, number, { x, y }) {
  const key = `structure ${number}`;
  const built = scene.shown.built.includes(number);
  const locked = !built && !scene.shown.unlocked.includes(number);
  return card(
    scene,
    key,
    {
      class: ["plan", built && "done", locked && "locked"],
      style: { "grid-area": `${y + 1} / ${x + 1}` },
      label: `${scene.captions[key]}${built ? " Built." : locked ? " Locked." : ""}`,
      ready: canBuild(scene, number),
    },
    html("span", { class: "top" }, icon(`ringyo-${kind}`), honor(hp)),
    built ? html("span", { class: "stamp" }, "Built") : goodsRow(scene.legend, { logs }),
    locked && html("span", { class: "corner" }, icon("shell-lock")),
  );
}
