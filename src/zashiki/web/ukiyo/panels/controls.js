/** Turn, nudge and confirm. */

import { icon } from "../../shell/art.js";
import { button, html, set } from "../../shell/dom.js";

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
 * @param {import("../board.js").Actions} actions
 * @returns {import("../types.js").Part}
 */
export function controls(actions) {
  const turn = button([icon("shell-turn"), html("span", {}, "Turn")], () => actions.turn(1), {
    class: "ukiyo-turn",
    "aria-label": "Turn",
    "aria-keyshortcuts": "R",
    "data-repeat": true,
  });
  const nudges = NUDGES.map(([way, dx, dy]) =>
    button(icon("shell-next"), () => actions.nudge(dx, dy), {
      class: `ukiyo-nudge ${way}`,
      "aria-label": `Move ${way}`,
      "data-repeat": true,
    }),
  );
  const place = button([icon("shell-check"), "Place"], actions.place, { class: "primary ukiyo-place" });
  const keys = html(
    "p",
    { class: "ukiyo-shortcuts soft" },
    KEYS.map(([key, does]) => html("span", {}, html("kbd", {}, key), does)),
  );
  const element = html(
    "div",
    { class: "ukiyo-controls", role: "group", "aria-label": "Your card" },
    turn,
    nudges,
    place,
    keys,
  );
  return {
    element,
    show: ({ view }) => set(element, { hidden: view.result !== null }),
    update({ draft }) {
      for (const control of [turn, ...nudges]) set(control, { "aria-disabled": draft.card === null });
      set(place, { "aria-disabled": !draft.resting });
    },
  };
}
