/** The Ukiyo board. It keeps the frame, the move being tried and the task being looked at, and draws all from those. */

import { html, render } from "../shell/dom.js";
import { sound } from "../shell/sound/sound.js";
import { Ceremony } from "../shell/table/ceremony.js";
import { reducedMotion } from "../shell/table/motion.js";
import { Climax, isClimax } from "./climax.js";
import { changeWords, isRival, NO_CONTEST, standingOf, threatWords } from "./contest.js";
import { Draft } from "./move/draft.js";
import { pressKey } from "./move/keys.js";
import { middleOf, PASS, readMove } from "./move/placement.js";
import { followPointer } from "./move/pointer.js";
import { challenge } from "./panels/challenge.js";
import { controls } from "./panels/controls.js";
import { hand } from "./panels/hand.js";
import { cardSheet, lookup } from "./panels/lookup.js";
import { prompt } from "./panels/prompt.js";
import { rivals } from "./panels/rivals.js";
import { seats } from "./panels/seats.js";
import { holds } from "./pieces/task.js";
import { aimSheet, dropLastCard, tableau } from "./tableau/tableau.js";
import { effectWords, passWords, placementWords, tiebreakWords } from "./words.js";

/**
 * @import {Host, Mount} from "../shell/contract.js"
 * @import {Effect, Frame} from "./types.js"
 */

/** @type {Effect} */
const NO_EFFECT = { completes: [], breaks: [] };
const FINISHING_PAUSE_MS = 200;

/** @type {Mount} */
export default (root, host) => new UkiyoBoard(root, host);

/** Each panel is a function of the board, and calls the board's methods when it is pressed. */
export class UkiyoBoard {
  /** Null only until the first is shown, before which nothing is drawn. */
  frame = /** @type {Frame} */ (/** @type {unknown} */ (null));
  draft = new Draft();
  /** @type {Climax | null} While the last cards are being judged. */
  climax = null;
  /** Whether the board is laying the rest of a solo deck. */
  finishing = false;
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
    return this.climax ? this.climax.lit : (this.#hovered ?? this.#pinned);
  }

  /**
   * What the card being tried would do to the seat's own tasks.
   * @returns {Effect}
   */
  get effect() {
    const { frame } = this;
    const { completes, breaks } = frame.guide.effects[this.draft.placement?.move ?? ""] ?? NO_EFFECT;
    return {
      completes: completes.filter(({ card }) => !isRival(frame, card)),
      breaks: breaks.filter((card) => !isRival(frame, card)),
    };
  }

  /** How the race with rivals' tasks would stand after the card being tried. */
  get standing() {
    const standing = standingOf(this.frame, this.draft.placement);
    const waiting = this.climax?.waiting ?? [];
    // A card that is yet to be judged has beaten nothing.
    return Object.values(standing.threats).some((card) => waiting.includes(card)) ? NO_CONTEST : standing;
  }

  /** The card being tried, if placing it gives up its task. */
  get givenUp() {
    const { players, phase } = this.frame.view;
    return players > 1 && phase === "play" ? this.draft.placement?.card : undefined;
  }

  /** The seat's own tasks that would be complete after the card being tried. */
  get completeTasks() {
    const { frame, effect, givenUp } = this;
    const kept = frame.guide.watched.filter((card) => card !== givenUp && !effect.breaks.includes(card));
    const held = kept.filter((card) => holds(frame, card) && !isRival(frame, card));
    return [...held, ...effect.completes.map(({ card }) => card)];
  }

  /** The danger that the best of those is in, as a sentence, or "". */
  get threat() {
    return threatWords(this.standing, this.completeTasks);
  }

  /** All that the card being tried would do, as sentences. */
  get consequences() {
    const own = { text: effectWords(this.effect), good: this.effect.breaks.length === 0 };
    return [own, ...changeWords(this.frame, this.standing, this.threat)].filter(({ text }) => text);
  }

  /** Why a lesson would refuse the card being tried, or null. */
  get objection() {
    const { placement } = this.draft;
    return (placement && this.frame.lesson?.objection([placement.move])) ?? null;
  }

  get mayFinish() {
    const { guide, playable, lesson } = this.frame;
    return playable && Boolean(guide.finish) && !lesson && !this.finishing;
  }

  /** @param {Frame} frame */
  async show(frame) {
    const previous = /** @type {Frame | null} */ (this.frame);
    this.skip();
    const watching = previous && isClimax(frame) && !this.root.matches(".studying");
    const climax = watching ? new Climax(frame, previous.view) : null;
    this.#setClimax(climax?.ceremony.over ? null : climax);
    this.#take(this.climax ? { ...frame, playable: false, advice: null } : frame);

    const last = frame.fresh.at(-1);
    if (!last) return;
    if (last.move !== PASS) sound("card");
    if (climax && frame.view.phase === "tiebreak") {
      // Screen readers hear this after the shell has read out each card. With no climax to watch, it is shown too.
      const tell = this.climax ? this.host.announce : this.host.toast;
      queueMicrotask(() => tell(tiebreakWords(frame).join(" ")));
    }
    if (this.mayFinish && !previous?.guide.finish) {
      queueMicrotask(() => this.host.announce("Every task holds. The Finish button lays the remaining cards safely."));
    }
    // The player's own card is already lying there.
    const own = previous?.playable && previous.view.seat === last.seat;
    this.#animation = !own && last.move !== PASS && !reducedMotion() ? dropLastCard(this.root) : undefined;
    await (this.climax?.run(() => this.#draw()) ?? this.#animation?.finished);
    if (climax && this.climax === climax) {
      this.#setClimax(null);
      this.#take(frame);
    }
  }

  /** @param {Climax | null} climax */
  #setClimax(climax) {
    this.climax = climax;
    this.host.setStage(climax?.title ?? null, "Judging");
  }

  /** @param {Frame} frame */
  #take(frame) {
    const previous = /** @type {Frame | null} */ (this.frame);
    const { guide, playable, advice } = frame;
    this.frame = frame;
    // A half-made move is kept when the same position comes again.
    if (!previous || positionKey(previous) !== positionKey(frame)) {
      this.#pinned = this.#hovered = null;
      this.draft.reset(offeredMoves(frame), middleOf(guide.room ?? [0, 0, 3, 2]));
      if (!guide.room) this.draft.putDown();
    }
    const hint = playable && advice?.kind === "hint" && readMove(advice.moves[0]);
    if (hint && hint.move !== previous?.advice?.moves[0]) this.draft.adopt(hint);
    this.#draw();
    if (this.#cardList.isConnected) render(this.#cardList, cardSheet(frame));
  }

  skip() {
    this.#animation?.finish();
    this.climax?.ceremony.end();
  }

  destroy() {
    this.skip();
    this.finishing = false;
  }

  /** Lays the rest of a solo deck where the guide has proved it harmless. It stops if the player does anything else. */
  async finish() {
    if (!this.mayFinish) return;
    this.finishing = true;
    const ceremony = new Ceremony();
    while (this.finishing && this.frame.playable && this.frame.guide.finish) {
      if (!(await this.playAdvice([this.frame.guide.finish]))) break;
      const position = positionKey(this.frame);
      await ceremony.pause(FINISHING_PAUSE_MS);
      if (position !== positionKey(this.frame)) break;
    }
    ceremony.end();
    this.finishing = false;
    this.#draw();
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
    const panels = [solo ? challenge : seats, hand, tableau, prompt, controls, rivals, lookup].map((panel) =>
      panel(this),
    );
    const layout = { class: "ukiyo-layout", "data-mode": solo ? "solo" : "table", "data-climax": this.climax !== null };
    render(this.root, html("div", layout, panels, this.climax?.notice()));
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
    const consequences = this.consequences.map(({ text }) => text);
    if (placement) this.host.announce([placementWords(placement, view, guide.room), ...consequences].join(" "));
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
function positionKey({ view, playable, lesson }) {
  return JSON.stringify([view.seat, playable, view.phase, view.hand, view.placed, lesson?.index]);
}

/** @param {Frame} frame In a lesson, a card can be picked only if some placement of it would be accepted. */
function offeredMoves({ view, playable, lesson }) {
  if (!playable || !lesson) return playable ? view.legal_moves : [];
  const cardOf = (/** @type {string} */ move) => readMove(move)?.card;
  const accepted = new Set(view.legal_moves.filter((move) => !lesson.objection([move])).map(cardOf));
  return view.legal_moves.filter((move) => accepted.has(cardOf(move)));
}
