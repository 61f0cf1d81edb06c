/** Drawings of weather cards and forecasts. */

import { icon, image } from "../../shell/art.js";
import { html, svg } from "../../shell/dom.js";
import { crestIcon, species } from "./species.js";

/** @import { Forecast, Legend, WeatherCard } from "../types.js" */

/** @type {(legend: Legend, card: WeatherCard) => string} */
export const weatherName = (legend, card) =>
  `${card.event} on ${card.species ? species(legend, card.species).name : "the forecast's species"}`;

/** @type {(legend: Legend, card: WeatherCard) => HTMLElement} */
export function weatherFace(legend, card) {
  return html(
    "span",
    { class: ["ringyo-weather-card", card.event], role: "img", "aria-label": weatherName(legend, card) },
    icon(`ringyo-${card.event}`),
    card.species ? crestIcon(species(legend, card.species)) : html("b", {}, "?"),
  );
}

/** @type {(legend: Legend, card: Forecast) => HTMLElement} */
export function forecastCard(legend, { species: letter, slide }) {
  const kind = species(legend, letter);
  return html(
    "span",
    { class: "ringyo-forecast", role: "img", "aria-label": `Forecast: ${kind.name}, floods slide ${slide}` },
    html("span", {}, crestIcon(kind), html("span", { class: "word" }, kind.name)),
    html("span", { class: slide }, icon("ringyo-flood"), icon("ringyo-arrow"), html("span", { class: "word" }, slide)),
  );
}

/** The back of a card. Its pattern has over a hundred shapes, so it is drawn as one image. */
export function cardBack() {
  const frame = { class: "icon", viewBox: "0 0 1 1", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true };
  return svg("svg", frame, image("ringyo-card-back", { width: 1, height: 1 }));
}
