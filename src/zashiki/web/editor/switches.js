/** The section for a pack's switches, each with both its readings explained. */

import { html } from "../shell/dom.js";

/** @import {Place} from "./place.js" */
/** @typedef {{key: string, question: string, readings: [value: any, title: string, meaning: string][]}} Switch */

/** @type {(switches: Switch[]) => import("./contract.js").Section} The first reading of each is the usual one. */
export function switchesSection(switches) {
  return {
    title: "Switches",
    keys: ["rules"],
    about: "Points that the rulebook leaves open. Choose the way that you play them.",
    draw: (pack) =>
      html(
        "div",
        { class: "switches" },
        switches.map((each) => question(pack.at("rules", each.key), each)),
      ),
  };
}

/** @type {(place: Place, each: Switch) => HTMLElement} */
function question(place, { question, readings }) {
  const answers = readings.map(([value, title, meaning], index) => {
    const state = { name: place.key, checked: value === place.value, "data-key": `${place.key}=${value}` };
    return html(
      "label",
      { class: "panel" },
      html("input", { type: "radio", ...state, onchange: () => place.set(value) }),
      html("span", {}, html("b", {}, title), " ", index === 0 && html("span", { class: "chip" }, "usual")),
      html("span", { class: "soft" }, meaning),
    );
  });
  return html("fieldset", {}, html("legend", {}, question), html("div", {}, answers));
}
