/** Playing on from a reviewed position, with the coach's lesson about it still in view. */

import { post } from "../api.js";
import { button, html } from "../dom.js";
import { forget, recall, remember } from "../memory.js";
import { guarded } from "../notices.js";
import { go } from "../router.js";
import { passage } from "../table/passage.js";
import { ownMoves } from "../table/undo-history.js";
import { lessonText } from "./findings.js";

/**
 * @import {Advice, View} from "../contract.js"
 * @import {Lesson} from "./findings.js"
 */

/** Only the latest retry's lesson is kept. */
const KEY = "lesson";

export const retry = guarded(
  /**
   * @param {string} table
   * @param {number} seat
   * @param {number} moves How many to keep.
   * @param {{view: View, lesson: Lesson, advice: Advice | null}} [moment] The review's moment there, if any.
   */
  async (table, seat, moves, moment) => {
    const { id } = await post(`tables/${table}/retry`, { seat, moves });
    if (moment) {
      const { view, lesson, advice } = moment;
      remember(KEY, { table: id, moved: ownMoves(view).join(), lesson, advice });
    }
    go(`/tables/${id}`);
  },
);

/** @param {import("../table/play.js").Play} play */
export function keepLesson(play) {
  /** @type {{table: string, moved: string, lesson: Lesson, advice: Advice | null} | null} */
  let kept = recall(KEY);
  if (kept?.table !== play.table.id) return;

  function hide() {
    kept = null;
    forget(KEY);
    play.repaint();
  }

  play.add({
    advise(view) {
      const isThere = kept?.moved === ownMoves(view).join() && view.legal_moves.includes(kept.advice?.moves[0] ?? "");
      return isThere ? (kept?.advice ?? null) : null;
    },
    surround() {
      const content = kept && [
        html("h2", { class: "roomy" }, "From the review"),
        passage("From the review", {}, lessonText(kept.lesson)),
        html("div", { class: "actions" }, html("span", { class: "spread" }), button("Hide", hide, { class: "small" })),
      ];
      return { dock: content && { label: "From the review", content } };
    },
  });
}
