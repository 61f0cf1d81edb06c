/** Bots move as fast as they think. This shows their turns one at a time, slowly enough to follow. */

import { botPause } from "../widgets/settings.js";

/** @typedef {import("./link.js").Snapshot} Snapshot */

const LONGEST_ANIMATION_MS = 20_000;

/** @param {number} milliseconds */
const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Pacer {
  /** @type {Snapshot[]} */
  #queue = [];
  /** @type {symbol | null} Marks the showing that is under way, so that one cut short knows to stop. */
  #showing = null;
  #draw;
  #settle;

  /**
   * @param {(snapshot: Snapshot) => void | Promise<void>} draw Resolves when its animation ends.
   * @param {() => void} settle Called when the latest snapshot has been shown to its end.
   */
  constructor(draw, settle) {
    this.#draw = draw;
    this.#settle = settle;
  }

  /** How many snapshots wait to be shown. */
  get queued() {
    return this.#queue.length;
  }

  /** @param {Snapshot} snapshot Shown in its turn. */
  add(snapshot) {
    this.#queue.push(snapshot);
    if (!this.#showing) this.#next();
  }

  /** @param {Snapshot} snapshot Shown at once, in place of all that waits. */
  jumpTo(snapshot) {
    this.#queue = [snapshot];
    this.#next();
  }

  catchUp() {
    const latest = this.#queue.at(-1);
    if (latest) this.jumpTo(latest);
  }

  stop() {
    this.#queue = [];
    this.#showing = null;
  }

  async #next() {
    const snapshot = this.#queue.shift();
    if (!snapshot) return this.stop();
    const showing = Symbol();
    this.#showing = showing;
    await Promise.race([Promise.resolve(this.#draw(snapshot)).catch(reportError), delay(LONGEST_ANIMATION_MS)]);
    if (this.#showing !== showing) return;
    if (this.queued === 0) this.#settle();
    // A player who can move is not waiting for anyone.
    if (snapshot.view.legal_moves.length === 0) await delay(botPause());
    if (this.#showing === showing) this.#next();
  }
}
