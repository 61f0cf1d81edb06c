/** The Ringyō board. It keeps the frame and what the player has chosen so far, and draws the table from those. */

import { html, render } from "../shell/dom.js";
import { reducedMotion } from "../shell/table/motion.js";
import { ownMoves } from "../shell/table/undo-history.js";
import { choose, paneOf } from "./move/choice.js";
import { commit, endPhase, playAdvice, undo } from "./move/commit.js";
import { focusOn, focusPane, listen, SHORTCUTS } from "./move/input.js";
import { hasPanel, withinLesson } from "./move/lesson.js";
import { propose } from "./move/proposal.js";
import { withAssignments } from "./move/staffing.js";
import { layout } from "./panels/layout.js";
import { sawmill } from "./panels/sawmill.js";
import { weatherReport } from "./panels/weather.js";
import { hasWeather, lastWeather } from "./province/weather-replay.js";
import { soundCard, soundCards, soundMoves } from "./sounds.js";
import { isPreparation } from "./words.js";

/** @import { Host, Mount } from "../shell/contract.js" */
/** @import { Press } from "./move/input.js" */
/** @import { CardPlayed } from "./province/weather-replay.js" */
/** @import { Choice, Frame, Scene, SentGuide } from "./types.js" */

const CARD_MS = 1250;
const LONGEST_REPLAY_MS = 8000;

/** @type {Mount} */
export default (root, host) => new RingyoBoard(root, host);

/** @param {Frame | null} frame */
const firstAdvised = (frame) => frame?.advice?.moves.find((move) => !isPreparation(move));

class RingyoBoard {
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Scene | null} What was last drawn. */
  #scene = null;
  /** @type {Choice} */
  #choice = {};
  /** The seat whose province is shown. */
  #seat = 0;
  #pane = "province";
  /** The key of the last control pressed outside the move bar. The focus returns there after a move. */
  #cursor = "";
  /** @type {CardPlayed | null} The weather card being replayed. */
  #replay = null;
  #replayEnded = Promise.resolve();
  /** Ends the pause after that card. */
  #wake = () => {};
  /** The content of the sheet for splitting and joining logs. */
  #sawmill = html("div");
  #closeSawmill = () => {};
  #root;
  #host;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#root = root;
    this.#host = host;
    for (const element of [root, this.#sawmill]) listen(element, (key, how) => this.#press(key, how));
  }

  /** @param {import("../shell/contract.js").Frame<Frame["view"], SentGuide>} sent */
  show(sent) {
    // Advice is drawn on the viewer's own province, where a rival's reply does not belong.
    const advice = sent.advice?.kind === "reply" ? null : sent.advice;
    // The shell clears `undoable` for a seat that has resigned, or that a bot is playing.
    const counts = sent.view.undoable > 0 ? sent.guide.undo : { move: 0, worker: 0, round: 0 };
    const frame = withinLesson({ ...sent, advice, guide: { ...withAssignments(sent.guide), undo: counts } });
    const { view, fresh } = frame;
    const before = this.#frame?.view;
    const advised = firstAdvised(frame);
    const newAdvice = advised !== firstAdvised(this.#frame);
    const newViewer = view.seat !== before?.seat;
    const newPhase = !before || newViewer || view.phase !== before.phase || view.round !== before.round;
    const newLesson = frame.lesson?.index !== this.#frame?.lesson?.index;
    this.#frame = frame;
    if (newPhase || newLesson || `${ownMoves(view)}` !== `${ownMoves(before)}`) this.#choice = {};
    // The focus must not return to a diplomat that the last viewer chose in secret.
    if (newViewer) this.#cursor = "";
    if (newPhase) this.#pane = view.phase === "demands" ? "demands" : "province";
    if (advised && newAdvice && advised !== "done") this.#pane = paneOf(advised);
    if (newLesson) this.#pane = frame.lesson?.turnsTo ?? this.#pane;
    if (view.seat === null) this.#seat = fresh.findLast(({ seat }) => seat !== null)?.seat ?? this.#seat;
    else if (newPhase || newAdvice || newLesson) this.#seat = view.seat;
    const { tile, choice } = view.seats[this.#seat];
    if (frame.playable && (tile || choice.length > 0)) this.#pane = "province";

    soundMoves(fresh, this.#seat);
    if (fresh.some(hasWeather) && reducedMotion()) soundCards(lastWeather(view, this.#seat));

    const nothingNew = view.history.length === before?.history.length && (!newViewer || view.seat === null);
    if (fresh.some(hasWeather) && !reducedMotion()) this.#replayEnded = this.#playWeather(view);
    else if (nothingNew) this.#draw();
    else this.skip();
    return this.#replayEnded;
  }

  /** @param {string[]} moves */
  playAdvice(moves) {
    this.skip();
    return playAdvice(this.#host, () => this.#scene, moves);
  }

  /** @param {string} key */
  shortcut(key) {
    const idle = !this.#scene?.proposal && !this.#replay;
    const used = Object.hasOwn(SHORTCUTS, key) && !(key === "Escape" && idle);
    if (used) this.#press(SHORTCUTS[key], { keyboard: true, inMoveBar: true });
    return used;
  }

  skip() {
    this.#replay = null;
    this.#wake();
    this.#draw();
  }

  destroy() {
    this.#replay = null;
  }

  /** @param {Frame["view"]} view */
  async #playWeather(view) {
    const cards = lastWeather(view, this.#seat);
    for (const played of cards) {
      this.#replay = played;
      soundCard(played);
      this.#draw();
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        setTimeout(resolve, Math.min(CARD_MS, LONGEST_REPLAY_MS / cards.length));
      });
      if (this.#replay !== played) return;
    }
    this.skip();
  }

  #draw() {
    const frame = this.#frame;
    if (!frame) return;
    const [seat, replay] = [this.#seat, this.#replay];
    const { legend, captions } = frame.catalogue;
    const own = seat === frame.view.seat;
    const shown = { pack: frame.view.pack, seat, shown: frame.view.seats[seat], own, acting: own && frame.playable };
    const situation = { ...frame, legend, captions, ...shown, choice: this.#choice };
    const pane = replay || !hasPanel(frame, this.#pane) ? "province" : this.#pane;
    const scene = { ...situation, proposal: propose(situation), pane, cursor: this.#cursor, replay };
    this.#scene = scene;

    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    render(this.#root, layout(scene));
    this.#host.setStage(replay && `Round ${replay.round} of 5 · Weather`);
    if (this.#sawmill.isConnected) render(this.#sawmill, sawmill(scene));
    if (focused && !focused.checkVisibility()) focusOn(this.#root, focused.getAttribute("data-key"), this.#cursor);
  }

  /**
   * @param {string} key Of the control pressed.
   * @param {Press} how
   */
  async #press(key, how) {
    if (this.#replay) this.skip();
    const scene = this.#scene;
    if (!scene) return;
    const [kind, ...rest] = key.split(" ");
    const { choice, proposal } = scene;
    const pressedAgain = key === (choice.area ? `area ${choice.area}` : `junction ${choice.junction}`);
    const command = this.#commands(scene, rest.join(" "), how)[kind];
    if (command) command();
    else if (kind !== "confirm" && !(pressedAgain && proposal?.moves.length)) this.#choose(scene, key, how);
    else if (proposal && (await commit(this.#host, proposal)) && how.keyboard) focusOn(this.#root, this.#cursor);
  }

  /**
   * What each control does that is no part of choosing a move, by the first word of its key.
   * @param {Scene} scene
   * @param {string} which The rest of the key.
   * @param {Press} how
   * @returns {Record<string, (() => unknown) | undefined>}
   */
  #commands(scene, which, { keyboard }) {
    const host = this.#host;
    return {
      skip: () => {},
      done: () => scene.acting && endPhase(host, scene),
      // The sheet would hide the next lesson.
      saw: async () => (await host.play([which])) && scene.lesson && this.#closeSawmill(),
      rules: () => host.openRules(which),
      undo: () => undo(host, scene, which),
      redo: () => scene.canRedo && host.redo(),
      pane: () => {
        this.#pane = which;
        this.#draw();
        if (keyboard) focusPane(this.#root, which);
      },
      seat: () => {
        this.#choice = this.#seat === Number(which) && !scene.choice.item ? { item: "score" } : {};
        this.#seat = Number(which);
        this.#draw();
      },
      sawmill: () => {
        this.#closeSawmill = host.openSheet("Logs", render(this.#sawmill, sawmill(scene)));
      },
      replay: () =>
        reducedMotion() ? host.openSheet("The last weather", weatherReport(scene)) : this.#playWeather(scene.view),
    };
  }

  /**
   * @param {Scene} scene
   * @param {string} key
   * @param {Press} how
   */
  #choose(scene, key, { keyboard, inMoveBar }) {
    const { pane = this.#pane, ...choice } = choose(scene, key);
    this.#choice = choice;
    this.#pane = pane;
    if (!inMoveBar && key !== "cancel") this.#cursor = key;
    this.#draw();
    this.#host.announce(this.#root.querySelector(".ringyo-move-bar p")?.textContent ?? "");
    if (!keyboard) return;
    if (key === "cancel") focusOn(this.#root, this.#cursor);
    else if (key === "specials") focusOn(this.#root, "sawmill");
    else if (!inMoveBar && this.#scene?.proposal?.moves.length) focusOn(this.#root, "confirm");
    else if (pane !== scene.pane) focusPane(this.#root, pane);
  }
}
