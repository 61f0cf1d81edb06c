/** The solo challenges: a tier, and the cards whose tasks must all hold. */

import { deck } from "../../editor/deck.js";
import { group, text, toggled } from "../../editor/fields.js";
import { html } from "../../shell/dom.js";
import { hiddenCaption } from "./cards.js";
import { taskThumbnail } from "./task.js";

/** @import {Ref} from "../../editor/ref.js" */

/** @type {import("../../editor/contract.js").Section} */
export const challenges = {
  title: "Challenges",
  keys: ["challenges"],
  about: "The solo ladder, in order. From here, Play starts the selected challenge.",
  draw: (pack) =>
    deck(pack.at("challenges"), {
      noun: "challenge",
      fresh: (last) => ({ tier: last?.tier ?? "Easy", tasks: [] }),
      first: () => "task 1",
      tile: ({ value: { tier, tasks } }) => [
        html("span", { class: "name" }, tier),
        html(
          "span",
          { class: "ukiyo-sketches", role: "img", "aria-label": `Cards ${tasks.join(", ")}` },
          tasks.map((/** @type {number} */ card) => taskThumbnail(pack.at("cards", card - 1))),
        ),
        html("small", { class: "soft", "aria-hidden": true }, tasks.join(" · ")),
      ],
      form: (challenge) => [text(challenge.at("tier"), "Tier"), taskToggles(challenge.at("tasks"), pack.at("cards"))],
    }),
  testGame: ({ value, editor }) =>
    value.challenges.length ? { seats: [{}], options: { challenge: editor.item + 1 } } : null,
};

/** @type {(tasks: Ref, cards: Ref) => HTMLElement} */
function taskToggles(tasks, cards) {
  const toggles = cards.items.map((card, index) => {
    const number = index + 1;
    const state = { "aria-pressed": tasks.value.includes(number), "data-key": `task ${number}`, title: card.caption };
    const onclick = () => tasks.set(toggled(tasks.value, number));
    const seal = html("span", { class: "seal" }, number);
    const content = [seal, taskThumbnail(card), hiddenCaption(card)];
    return html("button", { type: "button", class: "tile", ...state, onclick }, content);
  });
  return group("Tasks", html("div", { class: "ukiyo-toggles", "data-arrows": true }, toggles));
}
