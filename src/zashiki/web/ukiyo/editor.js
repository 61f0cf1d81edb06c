/** Ukiyo's part of the pack editor. */

import { switchesSection } from "../editor/switches.js";
import { cards } from "./editor/cards.js";
import { BLANK } from "./editor/cells.js";
import { challenges } from "./editor/challenges.js";

/** @type {import("../editor/contract.js").Editor} */
export default {
  sections: [
    cards,
    challenges,
    switchesSection([
      {
        key: "must_touch",
        question: "Where may a card be placed?",
        choices: [
          [false, "Anywhere that fits", "It only has to stay within the 6×6 square."],
          [true, "Touching the others", "It must also overlap the tableau, or touch it at an edge or a corner."],
        ],
      },
      {
        key: "tiebreak",
        question: "When is a tie-break judged?",
        choices: [
          ["after_all", "After everyone", "Each player places or passes, and then the highest task that holds wins."],
          ["first_to_complete", "After each turn", "A player whose task holds after their own turn wins at once."],
        ],
      },
    ]),
  ],
  reword(path, value) {
    const key = path.at(-1);
    if (key === "face" && value?.join("").includes(BLANK)) return { message: "needs all six symbols" };
    if (key === "rows" && !value?.length) return { message: "the shape needs a symbol" };
    if (["tasks", "symbol", "than"].includes(`${key}`) && value?.length === 0) return { message: "needs at least one" };
    return value?.face && !value.task ? { message: "needs a task" } : null;
  },
};
