/** A game's puzzles: the player's own, and the built-in ones by grade. */

import { icon } from "../art.js";
import { html, render } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { column } from "../layout.js";
import { keepCurrent } from "../router.js";
import { gradeOf, hrefOf, loadEntries, nextOf, tally, whenBack } from "./entries.js";

/** @import {Entry} from "./entries.js" */

/** @type {Entry["grade"][]} */
const GRADES = ["easy", "medium", "hard"];
const ABOUT = "Each has one clearly best idea. Any answer that does about as well counts.";
const NO_OWN = "Review a game. A costly choice with one clear answer is kept here, and comes back until you solve it.";

/** @type {import("../router.js").Screen} */
export default async function list(root, [name], signal) {
  const [game] = await Promise.all([loadGame(name), loadStyle("shell/puzzles", "puzzles")]);
  await keepCurrent(async () => {
    const entries = (await loadEntries()).filter((entry) => entry.game === name);
    const withGrade = (/** @type {Entry["grade"]} */ grade) => entries.filter((entry) => entry.grade === grade);
    const next = nextOf(entries);
    const lead = html(
      "div",
      { class: "puzzles-lead" },
      html("p", {}, html("b", {}, `${tally(entries)}. `), ABOUT),
      next && html("a", { class: "button primary", href: hrefOf(next) }, "Next puzzle"),
    );
    const graded = GRADES.map(withGrade).map((group) => group.length > 0 && section(gradeOf(group[0]), group));
    const own = section("From your games", withGrade("own"));
    if (!signal.aborted)
      render(root, column(`${game.title} puzzles`, lead, withGrade("own")[0] ? [own, graded] : [graded, own]));
  }, signal);
}

/** @type {(title: string, entries: Entry[]) => HTMLElement} */
function section(title, entries) {
  const isEmpty = entries.length === 0;
  return html(
    "section",
    { class: "puzzles-group", "aria-label": title },
    html("header", {}, html("h2", {}, title), !isEmpty && html("span", { class: "soft" }, tally(entries))),
    isEmpty ? html("p", { class: "soft" }, NO_OWN) : html("ol", {}, entries.map(tile)),
  );
}

/** @param {Entry} entry */
function tile(entry) {
  const { id, number, state, theme } = entry;
  const note = state === "waiting" ? `Back ${whenBack(entry)}` : { new: "", due: "To solve", solved: theme }[state];
  const unseen = (/** @type {string} */ words) => html("span", { class: "visually-hidden" }, words);
  return html(
    "li",
    { "data-key": id },
    html(
      "a",
      { href: hrefOf(entry), "data-state": state },
      html("b", {}, state === "solved" && icon("shell-check"), unseen("Puzzle "), number),
      state === "solved" && unseen(" solved "),
      note && html("small", {}, note),
    ),
  );
}
