/** Turn, nudge and confirm. */

import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";

/** @type {[string, number, number][]} */
const NUDGES = [
  ["left", -1, 0],
  ["up", 0, -1],
  ["down", 0, 1],
  ["right", 1, 0],
];

const KEYS = [
  ["R", "turn"],
  ["Arrows", "move"],
  ["Enter", "place"],
  ["Esc", "take back"],
];

/**
 * The buttons stay focusable when they cannot act, so the keyboard keeps its place from turn to turn.
 * @param {import("../board.js").UkiyoBoard} board
 */
export function controls(board) {
  const { draft, frame } = board;
  const adjuster = { "aria-disabled": draft.card === null, "data-repeat": true };
  return html(
    "div",
    { class: "ukiyo-controls", role: "group", "aria-label": "Your card", hidden: frame.view.result !== null },
    button([icon("shell-turn"), html("span", {}, "Turn")], () => board.turn(1), {
      ...adjuster,
      class: "ukiyo-turn",
      "aria-label": "Turn",
      "aria-keyshortcuts": "R",
    }),
    NUDGES.map(([way, dx, dy]) =>
      button(icon("shell-next"), () => board.nudge(dx, dy), {
        ...adjuster,
        class: `ukiyo-nudge ${way}`,
        "aria-label": `Move ${way}`,
      }),
    ),
    button([icon("shell-check"), "Place"], () => board.place(), {
      class: "primary ukiyo-place",
      "aria-disabled": !draft.resting,
    }),
    html(
      "p",
      { class: "ukiyo-shortcuts soft" },
      KEYS.map(([key, does]) => html("span", {}, html("kbd", {}, key), does)),
    ),
  );
}
