/** A table being played: it joins the link, the pacer and the stage. */

import { Refusal } from "../api.js";
import { fill } from "../dom.js";
import { tool } from "../layout.js";
import { awaited, verdict } from "../names.js";
import { announce, guarded, reasonOf, toast } from "../notices.js";
import { Curtain } from "./curtain.js";
import { Link } from "./link.js";
import { sentences } from "./log.js";
import { offlineNotice } from "./offline.js";
import { Pacer } from "./pacer.js";
import { openScoreSheet } from "./score-sheet.js";
import { loadBoard, Stage } from "./stage.js";

/**
 * @typedef {import("./link.js").Snapshot} Snapshot
 * @typedef {import("../api.js").TableInfo} TableInfo
 */

const MOST_SENTENCES_READ = 12;
const MOST_WAITING_ONLINE = 4;

/**
 * @param {HTMLElement} root
 * @param {TableInfo} table
 * @param {AbortSignal} signal
 */
export async function openPlay(root, table, signal) {
  return new Play(root, table, await loadBoard(table), signal);
}

export class Play {
  /** @type {Snapshot | null} What is on the board. */
  shown = null;
  /** @type {import("../contract.js").Advice | null} Drawn with every snapshot until it is taken away. */
  advice = null;
  /** @type {(snapshot: Snapshot) => void} Called before each snapshot is drawn. */
  beforeDraw = () => {};
  /** @type {(moves: string[]) => string | null} May give a reason not to send a move; an undo has no moves. */
  objection = () => null;
  /** Whether the score sheet opens by itself at the end. */
  announcesResult = true;
  /** @type {import("./link.js").Room | null} Who is here, at an online table. */
  room = null;
  /** @type {(room: import("./link.js").Room) => void} */
  onRoom = () => {};
  /** @type {(snapshot: Snapshot) => void} Called as each arrives, however long it waits to be drawn. */
  onArrival = () => {};

  #link;
  #curtain;
  #pacer = new Pacer(
    (snapshot) => this.#draw(snapshot),
    () => this.#settle(),
  );
  #skip = tool("skip", "Skip", () => this.#catchUp());
  #undo = tool("undo", "Undo", () => this.undo(1));
  #result = tool("graph", "Result", () => this.openResult());

  /**
   * @param {HTMLElement} root
   * @param {TableInfo} table
   * @param {Awaited<ReturnType<typeof loadBoard>>} parts
   * @param {AbortSignal} signal
   */
  constructor(root, table, parts, signal) {
    this.table = table;
    this.signal = signal;
    this.stage = new Stage(
      root,
      table,
      parts,
      { play: (moves) => this.play(moves), undo: (n) => this.undo(n) },
      signal,
    );
    this.stage.tools.append(this.#skip, this.#undo, this.#result);
    this.#showTools();

    const held = table.seats.flatMap(({ token }, seat) => (token ? [seat] : []));
    /** @type {import("./link.js").Listener} */
    const listener = {
      snapshot: (snapshot, own) => this.#receive(snapshot, own),
      room: (room) => this.#meet(room),
      connection: offlineNotice(this.stage.floor),
    };
    this.#link = new Link(table, held.length === 1 ? held[0] : null, listener, signal);
    const takeBack = (/** @type {Snapshot} */ from) => this.#send(from, { type: "undo", count: 1 });
    this.#curtain = held.length > 1 ? new Curtain(this.stage, this.#link, held, takeBack, signal) : null;
    signal.addEventListener("abort", () => this.#pacer.stop());
  }

  /** @param {string[]} moves */
  play(moves) {
    return this.#ask(moves, { type: "play", moves });
  }

  /** @param {number} count */
  undo(count) {
    return this.#ask([], { type: "undo", count });
  }

  /** @param {import("../contract.js").Advice | null} advice */
  advise(advice) {
    this.advice = advice;
    if (this.shown) this.#paint(this.shown, []);
  }

  openResult = guarded(async () => {
    if (this.shown) await openScoreSheet(this.stage, this.shown.hinted, this.signal);
  });

  /**
   * @param {string[]} moves
   * @param {Parameters<Link["request"]>[1]} action
   */
  async #ask(moves, action) {
    const objection = this.objection(moves);
    if (objection) toast(objection);
    return !objection && this.shown !== null && this.#send(this.shown, action);
  }

  /**
   * @param {Snapshot} from
   * @param {Parameters<Link["request"]>[1]} action
   */
  async #send(from, action) {
    if (this.#link.busy) return false;
    try {
      await this.#link.request(from, action);
      if (action.type === "undo") announce("Taken back.");
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale") this.#catchUp();
      toast(reasonOf(error));
      return false;
    }
  }

  /** @param {import("./link.js").Room} room */
  #meet(room) {
    this.room = room;
    for (const [seat, { bot, stand_in }] of room.seats.entries()) this.table.seats[seat].bot = bot ?? stand_in;
    if (this.shown) this.#showStatus(this.shown.view);
    this.onRoom(room);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} own
   */
  #receive(snapshot, own) {
    const { seat } = snapshot.view;
    // While a bot stands in, its player only looks on.
    if (seat !== null && this.table.seats[seat].bot) Object.assign(snapshot.view, { legal_moves: [], undoable: 0 });
    this.onArrival(snapshot);
    const changesHands = seat !== null && seat !== this.shown?.view.seat;
    // People set their own pace, and nobody should be kept from a turn that others are waiting for.
    const overdue = this.room !== null && (document.hidden || this.#pacer.waiting >= MOST_WAITING_ONLINE);
    if (own || changesHands || overdue) this.#pacer.jumpTo(snapshot);
    else this.#pacer.add(snapshot);
    this.#curtain?.received(snapshot);
    this.#showTools();
  }

  #catchUp() {
    this.#pacer.catchUp();
    this.stage.board.skip?.();
  }

  /** @param {Snapshot} snapshot */
  #draw(snapshot) {
    const { stage } = this;
    const { view } = snapshot;
    const fresh = this.shown ? view.history.slice(this.shown.view.history.length) : [];
    const waited = !this.shown?.view.legal_moves.length;
    this.shown = snapshot;
    stage.element.dataset.revision = `${view.seat}/${snapshot.revision}`;
    this.beforeDraw(snapshot);
    const animation = this.#paint(snapshot, fresh);
    this.#curtain?.drawn(snapshot);

    const { mine, status } = this.#showStatus(view);
    fill(stage.news, sentences(view.history.slice(-1), stage.names).at(-1));
    const spoken = sentences(fresh, stage.names).slice(-MOST_SENTENCES_READ);
    if (mine && waited) spoken.push(`${status}.`);
    if (spoken.length > 0) announce(spoken.join(" "));
    this.#showTools();
    return animation;
  }

  /** @param {import("../contract.js").View} view */
  #showStatus({ seat, to_move, legal_moves, result }) {
    const { stage, room } = this;
    const mine = legal_moves.length > 0;
    const [only, ...others] = to_move;
    const absent =
      !mine && !result && !others.length && room && !room.seats[only].online && !this.table.seats[only].bot;
    const turn = () => awaited(mine ? [seat ?? 0] : to_move, this.table.seats, room?.seat);
    const status = result ? verdict(result.winners, stage.names) : absent ? `${stage.names[only]} is offline` : turn();
    fill(stage.status, status).dataset.state = result ? "over" : mine ? "yours" : "waiting";
    return { mine, status };
  }

  /**
   * @param {Snapshot} snapshot
   * @param {import("../contract.js").Step[]} fresh
   */
  #paint(snapshot, fresh) {
    return this.stage.show(snapshot, { playable: snapshot.view.legal_moves.length > 0, fresh, advice: this.advice });
  }

  #settle() {
    if (!this.shown) return;
    this.#curtain?.settled(this.shown);
    if (this.shown.view.result && this.announcesResult) {
      this.announcesResult = false;
      this.openResult();
    }
  }

  #showTools() {
    const view = this.shown?.view;
    this.#skip.hidden = !this.#pacer.behind;
    this.#undo.hidden = !view?.undoable || Boolean(this.stage.game.ownUndo) || this.#pacer.behind;
    this.#result.hidden = !view?.result;
  }
}
