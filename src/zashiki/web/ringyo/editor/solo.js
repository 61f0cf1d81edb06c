/** The two sides of the solo board. Tapping two places links them, or unlinks them. */

import { number, setting } from "../../editor/fields.js";
import { remarkList } from "../../editor/remarks.js";
import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { listed } from "../../shell/words.js";
import { cell, linkedTo, roads } from "../pieces/solo-board.js";
import { panel, sides } from "./setup.js";

/** @import {Ref} from "../../editor/ref.js" */

const PLACES = 9;

/** @type {import("../../editor/contract.js").Section} */
export const solo = {
  title: "Solo boards",
  keys: ["solo"],
  about:
    "Tap two places to link them, or to cut their link. From here, Play starts a solo game on the side last touched.",
  draw: (pack) => sides(side(pack.at("solo", "normal"), "Normal side"), side(pack.at("solo", "hard"), "Hard side")),
  testGame: ({ editor }) => ({ seats: [{}], options: { hard: editor.settings.side === "hard" } }),
};

/** @param {number} place */
const nameOf = (place) => (place ? `${place > 4 ? "outer" : "inner"} ${place}` : "centre");

/** @type {(board: Ref, title: string) => HTMLElement} */
function side(board, title) {
  const links = board.at("links");
  /** @type {number[][]} */
  const all = links.value;
  const from = setting(board, "from", -1);

  /** @param {number} place */
  function press(place) {
    board.editor.settings.side = board.path.at(-1);
    if (from.value < 0 || from.value === place) return from.set(from.value < 0 ? place : -1);
    const others = all.filter((link) => !(link.includes(place) && link.includes(from.value)));
    const cut = others.length < all.length;
    announce(`${cut ? "Unlinked" : "Linked"} ${nameOf(from.value)} and ${nameOf(place)}.`);
    from.set(-1);
    links.set(cut ? others : [...all, [from.value, place].sort()]);
  }

  const places = Array.from({ length: PLACES }, (_, place) => {
    const attributes = {
      type: "button",
      class: ["tile", place === 0 && "centre", place > 4 && "outer"],
      style: cell(place),
      "aria-label": `${nameOf(place)}, linked to ${listed(linkedTo(all, place).map(nameOf)) || "nothing"}`,
      "aria-pressed": place === from.value,
      "data-key": `${board.key} ${place}`,
      onclick: () => press(place),
    };
    return html("button", attributes, icon(place ? "ringyo-demand" : "ringyo-goal"), html("small", {}, nameOf(place)));
  });
  const lines = roads(all, (...ends) => ends.includes(from.value));
  const route = html("div", { class: "route", "data-arrows": true }, lines, places);
  return panel(
    title,
    html("div", { class: "ringyo-demands" }, route),
    number(board.at("diplomat_penalty"), "Diplomat penalty", { most: 99 }),
    html("small", { class: "soft" }, "The target rises by this for each point of the unused diplomat."),
    remarkList(board),
  );
}
