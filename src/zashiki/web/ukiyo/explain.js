/** What each kind of task means. */

import { html } from "../shell/dom.js";
import { taskPicture } from "./picture.js";
import { sentenceOf } from "./task.js";

/** @import {Components, Task} from "./types.js" */

const MEANINGS = {
  full: "All 36 cells must show a symbol, with no holes.",
  line: "The line must be unbroken, and may be longer.",
  shape: "The shape may lie anywhere, and may be turned. Its blank cells may hold anything, or nothing.",
  more: "More of the first symbol must show than of the second. A tie is not enough.",
  count: "Only symbols that can be seen are counted.",
  group: "The group may have any shape, and may be larger. Touching at a corner does not join.",
  apart: "No two may share an edge, though corners may touch. It also holds when none shows.",
  every_line: "The symbol must show in six different rows and six different columns, in any arrangement.",
};
const WAYS = {
  any: "It may run along a row, a column or a diagonal.",
  straight: "It may run along any row or column.",
  diagonal: "It may run along any diagonal, sloping either way.",
};

/**
 * A card's task at full size, part by part.
 * @param {Components} components
 * @param {number} card
 */
export function explanation(components, card) {
  return html(
    "div",
    { class: "ukiyo-sheet" },
    html("h3", {}, sentenceOf(components, card)),
    part(components.pack.cards[card - 1].task),
    html("p", { class: "soft" }, "Only the end of the game counts: until then, a later card can break it."),
  );
}

/**
 * @param {Task} task
 * @returns {HTMLElement}
 */
function part(task) {
  if ("tasks" in task) {
    const lead = task.kind === "all_of" ? "All of these at once:" : "Any one of these:";
    return html("div", { class: "ukiyo-parts" }, html("strong", {}, lead), task.tasks.map(part));
  }
  if (task.kind === "not") {
    return html("div", { class: "ukiyo-parts" }, html("strong", {}, "This must not hold:"), part(task.task));
  }
  const notes = [
    MEANINGS[task.kind],
    task.kind === "line" && WAYS[task.direction],
    task.kind === "shape" && (task.mirror ? "Its mirror image counts too." : "Its mirror image does not count."),
    "times" in task && task.times > 1 && `It must show ${task.times} times, with no cell shared.`,
    task.kind === "group" && task.times > 1 && "Groups that touch are one group.",
  ];
  return html("div", { class: "ukiyo-meaning" }, taskPicture(task), html("p", {}, notes.filter(Boolean).join(" ")));
}
