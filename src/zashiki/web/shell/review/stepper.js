/** Steps through positions on a stage, by buttons, the arrow keys or a slider. */

import { icon } from "../art.js";
import { button, html } from "../dom.js";
import { here, setAddress } from "../host.js";
import { reasonOf, toast } from "../notices.js";
import { onShortcut } from "../table/shortcuts.js";

/** @typedef {import("../table/link.js").Snapshot} Snapshot */

/** Browsers limit how often a page may change its address, so it waits for the stepping to pause. */
const ADDRESS_DELAY_MS = 300;

export class Stepper {
  /** The position asked for. The board shows it once it has loaded. */
  index = 0;
  #loading = false;
  /** @type {{index: number, snapshot: Snapshot} | null} What is on the board. */
  shown = null;
  /** The index of the last position. */
  last;
  #keepsPlace = false;
  #addressTimer = 0;
  #load;
  #draw;

  /**
   * @param {number} count How many positions there are.
   * @param {(index: number) => Promise<Snapshot>} load
   * @param {(index: number, snapshot: Snapshot, fresh: import("../contract.js").Step[]) => void} draw
   * @param {AbortSignal} signal
   */
  constructor(count, load, draw, signal) {
    this.last = count - 1;
    this.#load = load;
    /** @type {typeof draw} */
    this.#draw = (...position) => signal.aborted || draw(...position);
    onShortcut((key) => this.#press(key), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#addressTimer));
    // A press on a link or a button may leave the screen before the timer runs.
    const leaving = (/** @type {any} */ { target }) => target.closest("[data-repeat]") || this.#keepPlace();
    document.addEventListener("click", leaving, { signal, capture: true });
  }

  /** @param {number} index Where to begin, unless the address names a position. From now on it does. */
  start(index) {
    this.#keepsPlace = true;
    const kept = Number.parseInt(here().fragment, 10);
    this.go(Number.isNaN(kept) ? index : kept);
  }

  /** Writes the position into the address, so that Back and a reload return to it. */
  #keepPlace() {
    if (this.#keepsPlace) setAddress(`${here().path}#${this.index}`, { replace: true });
  }

  /** @param {string} [valueText] What a screen reader says for the position. */
  slider(valueText) {
    /** @param {{currentTarget: HTMLInputElement}} event */
    const oninput = ({ currentTarget }) => this.go(currentTarget.valueAsNumber);
    const labels = { "aria-label": "Position in the game", "aria-valuetext": valueText };
    return html("input", { type: "range", max: this.last, value: this.index, ...labels, oninput });
  }

  /** Step back and Step on. */
  buttons({ primary = false } = {}) {
    return [
      button(icon("shell-back"), () => this.go(this.index - 1), {
        class: "small",
        "aria-label": "Step back",
        "aria-disabled": this.index === 0,
        "data-repeat": true,
      }),
      button(icon("shell-next"), () => this.go(this.index + 1), {
        class: ["small", primary && "primary"],
        "aria-label": "Step on",
        "aria-disabled": this.index === this.last,
        "data-repeat": true,
      }),
    ];
  }

  /** @param {number} index */
  async go(index) {
    this.index = Math.max(0, Math.min(index, this.last));
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#keepPlace(), ADDRESS_DELAY_MS);
    if (this.#loading) return;
    this.#loading = true;
    try {
      // A dragged slider outruns the server, so only the latest position is fetched.
      do await this.#show(this.index);
      while (this.shown?.index !== this.index);
    } catch (error) {
      toast(reasonOf(error));
    } finally {
      this.#loading = false;
    }
  }

  /** @param {number} index */
  async #show(index) {
    const before = this.shown;
    const snapshot = before?.index === index ? before.snapshot : await this.#load(index);
    const fresh = before?.index === index - 1 ? snapshot.view.history.slice(before.snapshot.view.history.length) : [];
    this.shown = { index, snapshot };
    this.#draw(index, snapshot, fresh);
  }

  /** @param {string} key */
  #press(key) {
    const wanted = { ArrowLeft: this.index - 1, ArrowRight: this.index + 1, Home: 0, End: this.last }[key];
    // The slider has these keys itself.
    if (wanted === undefined || document.activeElement?.matches("input")) return false;
    this.go(wanted);
    return true;
  }
}
