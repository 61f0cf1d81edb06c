/** Something shown step by step for effect, such as the turning of the last cards. The player can always cut it short. */

import { icon } from "../art.js";
import { button } from "../dom.js";
import { reducedMotion } from "./motion.js";

const SKIP_KEYS = ["Enter", " ", "Escape"];

/** A tap anywhere, Enter, Space or Escape ends it. Under reduced motion it is over from the start. */
export class Ceremony {
  #ending = new AbortController();

  constructor() {
    const listening = { capture: true, signal: this.#ending.signal };
    if (reducedMotion()) this.end();
    // The second tap of the double tap that began it lands on the shield.
    addEventListener("click", ({ target }) => isShield(target) || this.end(), listening);
    addEventListener("keydown", (event) => this.#onKey(event), listening);
  }

  get over() {
    return this.#ending.signal.aborted;
  }

  end() {
    this.#ending.abort();
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<void>} Resolves sooner if the ceremony ends, and at once if it is over.
   */
  pause(milliseconds) {
    return new Promise((resolve) => {
      if (this.over) return resolve();
      setTimeout(resolve, milliseconds);
      this.#ending.signal.addEventListener("abort", () => resolve());
    });
  }

  skipButton(label = "Skip") {
    return button([icon("shell-skip"), label], () => this.end(), { class: "small skip", "data-key": "skip" });
  }

  /** @param {KeyboardEvent} event The key does nothing else, such as placing a card or closing the score sheet. */
  #onKey(event) {
    if (!SKIP_KEYS.includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.end();
  }
}

/** @param {EventTarget | null} target */
const isShield = (target) => target instanceof Element && target.matches(".tap-shield");
