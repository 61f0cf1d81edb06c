/** A rival in a lesson. His seat is one that this page holds, and it plays for him what the lesson has scripted. */

import { Link } from "../table/link.js";
import { botPause } from "../widgets/settings.js";

/**
 * @import {TableInfo} from "../api.js"
 * @import {View} from "../contract.js"
 */

export class Rival {
  /** @type {import("../table/link.js").Snapshot | null} */
  #snapshot = null;
  #timer = 0;
  #seat;
  #link;
  #reply;

  /**
   * @param {TableInfo} table
   * @param {number} seat
   * @param {(view: View) => string[]} reply
   * @param {AbortSignal} signal
   */
  constructor(table, seat, reply, signal) {
    this.#seat = seat;
    this.#reply = reply;
    /** @type {import("../table/link.js").Listener} */
    const listener = {
      snapshot: (snapshot) => {
        this.#snapshot = snapshot;
        this.wake();
      },
      room: () => {},
      connection: () => {},
    };
    this.#link = new Link(table, seat, listener, signal);
    // The player's own link tells them if the table is deleted.
    this.#link.expectsDeletion = true;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Plays his reply, if he has one, after the pause that bots make. */
  wake() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#play(), botPause());
  }

  #play() {
    if (!this.#snapshot?.view.legal_moves.length || this.#link.pending) return;
    const { view, revision } = this.#snapshot;
    const moves = this.#reply(view);
    if (moves.length === 0) return;
    // A request is stale if the chapter is open in another tab too, which has then played it.
    this.#link.request({ id: `reply-${revision}`, seat: this.#seat, revision, undo: 0, moves }).catch(console.warn);
  }
}
