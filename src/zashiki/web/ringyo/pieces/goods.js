/** Drawings of rewards and costs. The legend says which kinds of goods there are, and how each looks. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { logIcon } from "./species.js";

/** @import { Goods, Legend } from "../types.js" */

/**
 * A number beside a picture.
 * @param {string} art A symbol's id, without "ringyo-".
 * @param {number | string} count
 * @param {string} [label]
 */
export function amount(art, count, label = art) {
  return html("span", { class: "ringyo-amount" }, html("b", {}, count), icon(`ringyo-${art}`, label));
}

/** @param {number | string} points */
export const honor = (points) => amount("honor", points, "honor points");

/** @type {(legend: Legend, goods: Goods | null | undefined) => HTMLElement} A reward or a cost. */
export function goodsRow(legend, goods) {
  const { logs = [], one_of: options = [] } = goods ?? {};
  const either = options.map((option, index) => [index > 0 && html("i", {}, "or"), goodsRow(legend, option)]);
  return html(
    "span",
    { class: "ringyo-goods" },
    logs.map((log) => logIcon(legend, log)),
    legend.goods.map(({ kind, art, name }) => goods?.[kind] > 0 && amount(art, goods?.[kind], name)),
    options.length > 0 && html("span", { class: "ringyo-goods either" }, either),
  );
}
