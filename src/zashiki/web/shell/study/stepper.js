/** Steps through positions on a stage, by buttons, the arrow keys or a slider. */

import { icon } from "../art.js";
import { button, html, set } from "../dom.js";
import { reasonOf, toast } from "../notices.js";

/** @typedef {import("../table/link.js").Snapshot} Snapshot */

export class Stepper {
  /** The stop that is wanted, which the board may not have reached yet. */
  index = 0;
  #loading = false;
  /** @type {{index: number, snapshot: Snapshot} | null} */
  #shown = null;
  #last;
  #load;
  #draw;

  /**
   * @param {number} count How many stops there are.
   * @param {(index: number) => Promise<Snapshot>} load
   * @param {(index: number, snapshot: Snapshot, fresh: import("../contract.js").Step[]) => void} draw
   * @param {AbortSignal} signal
   */
  constructor(count, load, draw, signal) {
    this.#last = count - 1;
    this.#load = load;
    /** @type {typeof draw} */
    this.#draw = (...position) => signal.aborted || draw(...position);
    this.slider = html("input", { type: "range", max: this.#last, "aria-label": "Position in the game" });
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    this.back = button(icon("shell-back"), () => this.go(this.index - 1), {
      class: "small",
      "aria-label": "Step back",
    });
    this.on = button(icon("shell-next"), () => this.go(this.index + 1), { class: "small", "aria-label": "Step on" });
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {number} index */
  async go(index) {
    this.index = Math.max(0, Math.min(index, this.#last));
    this.slider.valueAsNumber = this.index;
    set(this.back, { "aria-disabled": this.index === 0 });
    set(this.on, { "aria-disabled": this.index === this.#last });
    if (this.#loading) return;
    this.#loading = true;
    try {
      // A dragged slider outruns the server, so only the latest stop is fetched.
      do await this.#show(this.index);
      while (this.#shown?.index !== this.index);
    } catch (error) {
      toast(reasonOf(error));
    } finally {
      this.#loading = false;
    }
  }

  /** @param {number} index */
  async #show(index) {
    const before = this.#shown;
    const snapshot = before?.index === index ? before.snapshot : await this.#load(index);
    const fresh = before?.index === index - 1 ? snapshot.view.history.slice(before.snapshot.view.history.length) : [];
    this.#shown = { index, snapshot };
    this.#draw(index, snapshot, fresh);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const elsewhere = event.target instanceof Element && event.target.closest("dialog, input, select, .board-root");
    const wanted = { ArrowLeft: this.index - 1, ArrowRight: this.index + 1, Home: 0, End: this.#last }[event.key];
    if (wanted === undefined || elsewhere || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    this.go(wanted);
  }
}
