/** Turn, nudge and confirm. */

import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";
import { WAYS } from "../move/keys.js";

const KEYS = { R: "turn", Arrows: "move", Enter: "place", Esc: "take back" };

/**
 * The buttons stay focusable when they cannot act, so the keyboard keeps its place from turn to turn.
 * @param {import("../board.js").UkiyoBoard} board
 */
export function controls(board) {
  const { draft, frame } = board;
  const adjuster = { "aria-disabled": draft.card === null || board.finishing, "data-repeat": true };
  const turn = { ...adjuster, class: "ukiyo-turn", "aria-label": "Turn", "aria-keyshortcuts": "R" };
  const place = { class: "primary ukiyo-place", "aria-disabled": !draft.resting || board.objection !== null };
  const nudges = Object.entries(WAYS).map(([way, [dx, dy]]) => {
    const style = { "--bearing": `${Math.atan2(dy, dx)}rad` };
    const attributes = { ...adjuster, class: "ukiyo-nudge", style, "aria-label": `Move ${way}` };
    return button(icon("shell-next"), () => board.nudge(dx, dy), attributes);
  });
  const over = frame.view.result !== null && !board.climax;
  const keys = Object.entries(KEYS).map(([key, does]) => html("span", {}, html("kbd", {}, key), does));
  return html(
    "div",
    { class: "ukiyo-controls", role: "group", "aria-label": "Your card", hidden: over },
    button([icon("shell-turn"), html("span", {}, "Turn")], () => board.turn(1), turn),
    nudges,
    board.finishing || (board.mayFinish && !draft.resting)
      ? button([icon("shell-skip"), "Finish"], () => board.finish(), { ...place, "aria-disabled": board.finishing })
      : button([icon("shell-check"), "Place"], () => board.place(), place),
    html("p", { class: "ukiyo-shortcuts soft" }, keys),
  );
}
