/** Who is playing, whose turn it is, and how a match stands. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { plural } from "../../shell/words.js";
import { cardPicture } from "../pieces/face.js";
import { heading } from "./heading.js";

/** @import {Frame} from "../types.js" */

/** @param {import("../board.js").UkiyoBoard} board */
export function seats(board) {
  const { climax } = board;
  const { players, first, match, hand_sizes } = board.frame.view;
  const undecided = climax && !climax.concluded && { ...climax.before, hand_sizes, to_move: [] };
  const frame = { ...board.frame, view: undecided || board.frame.view };
  const order = Array.from({ length: players }, (_, index) => seat(frame, (first + index) % players));
  const title = heading(board, "Order of play", match ? "matches" : "table");
  return html("section", { class: "ukiyo-seats", "aria-label": "Players" }, title, html("ol", {}, order));
}

/**
 * @param {Frame} frame
 * @param {number} index
 */
function seat({ view, names, bots }, index) {
  const { match, result } = view;
  const cards = view.hand_sizes[index];
  const moving = view.to_move.includes(index);
  const won = result?.winners.includes(index);
  const sign = bots[index] ? icon("shell-bot", "Bot") : icon("shell-person");
  const backs = Array.from({ length: cards }, () => cardPicture(null));
  return html(
    "li",
    { "aria-current": moving ? "true" : null, class: [won && "winner"], style: { "--seat": `var(--seat-${index})` } },
    html("span", { class: "who" }, sign, html("bdi", { class: "one-line" }, names[index])),
    html("span", { class: "backs" }, backs),
    html(
      "span",
      { class: "standing" },
      html("span", { class: "cards" }, won ? "Winner" : plural(cards, "card")),
      match && html("span", {}, `${match.wins[index]} won`),
      match && html("span", { class: "points" }, plural(match.scores[index], "point")),
    ),
  );
}
