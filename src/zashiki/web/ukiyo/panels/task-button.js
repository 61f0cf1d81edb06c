/** A task in play: how it stands, and how the card being tried would leave it. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { holds, taskParts } from "../pieces/task.js";

/** @import {UkiyoBoard} from "../board.js" */

const STATES = {
  held: { words: "Complete", sign: "shell-check" },
  locked: { words: "Locked in", sign: "shell-check" },
  completes: { words: "Completes", sign: "shell-plus" },
  breaks: { words: "Breaks", sign: "shell-warning" },
  unknown: { words: "No preview", sign: "shell-help" },
};

/**
 * Pressing it, or resting the mouse on it, shows the task on the tableau.
 * @param {UkiyoBoard} board
 * @param {number} card
 */
export function taskButton(board, card) {
  const state = stateOf(board, card);
  const { text, share } = board.frame.guide.progress[card];
  const { words, sign } = state ? STATES[state] : { words: text, sign: null };
  return html(
    "button",
    {
      type: "button",
      class: "ukiyo-task",
      "data-task": card,
      "data-state": state === "locked" ? "held" : (state ?? "open"),
      "aria-pressed": card === board.inspected,
      onclick: () => board.pinTask(card),
      onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && board.hoverTask(card),
      onpointerleave: () => board.hoverTask(null),
    },
    taskParts(board.frame, card),
    html("span", { class: "ukiyo-status", style: { "--share": share } }, sign && icon(sign), html("span", {}, words)),
  );
}

/**
 * @param {UkiyoBoard} board
 * @param {number} card
 */
function stateOf({ frame, effect, draft }, card) {
  if (frame.view.locked_in.includes(card)) return "locked";
  if (frame.guide.unpreviewed?.includes(card) && draft.placement) return "unknown";
  if (effect.breaks.includes(card)) return "breaks";
  if (effect.completes.some((holding) => holding.card === card)) return "completes";
  return holds(frame, card) ? "held" : null;
}
