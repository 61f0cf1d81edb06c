/** The forecast, the round's cards, the cards left and what the last weather did. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { midSentence } from "../../shell/names.js";
import { reducedMotion } from "../../shell/table/motion.js";
import { capital, listed } from "../../shell/words.js";
import { crestIcon, species } from "../pieces/species.js";
import { cardBack, forecastCard, weatherFace, weatherName } from "../pieces/weather.js";
import { lastWeather } from "../province/weather-replay.js";
import { effectWords } from "../words.js";
import { card, control, group, pane } from "./controls.js";

/** @import { CardPlayed } from "../province/weather-replay.js" */
/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export const forecastFace = ({ pack, legend, view, replay }) =>
  forecastCard(legend, pack.forecasts[(replay ?? view).forecast - 1]);

/** @param {Scene} scene */
export function weather(scene) {
  const { pack, legend, view, names, replay } = scene;
  const cards = view.weather.map((number, slot) => {
    const known = number ? pack.weather[number - 1] : null;
    const face = replay ? slot < replay.card.data.slot && replay.cards[slot].data : known;
    const seers = names.filter((_, seat) => seat !== view.seat && view.seats[seat].foreseen.includes(slot + 1));
    const seen = seers.length > 0 ? ` Foreseen by ${listed(seers.map(midSentence))}.` : "";
    const label = `Weather card ${slot + 1}: ${face ? weatherName(legend, face) : "face down"}.${seen}`;
    const picture = face ? weatherFace(legend, face) : cardBack();
    const corner = seen && html("span", { class: "corner" }, icon("ringyo-foresee"));
    return card(scene, `foresee ${slot + 1}`, { class: ["slot"], label, ready: false }, picture, corner);
  });
  const title = html("small", { class: "soft" }, "Forecast");
  const forecast = card(scene, "forecast", { class: ["forecast"] }, title, forecastFace(scene));
  const again = control("replay", { class: "ringyo-link" }, reducedMotion() ? "Last weather" : "Replay the last");
  const heading = {
    name: "weather",
    title: "Weather",
    topic: "weather",
    aside: lastWeather(view, scene.seat).length > 0 && again,
  };
  return pane(scene, heading, group("round", forecast, cards), cardsLeft(scene));
}

/** @param {Scene} scene */
function cardsLeft({ pack, legend, view }) {
  const left = view.weather_left.map((number) => pack.weather[number - 1]);
  const letters = [...Object.keys(pack.species), null];
  /** @param {string | null} letter */
  const heading = (letter) =>
    html(
      "th",
      { scope: "col" },
      letter ? crestIcon(species(legend, letter)) : html("span", { "aria-hidden": true }, "?"),
      html("span", { class: "word" }, letter ? pack.species[letter] : "forecast"),
    );
  /** @param {string} event */
  const row = (event) => {
    const counts = letters.map((letter) => left.filter((card) => card.event === event && card.species === letter));
    const cells = counts.map(({ length }) => html("td", {}, length || "–"));
    return html("tr", {}, html("th", { scope: "row" }, icon(`ringyo-${event}`), ` ${capital(event)}`), cells);
  };
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, html("th", { scope: "col" }, `${left.length} unseen`), letters.map(heading))),
    html("tbody", {}, row("rain"), row("flood")),
  );
}

/**
 * The last weather as a list, for those who would rather not watch it.
 * @param {Scene} scene
 */
export function weatherReport(scene) {
  const items = lastWeather(scene.view, scene.seat).map((played) =>
    html("li", {}, weatherFace(scene.legend, played.card.data), `${played.card.text} ${effectWords(played)}`),
  );
  return html("ol", { class: "ringyo-report" }, items);
}

/** @type {(scene: Scene, played: CardPlayed) => HTMLElement} It takes the move bar's place in a replay. */
export function weatherBanner(scene, played) {
  const { card, cards } = played;
  return html(
    "div",
    { class: "ringyo-weather-banner" },
    html("span", { class: "turning", "data-key": `card ${card.data.slot}` }, weatherFace(scene.legend, card.data)),
    html("p", {}, html("b", {}, `${card.data.slot} of ${cards.length} · ${card.text}`), effectWords(played)),
    control("skip", { class: "button small" }, "Skip"),
  );
}
