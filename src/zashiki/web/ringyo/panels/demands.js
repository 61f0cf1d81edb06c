/** The shogun's demands: tiles with rivals, or the solo board with its links. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { midSentence } from "../../shell/names.js";
import { listed } from "../../shell/words.js";
import { goodsRow, honor } from "../pieces/goods.js";
import { cell, linkedTo, roads } from "../pieces/solo-board.js";
import { cardBack } from "../pieces/weather.js";
import { contestKey, contestMarks, contestWords } from "./contest.js";
import { card, group, pane, seatToken } from "./controls.js";
import { tally } from "./favors.js";

/** @import { Scene, Solo } from "../types.js" */

/** @param {Scene} scene */
export function demands(scene) {
  const { solo } = scene.view;
  const tiles = scene.view.demands.map((_, index) => tile(scene, index + 1));
  const board = solo ? group("route", links(solo), centre(scene, solo), tiles) : group("demand-tiles", tiles);
  const topic = solo ? "solo" : "demands";
  return pane(scene, { name: "demands", title: "Shogun’s demands", topic, aside: contestKey(scene) }, board);
}

const samurai = () => html("span", { class: "samurai" }, icon("ringyo-yellow"));

/** @type {(scene: Scene, place: number) => HTMLElement} */
function tile(scene, place) {
  const { view, pack, legend, names } = scene;
  const { solo } = view;
  const { demand, spots, claims } = view.demands[place - 1];
  const style = solo ? cell(place) : undefined;
  const remark = solo ? placeWords(scene, solo, place) : contestWords(scene, demand ?? 0);
  if (!demand) {
    const look = { class: ["tile face-down"], style, label: `A face-down demand. ${remark}` };
    return card(scene, `hidden ${place}`, look, cardBack());
  }
  const key = `demand ${demand}`;
  const closed = solo?.closed.includes(place) || claims.length >= spots.length;
  const latest = view.history.findLast(({ events }) => events[0].kind === "demand")?.events[0].data.demand === demand;
  const worth = spots.map((hp, spot) =>
    spot < claims.length ? `${hp} taken by ${midSentence(names[claims[spot]])}` : `${hp}`,
  );
  const label = `${scene.captions[key]} Spots: ${worth.join(", ") || "none"}.${closed ? " Closed." : ""} ${remark}`;
  const spotMarks = spots.map((hp, spot) => {
    if (spot === claims.length && !closed) return html("span", { class: "spot first" }, honor(hp));
    if (spot >= claims.length) return html("span", { class: "spot" }, hp);
    return solo ? html("span", { class: "spot taken" }, icon("shell-check")) : seatToken(claims[spot]);
  });
  return card(
    scene,
    key,
    { class: ["tile", closed && "closed", latest && !solo && "latest"], style, label },
    html("span", { class: "title one-line" }, pack.demands[demand - 1].name),
    goodsRow(legend, pack.demands[demand - 1].cost),
    html("span", { class: "spots" }, spotMarks, closed && icon("shell-lock"), contestMarks(scene, demand)),
    solo?.samurai === place && samurai(),
  );
}

/** @type {(scene: Scene, solo: Solo, place: number) => string} A place's links, for screen readers. */
function placeWords({ view, pack }, solo, place) {
  const names = linkedTo(solo.links, place).map((end) => {
    const demand = view.demands[end - 1]?.demand;
    return end === 0 ? "the centre" : demand ? pack.demands[demand - 1].name : "a face-down demand";
  });
  const ring = place === 0 ? "The centre" : place > 4 ? "Outer" : "Inner";
  return `${ring}, linked to ${listed(names) || "nothing"}.${solo.samurai === place ? " Your samurai is here." : ""}`;
}

/** @type {(scene: Scene, solo: Solo) => HTMLElement} */
function centre(scene, solo) {
  const key = solo.goal ? `goal ${solo.goal}` : "score";
  const goal = solo.goal ? scene.pack.goals[solo.goal - 1] : null;
  const label = `Goal: ${goal?.name ?? "none left"}. ${placeWords(scene, solo, 0)}`;
  return card(
    scene,
    key,
    { class: ["tile centre"], style: cell(0), label },
    icon("ringyo-goal"),
    html("span", { class: "title one-line" }, goal?.name ?? "No goal left"),
    goal && tally(scene, key),
    solo.samurai === 0 && samurai(),
  );
}

/** @param {Solo} solo */
function links(solo) {
  const { samurai, open } = solo;
  return roads(solo.links, (one, other) => [one, other].includes(samurai) && open.includes(one + other - samurai));
}
