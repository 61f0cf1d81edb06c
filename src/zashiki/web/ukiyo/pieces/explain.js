/** A task explained in full. */

import { html } from "../../shell/dom.js";
import { taskPicture } from "./picture.js";
import { sentenceOf } from "./task.js";

/** @import {Catalogue, Explanation} from "../types.js" */

/**
 * A card's task at full size, part by part.
 * @param {{catalogue: Catalogue}} source
 * @param {number} card
 */
export function explanation(source, card) {
  const { explanation, generated } = source.catalogue.tasks[card - 1];
  return html(
    "div",
    { class: "ukiyo-sheet" },
    html("h3", {}, sentenceOf(source, card)),
    generated !== "" && html("p", {}, `That is: ${generated}`),
    part(explanation),
    html("p", { class: "soft" }, "Only the end of the game counts: until then, a later card can break it."),
  );
}

/** @type {(explanation: Explanation) => HTMLElement} */
function part(explanation) {
  if ("parts" in explanation) {
    return html("div", { class: "ukiyo-parts" }, html("strong", {}, explanation.text), explanation.parts.map(part));
  }
  return html("div", { class: "ukiyo-meaning" }, taskPicture(explanation.picture), html("p", {}, explanation.text));
}
