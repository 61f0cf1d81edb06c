/** The forecast, the round's cards, the cards left and what the last weather did. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { reducedMotion } from "../../shell/motion.js";
import { capital } from "../../shell/words.js";
import { card, control, pane } from "../controls.js";
import { crestIcon, species, weatherFace, weatherName } from "../pieces.js";
import { moments } from "../storm.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function forecastFace({ pack, view }) {
  const { species: letter, slide } = pack.forecasts[view.forecast - 1];
  return html(
    "span",
    { class: "ringyo-forecast", role: "img", "aria-label": `Forecast: ${pack.species[letter]}, floods slide ${slide}` },
    html("span", {}, crestIcon(species(pack, letter)), html("span", { class: "word" }, pack.species[letter])),
    html("span", { class: slide }, icon("ringyo-flood"), icon("ringyo-arrow"), html("span", { class: "word" }, slide)),
  );
}

/** @param {Scene} scene */
export function weather(scene) {
  const { pack, view, names } = scene;
  const cards = view.weather.map((number, slot) => {
    const face = number ? pack.weather[number - 1] : null;
    const seers = names.filter((_, seat) => seat !== view.seat && view.seats[seat].foreseen.includes(slot + 1));
    const seen = seers.length > 0 ? ` Foreseen by ${seers.join(", ")}.` : "";
    return card(
      scene,
      `foresee ${slot + 1}`,
      {
        class: ["slot"],
        label: `Weather card ${slot + 1}: ${face ? weatherName(pack, face) : "face down"}.${seen}`,
        ready: false,
      },
      face ? weatherFace(pack, face) : icon("ringyo-card-back"),
      seen && html("span", { class: "corner" }, icon("ringyo-foresee")),
    );
  });
  const past = moments(view, scene.seat);
  const aside =
    past.length > 0 &&
    control("replay", { class: "ringyo-link" }, reducedMotion() ? "Last weather" : "Replay the last");
  return pane(
    scene,
    { name: "weather", title: "Weather", topic: "weather", aside },
    html(
      "div",
      { class: "round", "data-arrows": true },
      card(scene, "forecast", { class: ["forecast"] }, forecastFace(scene)),
      cards,
    ),
    cardsLeft(scene),
  );
}

/** @param {Scene} scene */
function cardsLeft({ pack, view }) {
  const left = view.weather_left.map((number) => pack.weather[number - 1]);
  const letters = [...Object.keys(pack.species), null];
  /** @param {string | null} letter */
  const heading = (letter) =>
    html(
      "th",
      { scope: "col" },
      letter ? crestIcon(species(pack, letter)) : html("span", { "aria-hidden": true }, "?"),
      html("span", { class: "word" }, letter ? pack.species[letter] : "forecast"),
    );
  /** @param {string} event */
  const row = (event) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, icon(`ringyo-${event}`), ` ${capital(event)}`),
      letters.map((letter) =>
        html("td", {}, left.filter((card) => card.event === event && card.species === letter).length || "–"),
      ),
    );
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
export function weatherReport({ view, seat, pack }) {
  const items = moments(view, seat).map(({ card, effect }) =>
    html(
      "li",
      {},
      weatherFace(pack, card.data),
      `${card.text} ${effect ? `${capital(effect.text)}.` : "Nothing changed here."}`,
    ),
  );
  return html("ol", { class: "ringyo-report" }, items);
}
