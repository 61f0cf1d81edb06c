/** A game in play: it sends the player's moves over the link, and shows what comes back on the stage. */

import { Refusal, remove } from "../api.js";
import { tool } from "../layout.js";
import { announce, guarded, reasonOf, toast } from "../notices.js";
import { concessionOf, followStanding } from "../table-actions/standing.js";
import { canTakeBack, canUndo } from "../table-actions/take-back.js";
import { Curtain } from "./curtain.js";
import { Link } from "./link.js";
import { sentences } from "./log.js";
import { offlineBand } from "./offline.js";
import { Pacer } from "./pacer.js";
import { openScoreSheet } from "./score-sheet.js";
import { loadBoard, Stage } from "./stage.js";
import { statusOf, waitingWords } from "./status.js";
import { ownMoves, UndoHistory } from "./undo-history.js";

/**
 * @import {TableInfo} from "../api.js"
 * @import {Advice, Step, View} from "../contract.js"
 * @import {MoveRequest, Room, Snapshot, Standing} from "./link.js"
 * @import {Surround} from "./stage.js"
 * @import {Change} from "./undo-history.js"
 */

/**
 * Something that a game in play may have: hints, lessons, the curtain, or the other people at an online table.
 * @typedef {object} AddOn
 * @property {() => Surround} surround Its tools, strip and overlay are shown with those of the others. A status replaces the game's.
 * @property {(view: View) => Advice | null} [advise] Asked each time that the board is about to be drawn.
 * @property {(moves: string[]) => string | null} [objection] A reason not to send these moves. An undo has none.
 * @property {(room: Room) => void} [onRoom]
 * @property {(news: any) => void} [onNews] A `standing`, `clocks` or `talk` message.
 * @property {(snapshot: Snapshot) => void} [onArrival] Called as each arrives, however long it waits to be drawn.
 */

const MOST_SENTENCES_READ = 12;
const MOST_QUEUED_ONLINE = 4;
/** A request that takes longer than this is shown as waiting. */
const SLOW_MS = 700;

/**
 * @param {HTMLElement} root
 * @param {TableInfo} table
 * @param {AbortSignal} signal
 */
export async function openPlay(root, table, signal) {
  return new Play(root, table, await loadBoard(table), signal);
}

export class Play {
  /** @type {Snapshot | null} What is on the board, unless the player is looking back. */
  shown = null;
  /** @type {Room | null} Who is here, at an online table. */
  room = null;
  /** Whether the score sheet opens by itself at the end. */
  opensScoreSheet = true;
  /** Whether the service can be reached. */
  online = true;
  /** @type {Standing} */
  standing = { resigned: [], conceded: null, rating: null, take_back: null };
  /** @type {((keep: number) => Promise<void>) | null} Goes back to the seat's first `keep` moves, where that is allowed. */
  takeBack = null;
  /** @type {{follow(view: View): void, close(): void, surround(): Surround} | null} It has the board while it lasts. */
  past = null;

  /** @type {AddOn[]} */
  #addOns = [];
  /** @type {Snapshot | null} The last to arrive. */
  #latest = null;
  /** @type {string | null} What has gone wrong with a bot's move. */
  #problem = null;
  /** Whether a seat's bot is one that the host does not have. */
  #paused = false;
  /** @type {MoveRequest | null} The latest request that was slow to be answered. */
  #slow = null;
  #link;
  #curtain;
  #history;
  #pacer = new Pacer(
    (snapshot) => this.#draw(snapshot),
    () => this.#onSettled(),
  );

  /**
   * @param {HTMLElement} root
   * @param {TableInfo} table
   * @param {Awaited<ReturnType<typeof loadBoard>>} parts
   * @param {AbortSignal} signal
   */
  constructor(root, table, parts, signal) {
    this.table = table;
    this.signal = signal;
    this.#history = new UndoHistory(table.id);
    const { play, undo, undoLast, redo } = this;
    this.stage = new Stage(root, table, parts, { play, undo, undoLast, redo }, signal);

    const applyStanding = followStanding(this.stage);
    const ownSeats = table.seats.flatMap(({ token }, seat) => (token ? [seat] : []));
    /** @type {import("./link.js").Listener} */
    const listener = {
      snapshot: (snapshot, own) => this.#onSnapshot(snapshot, own),
      room: (room) => this.#onRoom(room),
      news: (news) => {
        if (news.type === "standing") {
          applyStanding(news);
          this.#onStanding(news);
        }
        for (const addOn of this.#addOns) addOn.onNews?.(news);
      },
      connection: (online) => {
        this.online = online;
        // A new socket reports these again, if they still hold.
        this.standing.take_back = null;
        this.#problem = null;
        this.#paused = false;
        this.stage.redraw();
      },
      problem: (message, paused) => {
        this.#problem = message;
        this.#paused = paused;
        this.stage.redraw();
      },
    };
    this.#link = new Link(table, ownSeats.length === 1 ? ownSeats[0] : null, listener, signal);
    this.#curtain = ownSeats.length > 1 ? new Curtain(this, this.#link, ownSeats) : null;
    if (this.#curtain) this.#addOns.push(this.#curtain);
    this.stage.surround = () => this.#surround();
    signal.addEventListener("abort", () => this.#pacer.stop());
    const { leftOver } = this.#link;
    if (leftOver) this.#send(leftOver, "A move was waiting to be sent when you left, and it could not be played. ");
  }

  /** @param {AddOn} addOn */
  add(addOn) {
    this.#addOns.push(addOn);
    this.stage.redraw();
  }

  /** @type {import("../contract.js").Host["play"]} */
  play = (moves, undo = 0) => this.#request("play", { undo, moves });

  /** @param {number} count */
  undo = (count) => this.#request("undo", { undo: count, moves: [] });

  undoLast = async (count = 1, from = this.shown) => {
    if (from && canTakeBack(this, from.view) && !canUndo(this, from.view)) {
      const moves = this.#history.lastPlayed(from.view) ?? Math.max(count, 1);
      if (!this.#isBusy()) await this.takeBack?.(Math.max(ownMoves(from.view).length - moves, 0));
      return false;
    }
    const change = from && this.#history.undo(from.view);
    return this.#request("undo", change ?? { undo: Math.max(count, 1), moves: [] }, from);
  };

  redo = async () => {
    const change = this.shown && this.#history.redo(this.shown.view);
    return change !== null && this.#request("redo", change);
  };

  /** @param {string[]} moves Advised ones, which the board may first ask about. */
  playAdvice(moves) {
    if (this.#isBusy()) return;
    const { board } = this.stage;
    return board.playAdvice ? board.playAdvice(moves) : this.play(moves);
  }

  /** Draws the same position again, after a change of advice. */
  repaint() {
    // While a move waits to be sent, the board goes on showing it.
    if (this.#link.pending) this.stage.redraw();
    else if (this.shown && !this.signal.aborted) this.#paint(this.shown, []);
  }

  /** @param {Snapshot} snapshot Shown at once, in place of all that is queued. */
  showNow(snapshot) {
    this.#pacer.jumpTo(snapshot);
  }

  get isOver() {
    return Boolean(this.shown?.view.result ?? this.standing.conceded);
  }

  get isSending() {
    return this.#link.pending !== null;
  }

  returnToPresent() {
    this.#leavePast();
    this.repaint();
    if (this.#pacer.queued === 0) this.#onSettled();
    return true;
  }

  #leavePast() {
    this.past?.close();
    this.past = null;
  }

  deleteTable() {
    this.#link.expectsDeletion = true;
    return remove(`tables/${this.table.id}`);
  }

  #openScoreSheet = guarded(async () => {
    if (this.shown) await openScoreSheet(this.stage, this.shown.hinted, this.signal, concessionOf(this));
  });

  /** Whether a request is under way. If it is held up, this also tells the player why nothing else can be done. */
  #isBusy() {
    if (this.#heldUp) toast("Your last move must be sent first.");
    return this.#link.pending !== null;
  }

  /** The request under way, if it is slow or the link is down. */
  get #heldUp() {
    const { pending } = this.#link;
    return pending === this.#slow || !this.online ? pending : null;
  }

  /**
   * @param {"play" | "undo" | "redo"} kind
   * @param {Change} change
   * @param {Snapshot | null} from What the player was looking at.
   */
  async #request(kind, change, from = this.shown) {
    if (!from || from.view.seat === null || this.past || this.#isBusy()) return false;
    const moves = kind === "undo" ? [] : change.moves;
    const objection = this.#addOns.map((addOn) => addOn.objection?.(moves)).find(Boolean);
    if (objection) {
      toast(objection);
      return false;
    }
    if (kind !== "redo") this.#history.record(from.view, change, kind === "undo");
    // Not randomUUID, which browsers keep from pages served over plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const done = await this.#send({ ...change, id, seat: from.view.seat, revision: from.revision });
    if (done && kind === "undo") announce("Taken back.");
    return done;
  }

  /**
   * @param {MoveRequest} request
   * @param {string} preface What to say before the reason, if it is refused.
   */
  async #send(request, preface = "") {
    const answer = this.#link.request(request);
    const timer = setTimeout(() => {
      this.#slow = request;
      this.stage.redraw();
    }, SLOW_MS);
    this.stage.redraw();
    try {
      await answer;
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale") this.#catchUp();
      else this.repaint();
      toast(preface + reasonOf(error));
      return false;
    } finally {
      clearTimeout(timer);
      this.stage.redraw();
    }
  }

  /** @param {Room} room */
  #onRoom(room) {
    this.room = room;
    for (const [seat, { bot, stand_in }] of room.seats.entries()) this.table.seats[seat].bot = bot ?? stand_in;
    for (const addOn of this.#addOns) addOn.onRoom?.(room);
    this.stage.redraw();
  }

  /** @param {Standing} standing */
  #onStanding(standing) {
    const hasResigned = standing.resigned.length > this.standing.resigned.length;
    this.standing = standing;
    // A resignation changes no view, so the last one is shown again as it now applies.
    if (hasResigned && this.#latest?.view.seat === this.#link.seat) this.#onSnapshot(this.#latest, true);
    this.stage.redraw();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} own Whether this page's request caused it.
   */
  #onSnapshot(snapshot, own) {
    const { seat } = snapshot.view;
    const before = this.#latest?.view;
    const tookBack = before?.seat === seat && ownMoves(snapshot.view).length < ownMoves(before).length;
    this.#latest = snapshot;
    if (this.standing.conceded) Object.assign(snapshot.view, { legal_moves: [], undoable: 0, to_move: [] });
    // While a bot stands in, its player only looks on.
    if (seat !== null && this.table.seats[seat].bot) Object.assign(snapshot.view, { legal_moves: [], undoable: 0 });
    for (const addOn of this.#addOns) addOn.onArrival?.(snapshot);
    if (this.#curtain && !this.#curtain.admits(snapshot)) return;
    const otherViewer = seat !== this.shown?.view.seat;
    // Online, others may be waiting for this player, so the page never falls far behind.
    const overdue = this.room !== null && (document.hidden || this.#pacer.queued >= MOST_QUEUED_ONLINE);
    if (own || tookBack || otherViewer || overdue) return this.#pacer.jumpTo(snapshot);
    this.#pacer.add(snapshot);
    if (this.#pacer.queued > 0) this.stage.redraw();
  }

  #catchUp() {
    this.#pacer.catchUp();
    this.stage.board.skip?.();
  }

  /** @param {Snapshot} snapshot */
  #draw(snapshot) {
    const { view } = snapshot;
    const fresh = this.shown ? view.history.slice(this.shown.view.history.length) : [];
    const turnBegins = !this.shown?.view.legal_moves.length && view.legal_moves.length > 0;
    // The next player at a shared device must not see the last one's past.
    if (view.seat !== this.shown?.view.seat) this.#leavePast();
    this.shown = snapshot;
    this.past?.follow(view);
    const animation = this.#paint(snapshot, fresh);
    const spoken = sentences(fresh, this.stage.names).slice(-MOST_SENTENCES_READ);
    if (turnBegins) spoken.push(`${statusOf(this, view, this.#paused).status}.`);
    if (spoken.length > 0) announce(spoken.join(" "));
    return animation;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Step[]} fresh
   */
  #paint(snapshot, fresh) {
    const { view } = snapshot;
    if (this.past) return this.stage.redraw();
    const playable = view.legal_moves.length > 0;
    const advice = this.#addOns.map((addOn) => addOn.advise?.(view)).find(Boolean);
    const canRedo = playable && !!this.#history.redo(view);
    return this.stage.show(snapshot, { playable, fresh, advice, canRedo, canTakeBack: canTakeBack(this, view) });
  }

  #onSettled() {
    if (!this.shown || this.past) return;
    this.#curtain?.onSettled(this.shown.view);
    if ((this.isOver || concessionOf(this)) && this.opensScoreSheet) {
      this.opensScoreSheet = false;
      this.#openScoreSheet();
    }
  }

  /** @returns {Surround} */
  #surround() {
    const { shown, stage } = this;
    const view = shown?.view;
    const waiting = this.#heldUp && waitingWords(this, this.#heldUp);
    const added = this.#addOns.map((addOn) => addOn.surround());
    const live = this.past ? undefined : view;
    // While the board replays, Undo or Result would give away whether the game has ended.
    const settled = live && !stage.isReplaying && !stage.frame?.lesson;
    const undoes = settled && !stage.game.ownUndo && (canUndo(this, live) || canTakeBack(this, live));
    const { status, state } = added.find(({ status }) => status) ?? (view ? statusOf(this, view, this.#paused) : {});
    const menus = added.flatMap(({ menu }) => (menu ? [menu] : []));
    return {
      ...(waiting ? { status: "Sending", state: "waiting" } : { status, state }),
      news: live && sentences(live.history.slice(-1), stage.names).at(-1),
      tools: [
        live && this.#pacer.queued > 0 && tool("skip", "Skip", () => this.#catchUp()),
        settled && (this.isOver || concessionOf(this)) && tool("graph", "Result", this.#openScoreSheet),
        added.map(({ tools }) => tools),
        // It comes last, so that the tools which come and go do not move it.
        undoes && tool("undo", "Undo", () => this.undoLast()),
      ],
      menu: menus.length > 0 ? menus.flat() : undefined,
      strip: [offlineBand(this.online, waiting ?? this.#problem), added.map(({ strip }) => strip)],
      overlay: added.map(({ overlay }) => overlay),
      dock: added.find(({ dock }) => dock)?.dock,
      curtain: added.find(({ curtain }) => curtain)?.curtain,
      locked: this.#link.pending !== null || added.some(({ locked }) => locked),
      revision: shown ? `${shown.view.seat}/${shown.revision}` : undefined,
    };
  }
}
