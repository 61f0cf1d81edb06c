/** The coach's words in the dock. A phone has room for three lines, so the whole of a longer passage is a tap away. */

import { openSheet } from "../dialogs.js";
import { fill, html } from "../dom.js";

export class Passage {
  #text;
  #more = html("button", { type: "button", class: "more", hidden: true }, "More");

  /**
   * @param {string} title Of the sheet that shows it whole.
   * @param {import("../dom.js").Attributes} attributes
   */
  constructor(title, attributes) {
    this.#text = html("div", { tabindex: 0, ...attributes });
    this.element = html("div", { class: "passage" }, this.#text, this.#more);
    this.#more.addEventListener("click", () => {
      const paragraphs = [...this.#text.children].map((paragraph) => paragraph.cloneNode(true));
      openSheet(title, html("div", { class: "stack" }, paragraphs));
    });
    new ResizeObserver(() => this.#measure()).observe(this.#text);
  }

  /** @param {...import("../dom.js").Child} paragraphs */
  say(...paragraphs) {
    fill(this.#text, ...paragraphs);
    this.#measure();
  }

  #measure() {
    this.#more.hidden = this.#text.scrollHeight <= this.#text.clientHeight + 2;
  }
}
