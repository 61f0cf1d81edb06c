/** Taking back a move that can no longer be undone: at once against bots and in solo, and online by asking the others. */

import { post } from "../api.js";
import { confirm } from "../dialogs.js";
import { button, html } from "../dom.js";
import { announce, guarded } from "../notices.js";
import { listed, plural } from "../words.js";

const MARKED = "The game will be marked as played with help, like one with hints.";

/** @typedef {(play: import("../table/play.js").Play, view: import("../contract.js").View) => boolean} Check */

/** @type {Check} Whether the rules allow an undo that will still be there to press. A bot's reply would soon end it. */
export function canUndo({ stage, table }, { undoable, to_move }) {
  return undoable > 0 && (stage.game.ownUndo || to_move.some((seat) => !table.seats[seat].bot));
}

/** @type {Check} */
export function canTakeBack({ takeBack, standing, table }, { seat, result, history }) {
  if (!takeBack || seat === null || result || standing.conceded || table.seats[seat].bot) return false;
  return history.some((step) => step.seat === seat);
}

/**
 * @param {import("../table/play.js").Play} play
 * @param {number} own The visitor's seat, or -1.
 */
export function offerTakeBacks(play, own) {
  const { table, stage } = play;
  const token = table.seats[own]?.token;
  let sending = false;

  function agreed() {
    const hasOthers = play.room?.seats.some(({ bot }, seat) => !bot && seat !== own && !table.resigned.includes(seat));
    const text = `The game goes back to just before it, if they all agree. ${MARKED}`;
    if (hasOthers) return confirm({ title: "Ask the others to let you take back your move?", text, yes: "Ask" });
    return play.shown?.hinted || confirm({ title: "Take back your move?", text: MARKED, yes: "Take it back" });
  }

  play.takeBack = guarded(async (/** @type {number} */ keep) => {
    if (!(await agreed())) return;
    sending = true;
    stage.redraw();
    try {
      await post(`tables/${table.id}/take-back`, { token, keep });
      if (!table.shared) announce("Taken back.");
    } finally {
      sending = false;
      stage.redraw();
    }
  });

  const answer = guarded((/** @type {boolean} */ agrees) =>
    post(`tables/${table.id}/take-back/answer`, { token, agrees }),
  );

  /** @param {NonNullable<import("../table/link.js").Standing["take_back"]>} asked */
  function request({ seat, count, awaited }) {
    /** @type {(label: string, agrees: boolean) => HTMLElement} */
    const choice = (label, agrees) => button(label, () => answer(agrees), { class: "small", "data-key": label });
    const others = listed(awaited.map((each) => stage.names[each]));
    if (seat === own)
      return [html("span", {}, `Waiting for ${others} to allow your take-back.`), choice("Withdraw", false)];
    const text = html(
      "span",
      {},
      `${stage.names[seat]} asks to take back ${count === 1 ? "a move" : plural(count, "move")}.`,
    );
    return [text, awaited.includes(own) && [choice("Allow", true), choice("Refuse", false)]];
  }

  play.add({
    surround() {
      const asked = play.standing.take_back;
      const strip = html("div", { class: "strip", role: "status", "data-key": "take-back" }, asked && request(asked));
      // A board with undo buttons of its own may not show them in every phase.
      const offered = stage.game.ownUndo && stage.frame?.canTakeBack && !stage.frame.view.undoable;
      return {
        strip: table.shared && strip,
        menu: offered ? [{ symbol: "undo", label: "Take back a move", run: () => play.undoLast() }] : [],
        locked: sending,
      };
    },
  });
}
