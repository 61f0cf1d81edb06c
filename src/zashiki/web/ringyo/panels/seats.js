/** The scores so far: against the solo target, or of every seat in turn order. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { hasPanel } from "../move/lesson.js";
import { honor } from "../pieces/goods.js";
import { thumbnail } from "../province/map.js";
import { stock, stockWords } from "./contest.js";
import { card, control, seatToken } from "./controls.js";
import { forecastFace } from "./weather.js";

/** @import { Scene, Solo } from "../types.js" */

/** @param {Scene} scene */
export function seats(scene) {
  const { view } = scene;
  return html(
    "section",
    { class: "ringyo-seats", "aria-label": "Scores" },
    view.solo ? soloScore(scene, view.solo) : view.order.map((seat) => seatButton(scene, seat)),
    hasPanel(scene, "weather") &&
      control("forecast-button", { class: "ringyo-card forecast-button" }, forecastFace(scene)),
  );
}

/** @type {(scene: Scene, solo: Solo) => HTMLElement} */
function soloScore(scene, { target }) {
  const { total } = scene.shown.score;
  return card(
    scene,
    "score",
    { class: ["score"], label: `${total} honor points. The target to beat is now ${target}.` },
    honor(total),
    html("span", { class: "meter", style: { "--part": Math.min(total / (target + 1), 1) } }),
    html("span", {}, html("span", { class: "soft" }, "target "), html("b", {}, target)),
  );
}

/** @type {(scene: Scene, seat: number) => HTMLElement} */
function seatButton({ view, names, legend, seat: watched }, seat) {
  const { score, areas, finished } = view.seats[seat];
  const moving = view.to_move.includes(seat);
  const points = `${score.total} honor points${score.favors === null ? " without favors" : ""}`;
  const rival = seat !== view.seat;
  const goods = rival ? `, ${stockWords(legend, view.seats[seat])}` : "";
  const label = `${names[seat]}: ${points}${goods}${moving ? ", to move" : ""}. Show the province.`;
  const tick = finished && view.phase !== "gift" && icon("shell-check");
  return control(
    `seat ${seat}`,
    { class: ["ringyo-card seat", moving && "moving", rival && "rival"], "aria-pressed": seat === watched, label },
    thumbnail(legend, areas),
    html(
      "span",
      { class: "head" },
      html("span", { class: "who one-line" }, names[seat]),
      html("span", { class: "standing" }, seatToken(seat), honor(score.total), tick),
    ),
    rival && stock(legend, view.seats[seat]),
  );
}
