/** A task in play: how it stands, and how the card being tried would leave it. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { isRival, standingOf } from "../contest.js";
import { holds, taskParts } from "../pieces/task.js";

/**
 * @import {UkiyoBoard} from "../board.js"
 * @typedef {{state: string, words?: string, sign?: string, aside?: string}} Status Without `words` it shows the task's
 *   progress. `aside` is for screen readers, where the look says it to others.
 */

/** @type {Status} */
const OPEN = { state: "open" };
/** @type {Status} */
const UNKNOWN = { state: "unknown", words: "No preview", sign: "help" };

/**
 * Pressing it, or resting the mouse on it, shows the task on the tableau.
 * @param {UkiyoBoard} board
 * @param {number} card
 */
export function taskButton(board, card) {
  const { text, share } = board.frame.guide.progress[card];
  const { state, words = text, sign, aside } = statusOf(board, card);
  return html(
    "button",
    {
      type: "button",
      class: "ukiyo-task",
      "data-task": card,
      "data-state": state,
      "aria-pressed": card === board.inspected,
      onclick: () => board.pinTask(card),
      onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && board.hoverTask(card),
      onpointerleave: () => board.hoverTask(null),
    },
    taskParts(board.frame, card),
    html(
      "span",
      { class: "ukiyo-status", style: { "--share": share } },
      sign && icon(`shell-${sign}`),
      html("span", {}, words),
    ),
    aside && html("span", { class: "visually-hidden" }, aside),
  );
}

/** @type {(board: UkiyoBoard, card: number) => Status} */
function statusOf(board, card) {
  if (board.climax?.waiting.includes(card)) return { state: "waiting", words: "…" };
  return isRival(board.frame, card) ? rivalStatus(board, card) : ownStatus(board, card);
}

/** @type {(board: UkiyoBoard, card: number) => Status} */
function ownStatus({ frame, effect, draft, standing, givenUp }, card) {
  if (card === givenUp) return { state: "given-up", words: "Given up" };
  if (frame.guide.unpreviewed?.includes(card) && draft.placement) return UNKNOWN;
  if (effect.breaks.includes(card)) return { state: "breaks", words: "Breaks", sign: "warning" };
  const completes = effect.completes.some((holding) => holding.card === card);
  if (!completes && !holds(frame, card)) return OPEN;
  const rival = standing.threats[card];
  if (rival && frame.view.result) return { state: "contested", words: `Beaten by ${rival}` };
  if (rival) return { state: "contested", words: `${rival} may beat it`, sign: "warning", aside: "Complete" };
  if (completes) return { state: "completes", words: "Completes", sign: "plus" };
  return { state: "held", words: frame.view.locked_in.includes(card) ? "Locked in" : "Complete", sign: "check" };
}

/** @type {(board: UkiyoBoard, card: number) => Status} */
function rivalStatus({ frame, draft, standing }, card) {
  const [before, after] = [standingOf(frame).rivals[card], standing.rivals[card]];
  if (after === "locked") return { state: "rival", words: "May be locked in", sign: "lock" };
  if (frame.guide.contest?.unpreviewed.includes(card) && draft.placement) return UNKNOWN;
  if (after === "held") return { state: "rival", words: before === "held" ? "Holds" : "Would hold", sign: "warning" };
  if (after === "near" && before === "near") return { state: "near", aside: "One card away" };
  if (after === "near") return { state: "near", words: "1 card away" };
  if (before) return { state: "foiled", words: before === "held" ? "Broken" : "Blocked", sign: "close" };
  return OPEN;
}
