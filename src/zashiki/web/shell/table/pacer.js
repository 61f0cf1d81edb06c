/** Bots move as fast as they think. This shows their turns one at a time, slowly enough to follow. */

import { botPause } from "../widgets/settings.js";

/** @typedef {import("./link.js").Snapshot} Snapshot */

const LONGEST_ANIMATION_MS = 20_000;

/** @param {number} milliseconds */
const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Pacer {
  /** @type {Snapshot[]} */
  #queue = [];
  /** @type {symbol | null} Identifies the running call of `#next`, so that one that has been overtaken stops. */
  #current = null;
  #draw;
  #onSettled;

  /**
   * @param {(snapshot: Snapshot) => void | Promise<void>} draw Resolves when its animation ends.
   * @param {() => void} onSettled Called when the latest snapshot has been shown to its end.
   */
  constructor(draw, onSettled) {
    this.#draw = draw;
    this.#onSettled = onSettled;
  }

  /** How many snapshots wait to be shown. */
  get queued() {
    return this.#queue.length;
  }

  /** @param {Snapshot} snapshot Shown in its turn. */
  add(snapshot) {
    this.#queue.push(snapshot);
    if (!this.#current) this.#next();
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
    this.#current = null;
  }

  async #next() {
    const snapshot = this.#queue.shift();
    if (!snapshot) return this.stop();
    const current = Symbol();
    this.#current = current;
    await Promise.race([Promise.resolve(this.#draw(snapshot)).catch(reportError), delay(LONGEST_ANIMATION_MS)]);
    if (this.#current !== current) return;
    if (this.queued === 0) this.#onSettled();
    // A player who can move is not waiting for anyone.
    if (snapshot.view.legal_moves.length === 0) await delay(botPause());
    if (this.#current === current) this.#next();
  }
}
