/** The small pictures that components are made of: species, logs, workers, rewards and costs. */

import { icon, use } from "../shell/art.js";
import { html, svg } from "../shell/dom.js";

/** @import { Goods, Pack } from "./types.js" */

/** @type {Record<string, string>} */
const DRAWN = { sugi: "#2c6a4d", hinoki: "#6b7a16", matsu: "#2b5a85", keyaki: "#b5481c" };
export const ANY_WOOD = "*";
const SPARE_COLOURS = ["#77508c", "#a03d62", "#7a5233", "#1f7076", "#5d5f66", "#8a6a10"];

/**
 * A species' name and look. One that we have no picture of gets a plain tree, its own colour and its letter.
 * @param {Pack} pack
 * @param {string} letter
 */
export function species(pack, letter) {
  if (letter === ANY_WOOD) return { letter, name: "any", art: "any", colour: "#6a5540" };
  const name = pack.species[letter];
  const drawn = Object.hasOwn(DRAWN, name.toLowerCase()) ? name.toLowerCase() : null;
  const spare = SPARE_COLOURS[Object.keys(pack.species).indexOf(letter) % SPARE_COLOURS.length];
  return { letter, name, art: drawn ?? "tree", colour: drawn ? DRAWN[drawn] : spare };
}

/** @typedef {ReturnType<typeof species>} Species */

/**
 * A species' crest, `size` wide, centred on a point of an SVG.
 * @param {Species} kind
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function crest(kind, x, y, size) {
  if (kind.art === "tree") return svg("text", { x, y, class: "ringyo-letter", "font-size": size }, kind.letter);
  return use(`ringyo-${kind.art}-crest`, { x: x - size / 2, y: y - size / 2, width: size, height: size });
}

/** @param {Species} kind */
export function crestIcon(kind) {
  const attributes = { class: "icon ringyo-crest", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", { ...attributes, style: { "--species": kind.colour } }, crest(kind, 12, 12, 24));
}

/**
 * A tree such as "S3", for use in HTML.
 * @param {Pack} pack
 * @param {string} tree
 */
export function treeIcon(pack, tree) {
  const kind = species(pack, tree[0]);
  return svg("svg", { class: "icon", color: kind.colour, "aria-hidden": true }, use(`ringyo-${kind.art}-${tree[1]}`));
}

/** @type {(pack: Pack, log: string) => string} */
export const logName = (pack, log) => `${species(pack, log[0]).name} log of length ${log[1]}`;

/**
 * A log such as "S3", drawn to length behind its crest.
 * @param {Pack} pack
 * @param {string} log
 */
export function logIcon(pack, log) {
  const kind = species(pack, log[0]);
  const width = 16 * Number(log[1]) + 12;
  return svg(
    "svg",
    {
      class: "ringyo-log",
      viewBox: `0 0 ${width + 20} 20`,
      role: "img",
      "aria-label": logName(pack, log),
      style: { "--species": kind.colour, width: `${(width + 20) / 20}em` },
    },
    svg("g", { class: "ringyo-crest" }, crest(kind, 9.5, 10, 20)),
    use(`ringyo-log-${log[1]}`, { x: 20, width, height: 20, color: kind.colour }),
    svg("text", { x: 30, y: 10.5 }, log[1]),
  );
}

/**
 * A number of something, beside its picture.
 * @param {string} what A symbol, without its prefix.
 * @param {number | string} count
 * @param {string} [label]
 */
export function amount(what, count, label = what) {
  return html("span", { class: "ringyo-amount" }, html("b", {}, count), icon(`ringyo-${what}`, label));
}

/** @param {number | string} points */
export const honor = (points) => amount("honor", points, "honor points");

/**
 * A reward or a cost.
 * @param {Pack} pack
 * @param {Goods | null | undefined} goods
 * @returns {HTMLElement}
 */
export function goodsRow(pack, goods) {
  const { logs = [], one_of: options = [], hp, ...counts } = goods ?? {};
  const either = options.map((option, index) => [index > 0 && html("i", {}, "or"), goodsRow(pack, option)]);
  return html(
    "span",
    { class: "ringyo-goods" },
    logs.map((log) => logIcon(pack, log)),
    Object.entries(counts).map(
      ([what, count]) => count > 0 && amount(what === "samurai" ? "yellow" : what, count, what),
    ),
    hp ? honor(hp) : null,
    options.length > 0 && html("span", { class: "ringyo-goods either" }, either),
  );
}

/**
 * The face of a weather card.
 * @param {Pack} pack
 * @param {{event: string, species?: string | null}} card
 */
export function weatherFace(pack, card) {
  return html(
    "span",
    { class: ["ringyo-weather-card", card.event], role: "img", "aria-label": weatherName(pack, card) },
    icon(`ringyo-${card.event}`),
    card.species ? crestIcon(species(pack, card.species)) : html("b", {}, "?"),
  );
}

/** @type {(pack: Pack, card: {event: string, species?: string | null}) => string} */
export const weatherName = (pack, card) =>
  `${card.event} on ${card.species ? pack.species[card.species] : "the forecast's species"}`;

/** @type {(pack: Pack, card: Pack["forecasts"][number]) => HTMLElement} */
export function forecastCard(pack, { species: letter, slide }) {
  return html(
    "span",
    { class: "ringyo-forecast", role: "img", "aria-label": `Forecast: ${pack.species[letter]}, floods slide ${slide}` },
    html("span", {}, crestIcon(species(pack, letter)), html("span", { class: "word" }, pack.species[letter])),
    html("span", { class: slide }, icon("ringyo-flood"), icon("ringyo-arrow"), html("span", { class: "word" }, slide)),
  );
}
