/** The placement that the player is trying out. It always snaps to a legal move. */

import { centreOf, readMove } from "./placement.js";

/** @import {PlacementMove, Point} from "../types.js" */

export class Draft {
  /** @type {number | null} The card picked from the hand. */
  card = null;
  /** Degrees clockwise. It counts on past 360, so that the card never spins backwards. */
  angle = 0;
  /** Whether the card has been put down, and no longer follows the mouse. */
  resting = false;
  /** @type {PlacementMove[]} */
  #legal = [];
  /** @type {Point} Where a card appears if the player has not pointed anywhere. */
  #home = { x: 0, y: 0 };
  /** @type {Point | null} Where the player wants the card's centre. Turning keeps it, so four turns bring the card back. */
  #anchor = null;

  /**
   * Starts afresh with these legal moves. If they are all for one card, it is picked.
   * @param {string[]} moves
   * @param {Point} home
   */
  reset(moves, home) {
    this.#legal = moves.flatMap((move) => readMove(move) ?? []);
    this.#home = home;
    this.angle = 0;
    this.card = this.cards.length === 1 ? this.cards[0] : null;
    this.lift();
  }

  /** The cards that can be placed. */
  get cards() {
    return [...new Set(this.#legal.map((move) => move.card))];
  }

  /** The legal placement nearest to where the player wants the card, or null while it is off the table. */
  get placement() {
    const anchor = this.#anchor;
    return anchor && nearest(this.#choices(), anchor);
  }

  /** @param {number} card It takes the place of any card already being tried. */
  pick(card) {
    if (this.cards.includes(card)) this.card = card;
  }

  /** Takes the card off the table. */
  lift() {
    this.#anchor = null;
    this.resting = false;
  }

  /** @param {Point} point */
  hover(point) {
    if (this.card !== null) this.#anchor = point;
  }

  /** @param {Point} [point] */
  putDown(point = this.#anchor ?? this.#home) {
    this.hover(point);
    const placement = this.placement;
    this.resting = placement !== null;
    if (placement) this.#anchor = centreOf(placement);
  }

  /** @param {PlacementMove} move */
  adopt(move) {
    this.pick(move.card);
    this.angle = move.turn;
    this.putDown(centreOf(move));
  }

  /** @param {1 | -1} way Clockwise or back. */
  turn(way) {
    if (this.card === null) return;
    if (!this.#anchor) this.putDown();
    this.angle += 90 * way;
  }

  /**
   * Slides the card to the next legal place in a direction.
   * @param {number} dx
   * @param {number} dy
   * @returns {boolean} False if there is none.
   */
  nudge(dx, dy) {
    const from = this.placement;
    if (!from) {
      this.putDown();
      return true;
    }
    const ahead = this.#choices().filter(({ x, y }) => Math.sign(x - from.x) === dx && Math.sign(y - from.y) === dy);
    const next = nearest(ahead, centreOf(from));
    if (next) this.putDown(centreOf(next));
    return next !== null;
  }

  #choices() {
    const turn = ((this.angle % 360) + 360) % 360;
    return this.#legal.filter((move) => move.card === this.card && move.turn === turn);
  }
}

/**
 * @param {PlacementMove[]} moves
 * @param {Point} point
 * @returns {PlacementMove | null}
 */
function nearest(moves, point) {
  const distances = moves.map(centreOf).map(({ x, y }) => Math.hypot(x - point.x, y - point.y));
  return moves[distances.indexOf(Math.min(...distances))] ?? null;
}
