/** What the player must pick from: Edo's gifts and diplomats, or the options of a reward. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { midSentence } from "../../shell/names.js";
import { offerFor } from "../move/proposal.js";
import { amount, goodsRow } from "../pieces/goods.js";
import { card, group, seatToken } from "./controls.js";

/** @import { Scene } from "../types.js" */

const SOLO_REACH = ["diplomat 5–6", "diplomat 3–6", "any diplomat"];

/** @param {Scene} scene */
export function picks(scene) {
  const { view, replay, pane, shown } = scene;
  const choosing = shown.choice.length > 0;
  const hidden = replay !== null || !(choosing || ["diplomat", "gift"].includes(view.phase));
  const [label, content] = choosing ? ["Choice of rewards", options(scene)] : ["Edo", edo(scene)];
  return html(
    "section",
    { class: ["ringyo-picks", pane === "province" && "current"], "aria-label": label, hidden },
    content,
  );
}

/** @param {Scene} scene */
function options(scene) {
  const cards = scene.shown.choice.map((gain, index) => {
    const key = `choose ${index + 1}`;
    const look = { class: ["gift option"], label: offerFor(scene, key)?.text };
    return card(scene, key, look, html("small", {}, index ? "or" : "either"), goodsRow(scene.legend, gain));
  });
  return group("gifts", cards);
}

/** @param {Scene} scene */
function edo(scene) {
  const { view } = scene;
  const gifts = view.gifts.map((_, slot) => gift(scene, slot));
  const diplomats = [1, 2, 3, 4, 5, 6].map((value) => diplomat(scene, value));
  return [group("gifts", gifts), view.phase === "diplomat" ? group("diplomats", diplomats) : !view.solo && bids(scene)];
}

/** @type {(scene: Scene) => HTMLElement} The diplomats revealed, in the order in which they choose. */
function bids({ view, names }) {
  const items = view.order.map((seat) =>
    html(
      "li",
      { "aria-current": view.to_move.includes(seat) },
      seatToken(seat),
      html("span", { class: "visually-hidden" }, names[seat]),
      amount("diplomat", view.seats[seat].bid ?? ""),
    ),
  );
  return html("ol", { class: "bids", "aria-label": "Diplomats sent" }, items);
}

/** @type {(scene: Scene, slot: number) => HTMLElement} */
function gift(scene, slot) {
  const { view, pack, legend, names } = scene;
  const { gift: number, taken_by: taker } = view.gifts[slot];
  const key = `gift ${number}`;
  const remark = taker === null ? view.solo && SOLO_REACH[slot] : `taken by ${midSentence(names[taker])}`;
  const closed = taker !== null || Boolean(offerFor(scene, key)?.why_not);
  return card(
    scene,
    key,
    { class: ["gift", closed && "closed"], label: `Gift: ${scene.captions[key]}${remark ? ` (${remark})` : ""}` },
    html("span", { class: "title one-line" }, pack.gifts[number - 1].name),
    goodsRow(legend, pack.gifts[number - 1].reward),
    view.solo && html("small", {}, remark),
    taker !== null && html("span", { class: "corner" }, seatToken(taker)),
  );
}

/** @type {(scene: Scene, value: number) => HTMLElement} */
function diplomat(scene, value) {
  const used = !scene.shown.diplomats.includes(value);
  const sent = scene.shown.bid === value;
  const label = `Diplomat ${value}.${used ? " Used." : sent ? " Sent." : ""}`;
  return card(
    scene,
    `diplomat ${value}`,
    { class: ["diplomat", used && "closed", sent && "done"], label },
    icon(sent ? "shell-check" : "ringyo-diplomat"),
    html(used ? "s" : "b", {}, value),
    value === 6 && !used && html("small", {}, amount("rice", `−${scene.legend.prices.diplomat}`)),
  );
}
