/** What rivals have, and which demands they could take with it. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { listed } from "../../shell/words.js";
import { amount } from "../pieces/goods.js";
import { crestIcon, species } from "../pieces/species.js";
import { logsWords } from "../words.js";

/** @import { Legend, Seat, Situation } from "../types.js" */

/** @type {(situation: Situation, demand: number) => number[]} In turn order, which is the order of claiming. */
const contenders = ({ view, guide }, demand) => view.order.filter((seat) => guide.rivals_afford[seat].includes(demand));

/** @type {(situation: Situation, demand: number) => string} A sentence, or "" if no rival can afford it. */
export function contestWords(situation, demand) {
  const names = contenders(situation, demand).map((seat) => situation.names[seat]);
  return names.length > 0 ? `${listed(names)} can afford it.` : "";
}

/** @param {number} seat Round and hollow, where the banner of a spot taken is square and filled. */
const ring = (seat) =>
  html("span", { class: "ringyo-ring", style: { "--seat": `var(--seat-${seat})` } }, icon(`ringyo-seat-${seat}`));

/** @type {(situation: Situation, demand: number) => HTMLElement | false} */
export function contestMarks(situation, demand) {
  const seats = contenders(situation, demand);
  return seats.length > 0 && html("span", { class: "contenders" }, seats.map(ring));
}

/** @param {Situation} situation Says what the rings mean, while there are any. */
export function contestKey({ view, guide }) {
  const example = view.order.find((seat) => guide.rivals_afford[seat].length > 0);
  const key = { class: "ringyo-contest-key soft", "aria-hidden": true };
  return example !== undefined && html("small", key, ring(example), "can afford");
}

/** @type {(legend: Legend, seat: Seat) => string} */
export const stockWords = (legend, { rice, logs }) => `${rice} rice, ${logsWords(legend, logs) || "no logs"}`;

/** @type {(legend: Legend, seat: Seat) => HTMLElement} Its rice, and the length of all its logs of each species. */
export function stock(legend, { rice, logs }) {
  const wood = [...new Set(logs.map(([letter]) => letter))].map((letter) => {
    const length = logs.reduce((sum, log) => sum + (log[0] === letter ? Number(log[1]) : 0), 0);
    return html("span", { class: "ringyo-amount" }, html("b", {}, length), crestIcon(species(legend, letter)));
  });
  return html("span", { class: "stock" }, amount("rice", rice), wood);
}
