/** The puzzles that a review's costly choices make. */

import { html } from "../dom.js";
import { poll } from "../review/poll.js";
import { plural } from "../words.js";
import { hrefOf } from "./entries.js";

/** @typedef {{puzzles: {id: string, at: number}[], full: boolean}} Kept */

export class OwnPuzzles {
  /** @type {Kept} */
  #kept = { puzzles: [], full: false };
  #checking = false;
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * Has the service check and keep them. The review stands without them, so a failure is only logged.
   * @param {string} route
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  async collect(route, redraw, signal) {
    /** @param {Kept | null} kept */
    const show = (kept) => {
      this.#kept = kept ?? this.#kept;
      if (!signal.aborted) redraw();
    };
    this.#checking = true;
    const kept = await poll(route, (_, soFar) => show(soFar), signal).catch((error) => {
      if (!signal.aborted) console.warn(error);
    });
    this.#checking = false;
    show(kept);
  }

  /** For the review's first step. */
  summary() {
    const { puzzles, full } = this.#kept;
    const link = (/** @type {string} */ text) => html("a", { href: `/games/${this.#game}/puzzles` }, text);
    if (puzzles.length > 0) return [" You have ", link(plural(puzzles.length, "puzzle")), " from this game."];
    if (full) return [" Solve some of ", link("your puzzles"), " to make room for one from this game."];
    return this.#checking && " It is now looking for puzzles.";
  }

  /** @param {number | undefined} at The move count of a costly choice. */
  link(at) {
    const puzzle = this.#kept.puzzles.find((each) => each.at === at);
    return (
      puzzle &&
      html("p", {}, html("a", { href: hrefOf({ ...puzzle, game: this.#game }) }, "This is now one of your puzzles."))
    );
  }
}
