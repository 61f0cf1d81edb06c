/** Favors in hand and, in solo, the goals: what each asks, and how near the province is. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { plural } from "../../shell/words.js";
import { honor } from "../pieces/goods.js";
import { card, group, pane } from "./controls.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function favorsAndGoals(scene) {
  const { view, pack, shown } = scene;
  const { solo } = view;
  const scoring = !solo || pack.rules.solo_favors_score;
  const goals = [solo?.goal, solo?.next_goal].map(
    (number, index) =>
      number &&
      conditionCard(scene, `goal ${number}`, pack.goals[number - 1], html("i", {}, index ? "next" : "active")),
  );
  const favors = (shown.favors ?? []).map((number) => {
    const favor = pack.favors[number - 1];
    if (scoring) return conditionCard(scene, `favor ${number}`, favor, honor(favor.hp));
    const look = { class: ["spare"], label: `Favor “${favor.name}”: discards the goal.`, ready: false };
    return card(scene, `favor ${number}`, look, icon("ringyo-favor"), html("span", {}, favor.name));
  });
  const secret = shown.favors === null && `${plural(shown.favor_count, "favor")}, face down.`;
  const remark = solo ? `${solo.goals_scored} scored · ${solo.goals_left} left` : "the best three that hold score";
  const [title, topic] = solo ? ["Goals and favors", "goals"] : ["Favors", "favors"];
  const hand = group(
    "hand",
    goals,
    favors.length ? favors : html("p", { class: "soft" }, secret || "No favors in hand."),
  );
  return pane(scene, { name: "favors", title, topic, aside: html("span", { class: "soft" }, remark) }, hand);
}

/** @type {(scene: Scene, key: string, item: {name: string}, remark: Child) => HTMLElement} */
function conditionCard(scene, key, { name }, remark) {
  const isFavor = key.startsWith("favor");
  return card(
    scene,
    key,
    { class: ["condition"], ready: isFavor ? false : undefined },
    icon(isFavor ? "ringyo-favor" : "ringyo-goal"),
    html("span", { class: "text" }, html("span", {}, html("b", {}, name), " ", remark), scene.captions[key]),
    tally(scene, key),
  );
}

/** @type {(scene: Scene, key: string) => HTMLElement} As in "2/3", or a tick. */
export function tally({ guide }, key) {
  const { holds, text } = guide.progress[key];
  return html("span", { class: ["ringyo-tally", holds && "holds"] }, holds ? [icon("shell-check"), "met"] : text);
}
