/** How a lost solo deal could have been won, move by move. */

import { get } from "../api.js";
import { button, html, render } from "../dom.js";
import { column, toolLink } from "../layout.js";
import { goToNewTable } from "../lobby.js";
import { poll } from "../review/poll.js";
import { Stepper } from "../review/stepper.js";
import { unpack } from "../table/link.js";
import { passage } from "../table/passage.js";
import { loadBoard, Stage } from "../table/stage.js";
import { plural } from "../words.js";

/**
 * @typedef {object} Solution
 * @property {"win" | "none" | "timeout"} verdict
 * @property {string[]} moves The whole winning game.
 * @property {number} kept How many of them are the player's own first moves.
 * @property {object[]} positions Before the first move, and after each.
 */

const TITLE = "How it could be won";
const NO_WIN = {
  none: "It could not. The solver has proved that no way of playing wins this deal, so the loss was not yours.",
  timeout: "The solver found no win in the time that it allows itself, and could not prove that there is none.",
};

/** @type {import("../router.js").Screen} */
export default async function solution(root, [id], signal) {
  /** @type {import("../api.js").TableInfo} */
  const table = await get(`tables/${id}`);
  /** @param {number} [value] */
  function showProgress(value) {
    const progress = html("progress", { "aria-label": "The solver is searching", value });
    render(root, column(TITLE, html("p", {}, "The solver is searching, knowing the order of the cards…"), progress));
  }
  showProgress();
  /** @type {Solution} */
  const found = await poll(`tables/${id}/solution`, showProgress, signal);
  if (found.verdict === "win") {
    showWin(new Stage(root, table, await loadBoard(table), null, signal), found, signal);
  } else {
    const back = html("a", { class: "button primary", href: `/tables/${id}` }, "Back to the game");
    const review = html("a", { class: "button", href: `/tables/${id}/review` }, "Review");
    const verdict = html("p", { role: "status" }, NO_WIN[found.verdict]);
    render(root, column(TITLE, verdict, html("p", { class: "actions" }, back, review)));
  }
}

/**
 * @param {Stage} stage
 * @param {Solution} found
 * @param {AbortSignal} signal
 */
function showWin(stage, { moves, kept, positions }, signal) {
  const { table, game } = stage;
  const opening = kept
    ? `After your first ${kept === 1 ? "move" : plural(kept, "move")} it could still be won, by someone who knew the order of the cards.`
    : "Here is one way, which needs the order of the cards to be known.";

  const stepper = new Stepper(
    positions.length,
    async (index) => unpack(positions[index], table.pack),
    (index, snapshot, fresh) => {
      const next = moves.slice(index, index + 1);
      stage.show(snapshot, {
        fresh,
        advice: next.length > 0 && index >= kept ? { moves: next, kind: "better" } : null,
      });
    },
    signal,
  );
  const retry = () => goToNewTable(`tables/${table.id}/retry`, { seat: 0, moves: Math.min(kept, moves.length - 1) });
  /** @param {NonNullable<Stepper["shown"]>} shown */
  function explanation({ index, snapshot }) {
    const next = moves.slice(index, index + 1);
    const lead = index < kept ? "As you played: " : "Next: ";
    return [
      index === kept && html("p", {}, opening),
      next.length > 0
        ? html("p", {}, html("b", {}, lead), `${game.describe(next, snapshot.view)}.`)
        : html("p", {}, html("b", {}, "Won. "), "Any other way of completing the tasks counts just as well."),
      table.daily && html("p", { class: "soft" }, "Further tries at this daily deal are marked as played with help."),
    ];
  }
  stage.surround = () => ({
    status: "Solution",
    tools: [
      toolLink("graph", "Review", `/tables/${table.id}/review`),
      toolLink("crest", "Game", `/tables/${table.id}`),
    ],
    dock: {
      label: TITLE,
      content: [
        html("h2", { class: "roomy" }, TITLE),
        stepper.slider(),
        html(
          "div",
          { class: "actions steps" },
          stepper.buttons({ primary: true }),
          html("span", { class: "spread" }),
          button("Try it yourself", retry, { class: "small" }),
        ),
        passage(TITLE, { role: "status" }, stepper.shown && explanation(stepper.shown)),
      ],
    },
  });
  stepper.start(kept);
}
