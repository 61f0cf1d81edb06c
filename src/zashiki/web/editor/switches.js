/** The section for a pack's switches, with each choice explained. */

import { html } from "../shell/dom.js";
import { radio } from "./fields.js";

/** @import {Ref} from "./ref.js" */
/** @typedef {{key: string, question: string, choices: [value: any, title: string, meaning: string][]}} Switch */

/** @type {(switches: Switch[]) => import("./contract.js").Section} The first choice of each is the default. */
export function switchesSection(switches) {
  return {
    title: "Switches",
    keys: ["rules"],
    about: "Points that the rulebook leaves open. Choose the way that you play them.",
    draw(pack) {
      const questions = switches.map((each) => question(pack.at("rules", each.key), each));
      return html("div", { class: "switches stack" }, questions);
    },
  };
}

/** @type {(ref: Ref, each: Switch) => HTMLElement} */
function question(ref, { question, choices }) {
  const answers = choices.map(([value, title, meaning], index) => {
    return html(
      "label",
      { class: "panel" },
      radio(ref, value),
      html("span", {}, html("b", {}, title), " ", index === 0 && html("span", { class: "chip" }, "usual")),
      html("span", { class: "soft" }, meaning),
    );
  });
  return html("fieldset", {}, html("legend", {}, question), html("div", {}, answers));
}
