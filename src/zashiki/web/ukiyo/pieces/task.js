/** A task as the player meets it everywhere: number, picture and sentence. */

import { icon } from "../../shell/art.js";
import { fill, html, set } from "../../shell/dom.js";
import { taskPicture } from "./picture.js";

/** @import {Actions} from "../board.js" */
/** @import {Components, Frame, Moment} from "../types.js" */

const STATES = {
  held: { words: "Complete", sign: "shell-check" },
  completes: { words: "Completes", sign: "shell-plus" },
  breaks: { words: "Breaks", sign: "shell-warning" },
};

/**
 * @param {Frame} frame
 * @returns {Components}
 */
export function componentsOf({ view, catalogue }) {
  return { pack: view.pack, catalogue };
}

/**
 * @param {Components} components
 * @param {number} card
 */
export function sentenceOf({ catalogue }, card) {
  return catalogue.sentences[card - 1].replace(/\.$/, "");
}

/**
 * @param {Components} components
 * @param {number} card
 */
export function taskParts(components, card) {
  return [
    html("span", { class: "ukiyo-number" }, html("span", { class: "visually-hidden" }, "Task "), card),
    taskPicture(components.catalogue.tasks[card - 1].picture),
    html("span", { class: "ukiyo-sentence" }, sentenceOf(components, card)),
  ];
}

/**
 * A task in play. Pressing it, or resting the mouse on it, shows it on the tableau.
 * @param {Frame} frame
 * @param {number} card
 * @param {Actions} actions
 */
export function taskButton(frame, card, actions) {
  return html(
    "button",
    {
      type: "button",
      class: "ukiyo-task",
      "data-task": card,
      "data-key": `task-${card}`,
      onclick: () => actions.inspect(card),
      onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && actions.glance(card),
      onpointerleave: () => actions.glance(null),
    },
    taskParts(componentsOf(frame), card),
    html("span", { class: "ukiyo-status" }),
  );
}

/**
 * Marks each task button within `parent` with how it stands, and how the draft would leave it.
 * @param {HTMLElement} parent
 * @param {Moment} moment
 */
export function markTasks(parent, moment) {
  for (const button of parent.querySelectorAll("button.ukiyo-task")) {
    const status = button.querySelector(".ukiyo-status");
    if (!(button instanceof HTMLElement && status instanceof HTMLElement)) continue;
    const card = Number(button.dataset.task);
    const state = stateOf(card, moment);
    const progress = moment.frame.guide.progress[card];
    const words = state ? STATES[state].words : progress.text;
    set(button, { "aria-pressed": card === moment.inspected, "data-state": state ?? "open" });
    set(status, { style: { "--share": progress.share } });
    if (status.textContent === words) continue;
    fill(status, state && icon(STATES[state].sign), html("span", {}, words));
  }
}

/**
 * @param {number} card
 * @param {Moment} moment
 */
function stateOf(card, { frame, effect }) {
  if (effect.breaks.includes(card)) return "breaks";
  if (effect.completes.some((holding) => holding.card === card)) return "completes";
  return holds(frame, card) ? "held" : null;
}

/**
 * @param {Frame} frame
 * @param {number} card
 */
export function holds({ view }, card) {
  return view.holding.some((holding) => holding.card === card);
}
