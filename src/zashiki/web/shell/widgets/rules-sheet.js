/** A game's rules, in a sheet that opens at any topic. */

import { openSheet } from "../dialogs.js";
import { button, html, paragraphs } from "../dom.js";
import { loadGame, loadPart } from "../games.js";
import { guarded } from "../notices.js";

export const openRules = guarded(
  /**
   * @param {string} name The game.
   * @param {{pack: any, catalogue: any}} components
   * @param {string} [topicId] The topic to open at.
   */
  async (name, { pack, catalogue }, topicId) => {
    const game = await loadGame(name);
    /** @type {import("../contract.js").Topic[]} */
    const topics = (await loadPart(name, "rules"))(pack, catalogue);
    const sections = topics.map(({ title, body }) =>
      html("section", { class: "tight-stack", tabindex: -1 }, html("h3", {}, title), paragraphs(body)),
    );
    /** @param {number} index */
    const scrollToTopic = (index) => {
      sections[index]?.focus({ preventScroll: true });
      sections[index]?.scrollIntoView();
    };
    const contents = topics.map(({ title }, index) => button(title, () => scrollToTopic(index), { class: "small" }));
    const nav = html("nav", { "aria-label": "Topics" }, contents);
    openSheet(`Rules of ${game.title}`, html("div", { class: "rules" }, nav, sections));
    scrollToTopic(topics.findIndex(({ id }) => id === topicId));
  },
);
