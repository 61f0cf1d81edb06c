/** The Ukiyo board: it holds the draft, and tells each part when that or the frame changes. */

import { fill, html, set } from "../shell/dom.js";
import { reducedMotion } from "../shell/motion.js";
import { Draft } from "./move/draft.js";
import { listenToKeys } from "./move/keys.js";
import { middleOf, PASS, readMove } from "./move/placement.js";
import { dragFromHand, pointAtTable } from "./move/pointer.js";
import { challenge } from "./panels/challenge.js";
import { controls } from "./panels/controls.js";
import { hand } from "./panels/hand.js";
import { lookup } from "./panels/lookup.js";
import { prompt } from "./panels/prompt.js";
import { seats } from "./panels/seats.js";
import { Tableau } from "./tableau/tableau.js";
import { effectWords, placementWords } from "./words.js";

/** @import {Effect, Frame, Part} from "./types.js" */

/**
 * What the parts, the pointer and the keys can ask for.
 * @typedef {object} Actions
 * @property {() => boolean} playable
 * @property {() => boolean} ready Whether a card is picked; if one could be, the player is told to pick it.
 * @property {(change: () => void) => void} glide Changes the draft silently, as the pointer moves.
 * @property {(change: () => void) => void} adjust Changes the draft and says where it now lies.
 * @property {(card: number, byKeyboard: boolean) => void} pick
 * @property {(way: 1 | -1) => void} nextCard
 * @property {(way: 1 | -1) => void} turn
 * @property {(dx: number, dy: number) => void} nudge
 * @property {() => void} takeBack
 * @property {() => void} place
 * @property {() => void} pass
 * @property {(card: number) => void} inspect Shows a task on the tableau until asked again.
 * @property {(card: number | null) => void} glance Shows it while the mouse rests on it.
 * @property {(topic: string) => void} openRules
 * @property {(title: string, content: Node) => void} openSheet
 */

/** @type {Effect} */
const NO_EFFECT = { completes: [], breaks: [] };
/** Milliseconds for which the final tableau is seen before the score sheet covers it. */
const LAST_LOOK = 1400;

/** @type {import("../shell/contract.js").Mount} */
export default function mount(root, host) {
  const draft = new Draft();
  const tableau = new Tableau(() => actions.place());
  const layout = html("div", { class: "ukiyo-layout" });
  /** @type {Frame} */
  let frame;
  /** @type {Part[]} */
  let parts = [];
  /** @type {{pressed: number | null, glanced: number | null}} */
  let looking = { pressed: null, glanced: null };
  /** @type {Animation | undefined} */
  let animation;

  const effect = () => frame.guide.effects[draft.placement?.move ?? ""] ?? NO_EFFECT;

  function update() {
    const moment = { frame, draft, effect: effect(), inspected: looking.glanced ?? looking.pressed };
    for (const part of parts) part.update?.(moment);
  }

  /** @type {Actions} */
  const actions = {
    playable: () => frame?.playable ?? false,
    ready() {
      if (draft.card !== null) return true;
      if (looking.pressed !== null) actions.inspect(looking.pressed);
      else if (frame.playable) host.toast("Pick a card from your hand first.");
      return false;
    },
    glide(change) {
      const state = () => `${draft.card} ${draft.placement?.move} ${draft.resting}`;
      const before = state();
      change();
      if (state() === before) return;
      if (draft.resting) looking.pressed = null;
      update();
    },
    adjust(change) {
      change();
      looking = { pressed: null, glanced: null };
      update();
      const placement = draft.placement;
      if (placement)
        host.announce(`${placementWords(placement, frame.view, frame.guide.room)} ${effectWords(effect())}`);
    },
    pick(card, byKeyboard) {
      if (!draft.cards.includes(card)) return;
      if (card === draft.card && draft.resting && !byKeyboard) return actions.takeBack();
      actions.adjust(() => {
        draft.pick(card);
        if (byKeyboard || !frame.guide.room) draft.putDown();
      });
      if (byKeyboard) tableau.surface.focus();
    },
    nextCard(way) {
      const { cards } = draft;
      const next = cards.at((draft.card === null ? Math.min(way, 0) : cards.indexOf(draft.card) + way) % cards.length);
      if (next) actions.pick(next, true);
    },
    turn: (way) => actions.ready() && actions.adjust(() => draft.turn(way)),
    nudge(dx, dy) {
      if (!actions.ready()) return;
      if (draft.nudge(dx, dy)) actions.adjust(() => {});
      else if (frame.guide.room) host.announce("There is no more room that way.");
      else host.toast("The square floats, so the first card only needs turning.");
    },
    takeBack() {
      actions.adjust(() => draft.lift());
      host.announce("Your card is off the table.");
    },
    place() {
      if (!actions.ready()) return;
      const placement = draft.placement;
      if (placement) host.play([placement.move]);
      else host.toast("Put your card on the table first.");
    },
    async pass() {
      const text = "Your last card stays off the table. It still wins if its task is the highest to hold.";
      if (await host.confirm({ title: "Pass?", text, yes: "Pass" })) host.play([PASS]);
    },
    inspect(card) {
      looking = { pressed: looking.pressed === card ? null : card, glanced: null };
      update();
    },
    glance(card) {
      if (looking.glanced === card) return;
      looking.glanced = card;
      update();
    },
    openRules: (topic) => host.openRules(topic),
    openSheet: (title, content) => host.openSheet(title, content),
  };

  /** @param {boolean} solo */
  function build(solo) {
    parts = [solo ? challenge(actions) : seats(actions), hand(actions), tableau];
    parts.push(prompt(actions), controls(actions), lookup(solo, actions));
    set(layout, { "data-mode": solo ? "solo" : "table" });
    fill(
      layout,
      parts.map((part) => part.element),
    );
  }

  /**
   * Keeps a half-made move when the same position comes again, and sets a new hint down ready to be confirmed.
   * @param {Frame | undefined} previous
   */
  function offerMoves(previous) {
    const { view, guide, playable, advice } = frame;
    if (!previous || position(previous) !== position(frame)) {
      looking = { pressed: null, glanced: null };
      draft.offer(playable ? view.legal_moves : [], middleOf(guide.room ?? [0, 0, 3, 2]));
      if (draft.cards.length === 1) draft.pick(draft.cards[0]);
      if (!guide.room) draft.putDown();
    }
    const hint = playable && advice?.kind === "hint" && readMove(advice.moves[0]);
    if (hint && hint.move !== previous?.advice?.moves[0]) draft.adopt(hint);
  }

  /** @param {Frame | undefined} previous */
  function animate(previous) {
    const last = frame.fresh.at(-1);
    if (!last) return;
    // The player's own card is already lying there.
    const own = previous?.playable && previous.view.seat === last.seat;
    const dropped = !own && last.move !== PASS ? tableau.dropLast() : undefined;
    return frame.view.result && !reducedMotion() ? layout.animate([], LAST_LOOK) : dropped;
  }

  fill(root, layout);
  pointAtTable(tableau, draft, actions);
  dragFromHand(layout, tableau, draft, actions);

  return {
    async show(next) {
      const previous = frame;
      frame = next;
      animation?.finish();
      if (!previous) build(frame.view.players === 1);
      offerMoves(previous);
      for (const part of parts) part.show?.(frame);
      update();
      animation = animate(previous);
      await animation?.finished;
    },
    skip: () => animation?.finish(),
    destroy: listenToKeys(root, tableau.surface, actions),
  };
}

/** @param {Frame} frame Equal for two frames that offer the same moves on the same tableau. */
function position({ view, playable }) {
  return JSON.stringify([view.seat, playable, view.phase, view.hand, view.placed]);
}
