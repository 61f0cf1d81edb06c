/** A tutorial's chapters, with what is done and which comes next. */

import { icon } from "../art.js";
import { html } from "../dom.js";
import { column } from "../layout.js";
import { nextChapter } from "./progress.js";

/** @import {ListedChapter} from "./progress.js" */

/**
 * @param {string} name
 * @param {import("../contract.js").Game} game
 * @param {ListedChapter[]} chapters
 */
export function chapterList(name, game, chapters) {
  const next = nextChapter(chapters);
  const done = chapters.filter((chapter) => chapter.done).length;
  const rows = chapters.map((chapter, index) => row(chapter, index + 1, chapter === next));
  const standing = next
    ? `${done} of ${chapters.length} chapters done. Take them in any order.`
    : "Every chapter is done.";
  return column(
    `Learn ${game.title}`,
    html("p", { class: "soft" }, standing),
    html("ol", { class: "chapters tight-stack" }, rows),
    html("p", {}, html("a", { class: ["button", !next && "primary"], href: `/games/${name}/new` }, "Start a game")),
  );
}

/** @type {(chapter: ListedChapter, number: number, isNext: boolean) => HTMLElement} */
function row({ title, about, href, done, begun }, number, isNext) {
  const verb = done ? "Again" : begun ? "Go on" : "Start";
  return html(
    "li",
    {},
    html(
      "a",
      { class: ["panel", done && "done"], href },
      html("span", { class: "number", "aria-hidden": true }, done ? icon("shell-check") : number),
      html("span", { class: "words" }, html("strong", {}, title), " ", html("small", { class: "soft" }, about)),
      done && html("span", { class: "visually-hidden" }, " Done. "),
      html("span", { class: ["button small", isNext ? "primary" : "quiet"] }, verb),
    ),
  );
}
