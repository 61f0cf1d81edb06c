/** Splitting and joining by hand. Choosing a build or a demand offers those it needs, so this is seldom needed. */

import { html } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";
import { logIcon } from "../pieces/species.js";
import { moveWords } from "../words.js";
import { control } from "./controls.js";
import { logsInStore } from "./stores.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function sawmill({ legend, view, shown, acting, guide, lesson }) {
  const price = legend.prices.join;
  const howToJoin = `A join takes ${price} rice, and logs of one species that add up to 5 at most.`;
  /** @param {string} move */
  const option = (move) => {
    const parts = move.split(" ")[1].split("+");
    const whole = [logIcon(legend, `${parts[0][0]}${parts.reduce((sum, part) => sum + Number(part[1]), 0)}`)];
    const pieces = parts.map((part) => logIcon(legend, part));
    const [before, after] = move.startsWith("split") ? [whole, pieces] : [pieces, whole];
    const label = capital(moveWords(move, view));
    return control(`saw ${move}`, { class: "button", label }, before, html("span", {}, "→"), after);
  };
  /** @type {(verb: string, title: string, otherwise: string) => HTMLElement[]} */
  const group = (verb, title, otherwise) => {
    const moves = view.legal_moves.filter((move) => move.startsWith(verb));
    if (lesson && moves.length === 0) return [];
    const options = moves.length ? moves.map(option) : html("p", { class: "soft" }, otherwise);
    return [html("h3", { class: "caption" }, title), html("div", { "data-arrows": true }, options)];
  };
  return html(
    "div",
    { class: "ringyo-sawmill" },
    html("div", {}, shown.logs.length ? logsInStore(legend, shown.logs) : "There are no logs in store."),
    html("p", { class: "soft" }, "Choosing a structure or a demand offers the splits and joins it needs."),
    acting && [
      group("split", "Split: free", "You have no log longer than 1."),
      group("join", `Join: ${price} rice`, howToJoin),
      !lesson && control("undo move", { class: "button small", "aria-disabled": !guide.undo.move }, "Undo"),
    ],
  );
}
