/** A task as the player meets it everywhere: number, picture and sentence. */

import { html } from "../../shell/dom.js";
import { taskPicture } from "./picture.js";

/** @import {Catalogue, Frame} from "../types.js" */

/**
 * @param {{catalogue: Catalogue}} source
 * @param {number} card
 */
export function sentenceOf({ catalogue }, card) {
  return catalogue.labels[card - 1];
}

/**
 * @param {{catalogue: Catalogue}} source
 * @param {number} card
 */
export function taskParts(source, card) {
  return [
    html("span", { class: "ukiyo-number" }, html("span", { class: "visually-hidden" }, "Task "), card),
    taskPicture(source.catalogue.tasks[card - 1].picture),
    html("span", { class: "ukiyo-sentence" }, sentenceOf(source, card)),
  ];
}

/**
 * @param {Frame} frame
 * @param {number} card
 */
export function holds({ view }, card) {
  return view.locked_in.includes(card) || view.holding.some((holding) => holding.card === card);
}
