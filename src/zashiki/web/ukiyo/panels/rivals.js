/** The tasks that rivals may be keeping, each with how near it is. */

import { html } from "../../shell/dom.js";
import { heading } from "./heading.js";
import { taskButton } from "./task-button.js";

/** @param {import("../board.js").UkiyoBoard} board */
export function rivals(board) {
  const { view } = board.frame;
  if (view.players === 1 || view.last_cards.length > 0) return null;
  const title = view.seat === null ? "Players may hold" : "Rivals may hold";
  const tiles = view.unseen.map((card) => html("li", { "data-key": card }, taskButton(board, card)));
  const section = { class: "ukiyo-rivals", "aria-label": title, "data-key": "rivals" };
  return html("section", section, heading(board, title, "contest"), html("ul", {}, tiles));
}
