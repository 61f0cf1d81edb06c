/** The rules in our own words, for the pack in play. */

import { html } from "../shell/dom.js";
import { capital } from "../shell/words.js";
import { cardList } from "./panels/lookup.js";
import { letterPicture, SYMBOLS } from "./pieces/face.js";

/** @import {Catalogue, Pack} from "./types.js" */

const CONTROLS = [
  ["Pick a card", "Tap or click its face. C picks the next."],
  ["Move it", "Drag it, tap where it should go, or use the arrow buttons or keys."],
  ["Turn it", "Tap it on the table, or use Turn, R, the wheel or a right click."],
  ["Take it back", "Tap its place in your hand, or press Escape."],
  ["Place it", "Place, the tick on its corner, or Enter. Until then it is only being tried."],
  ["Study a task", "Tap it. The table shows where it is nearest to complete."],
];

/** @param {string} text */
const ruling = (text) => html("p", {}, html("strong", {}, "Our ruling: "), text);

function legend() {
  const symbols = Object.entries(SYMBOLS).map(([letter, symbol]) =>
    html("li", {}, letterPicture(letter), capital(symbol)),
  );
  return html("ul", { class: "ukiyo-legend" }, symbols);
}

/**
 * @param {Pack} pack
 * @param {Catalogue} catalogue
 * @returns {import("../shell/contract.js").Topic[]}
 */
export default function rules(pack, catalogue) {
  const cards = pack.cards.map(({ number }) => ({ card: number }));
  const controls = CONTROLS.map(([what, how]) => [html("dt", {}, what), html("dd", {}, how)]);
  return [
    {
      id: "aim",
      title: "The idea",
      body: [
        "Each of the sixteen cards has a face of six symbols, and a task: a pattern to make. A card that you place counts only for its face, and a card that you keep only for its task.",
        legend(),
      ],
    },
    {
      id: "placing",
      title: "Placing a card",
      body: [
        "Lay it across or upright, covering any symbols you like. All the cards together must fit in a square of six symbols by six.",
        "That square floats: it has no fixed place until the cards reach six across and six down. The mat shows all the room that is left, and darkens where the card you are trying would take room away.",
        ruling(
          pack.rules.must_touch
            ? "every card after the first must overlap another, or touch one at an edge or a corner. Holes are allowed."
            : "a card need not touch another, and holes are allowed.",
        ),
      ],
    },
    {
      id: "tasks",
      title: "Tasks",
      body: [
        "A task is judged on the symbols showing at the end, whoever laid them. While it holds, a gold outline runs round its symbols, but a later card can still break it. Higher numbers are harder.",
        ruling(
          "a shape may be turned, and its blank cells may hold anything. A line must be unbroken. Unless the task says otherwise, a shape may be mirrored and a line may run any way. A group is joined by edges, not corners.",
        ),
      ],
    },
    {
      id: "solo",
      title: "Solo",
      body: [
        "A challenge sets a few cards aside as your tasks. The rest are turned up one at a time. You win if every task holds after the last.",
        ruling("every card must be placed. You may look at which cards are still to come, but not at their order."),
        "Once every task holds and there is a spot where none of the remaining cards can do harm, Finish lays them there for you.",
      ],
    },
    {
      id: "table",
      title: "Two to four players",
      body: [
        "Two players get seven cards each, three get five and four get four; any left over stay unseen. Take turns to place a card until everyone has one left, then show them. The highest last card whose task holds wins.",
        ruling("hands are secret. You score your last card’s number if its task holds, and otherwise nothing."),
      ],
    },
    {
      id: "contest",
      title: "Watching your rivals",
      body: [
        "A rival may be keeping any card that you have not seen. Its tile turns purple while its task holds, and has a dashed border while one more card would complete it. Tap a tile to see its task on the table.",
        "Up to two of the highest are drawn on the table in purple: solid if the task holds, or else dashed, with a small copy of each symbol that it lacks and a stroke through any in its way.",
        "Your own task is solid gold only while none of these would beat it. A placement blocks a task if no one card that a rival may hold could then complete it.",
      ],
    },
    {
      id: "tiebreak",
      title: "The tie-break",
      body: [
        "If no last card’s task holds, each player in reverse order may place that card or pass. The highest task that then holds wins. If there is still none, the highest last card wins.",
        ruling(
          pack.rules.tiebreak === "first_to_complete"
            ? "if your task holds at the end of your own tie-break turn, you win at once."
            : "it is judged once, after everyone’s turn, and your card counts whether you placed it or not.",
        ),
      ],
    },
    {
      id: "matches",
      title: "Matches",
      body: [
        "Playing last is a great advantage, so a match is several games, with the start moving one seat on each time.",
        ruling("most games won takes it, then the highest total score. A tie after that is shared."),
      ],
    },
    {
      id: "lock-in",
      title: "Our house rule: lock in",
      body: [
        "This is not in the rulebook, and is off unless you choose it for a new game. It evens out the seats, since whoever plays last can otherwise break a rival’s task with no reply.",
        "Unless you play last, your last card’s task is locked in if it holds straight after your final placement. It is then complete whatever is placed later, and scores 2 more than its number. The card stays secret until all are shown.",
        "The highest score wins, and a tie goes to the task that is locked in.",
      ],
    },
    { id: "controls", title: "Controls", body: [html("dl", { class: "ukiyo-keys" }, controls)] },
    { id: "cards", title: "The cards", body: [cardList({ pack, catalogue }, cards)] },
  ];
}
