/** The Ukiyo board. It keeps the frame, the move being tried and the task being looked at, and draws all from those. */

import { html, render } from "../shell/dom.js";
import { reducedMotion } from "../shell/table/motion.js";
import { Draft } from "./move/draft.js";
import { pressKey } from "./move/keys.js";
import { middleOf, PASS, readMove } from "./move/placement.js";
import { followPointer } from "./move/pointer.js";
import { challenge } from "./panels/challenge.js";
import { controls } from "./panels/controls.js";
import { hand } from "./panels/hand.js";
import { cardSheet, lookup } from "./panels/lookup.js";
import { prompt } from "./panels/prompt.js";
import { seats } from "./panels/seats.js";
import { aimSheet, dropLastCard, tableau } from "./tableau/tableau.js";
import { effectWords, passWords, placementWords } from "./words.js";

/**
 * @import {Host, Mount} from "../shell/contract.js"
 * @import {Effect, Frame} from "./types.js"
 */

/** @type {Effect} */
const NO_EFFECT = { completes: [], breaks: [] };
/** How long the final tableau is in sight before the score sheet covers it. */
const LAST_LOOK_MS = 1400;

/** @type {Mount} */
export default (root, host) => new UkiyoBoard(root, host);

/** Each panel is a function of the board, and calls the board's methods when it is pressed. */
export class UkiyoBoard {
  /** Null only until the first is shown, before which nothing is drawn. */
  frame = /** @type {Frame} */ (/** @type {unknown} */ (null));
  draft = new Draft();
  /** @type {number | null} The task that was pressed. */
  #pinned = null;
  /** @type {number | null} The task under the mouse. */
  #hovered = null;
  /** @type {Animation | undefined} */
  #animation;
  /** The sheet that lists the cards, which follows the game while it is open. */
  #cardList = html("div");

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    this.pointer = followPointer(this);
  }

  /** The task that is shown on the tableau. */
  get inspected() {
    return this.#hovered ?? this.#pinned;
  }

  /** What the card being tried would do to the tasks. */
  get effect() {
    return this.frame.guide.effects[this.draft.placement?.move ?? ""] ?? NO_EFFECT;
  }

  /** @param {Frame} frame */
  async show(frame) {
    const previous = /** @type {Frame | null} */ (this.frame);
    const { view, guide, playable, advice, fresh } = frame;
    this.frame = frame;
    this.skip();
    // A half-made move is kept when the same position comes again.
    if (!previous || positionKey(previous) !== positionKey(frame)) {
      this.#pinned = this.#hovered = null;
      this.draft.reset(playable ? view.legal_moves : [], middleOf(guide.room ?? [0, 0, 3, 2]));
      if (!guide.room) this.draft.putDown();
    }
    const hint = playable && advice?.kind === "hint" && readMove(advice.moves[0]);
    if (hint && hint.move !== previous?.advice?.moves[0]) this.draft.adopt(hint);
    this.#draw();
    if (this.#cardList.isConnected) render(this.#cardList, cardSheet(frame));

    const last = fresh.at(-1);
    if (!last || reducedMotion()) return;
    // The player's own card is already lying there.
    const own = previous?.playable && previous.view.seat === last.seat;
    this.#animation = !own && last.move !== PASS ? dropLastCard(this.root) : undefined;
    if (view.result) this.#animation = this.root.animate([], LAST_LOOK_MS);
    await this.#animation?.finished;
  }

  skip() {
    this.#animation?.finish();
  }

  /** @type {(key: string, event: KeyboardEvent) => boolean} */
  shortcut = (key, event) => this.frame.playable && pressKey(this, key, event);

  /** @param {string[]} moves */
  playAdvice(moves) {
    if (moves[0] === PASS) return this.pass();
    // The card is laid where it will go, in case the move has to wait to be sent.
    const placement = readMove(moves[0]);
    if (placement) this.preview(() => this.draft.adopt(placement));
    return this.host.play(moves);
  }

  /** @param {string[]} moves */
  showAim(moves) {
    this.host.openSheet("What the hint aims at", aimSheet(this.frame, moves));
  }

  #draw() {
    const solo = this.frame.view.players === 1;
    const panels = [solo ? challenge : seats, hand, tableau, prompt, controls, lookup].map((panel) => panel(this));
    render(this.root, html("div", { class: "ukiyo-layout", "data-mode": solo ? "solo" : "table" }, panels));
  }

  openCardList() {
    this.host.openSheet("Cards", render(this.#cardList, cardSheet(this.frame)));
  }

  focusTableau() {
    /** @type {HTMLElement | null} */ (this.root.querySelector(".ukiyo-tableau"))?.focus();
  }

  /** Whether a card is picked. If none is, this stops showing a pressed task, or else asks for a card. */
  requireCard() {
    if (this.draft.card !== null) return true;
    if (this.#pinned !== null) this.pinTask(this.#pinned);
    else if (this.frame.playable) this.host.toast("Pick a card from your hand first.");
    return false;
  }

  /** @param {() => void} change Changes the draft silently, as the pointer moves. */
  preview(change) {
    const { draft } = this;
    const state = () => `${draft.card} ${draft.placement?.move} ${draft.resting}`;
    const before = state();
    change();
    if (state() === before) return;
    if (draft.resting) this.#pinned = null;
    this.#draw();
  }

  /** @param {() => void} [change] Changes the draft, and tells screen readers where the card now lies. */
  adjust(change) {
    change?.();
    this.#pinned = this.#hovered = null;
    this.#draw();
    const { placement } = this.draft;
    const { view, guide } = this.frame;
    if (placement) this.host.announce(`${placementWords(placement, view, guide.room)} ${effectWords(this.effect)}`);
  }

  /**
   * @param {number} card
   * @param {boolean} byKeyboard
   */
  pick(card, byKeyboard) {
    const { draft } = this;
    if (!draft.cards.includes(card)) return;
    if (card === draft.card && draft.resting && !byKeyboard) return this.takeBack();
    this.adjust(() => {
      draft.pick(card);
      if (byKeyboard || !this.frame.guide.room) draft.putDown();
    });
    if (byKeyboard) this.focusTableau();
  }

  /** @param {1 | -1} way Forwards through the hand, or back. */
  pickNext(way) {
    const { cards, card } = this.draft;
    const next = cards.at((card === null ? Math.min(way, 0) : cards.indexOf(card) + way) % cards.length);
    if (next) this.pick(next, true);
  }

  /** @param {1 | -1} way Clockwise, or back. */
  turn(way) {
    if (this.requireCard()) this.adjust(() => this.draft.turn(way));
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  nudge(dx, dy) {
    if (!this.requireCard()) return;
    if (this.draft.nudge(dx, dy)) this.adjust();
    else if (this.frame.guide.room) this.host.announce("There is no more room that way.");
    else this.host.toast("The square floats, so the first card only needs turning.");
  }

  takeBack() {
    this.adjust(() => this.draft.lift());
    this.host.announce("Your card is off the table.");
  }

  place() {
    if (!this.requireCard()) return;
    const { placement } = this.draft;
    if (!placement) return this.host.toast("Put your card on the table first.");
    // A card that still follows the mouse would leave the table when the board locks.
    this.preview(() => this.draft.putDown());
    this.host.play([placement.move]);
  }

  async pass() {
    if (!(await this.host.confirm({ title: "Pass?", text: passWords(this.frame), yes: "Pass" }))) return;
    this.preview(() => this.draft.lift());
    this.host.play([PASS]);
  }

  /** @param {number} card Shows its task on the tableau, until it is pressed again. */
  pinTask(card) {
    this.#pinned = this.#pinned === card ? null : card;
    this.#hovered = null;
    this.#draw();
  }

  /** @param {number | null} card */
  hoverTask(card) {
    if (this.#hovered === card) return;
    this.#hovered = card;
    this.#draw();
  }
}

/** @param {Frame} frame Equal for two frames that offer the same moves on the same tableau. */
function positionKey({ view, playable }) {
  return JSON.stringify([view.seat, playable, view.phase, view.hand, view.placed]);
}
