/**
 * The socket to one table. It reconnects by itself, and sends an unanswered request again, even after a reload.
 * The service knows a request by its id, so none is carried out twice.
 */

import { Refusal } from "../api.js";
import { callService, openSocket } from "../host.js";
import { forget, recall, remember } from "../memory.js";
import { toast } from "../notices.js";
import { refresh, showFailure } from "../router.js";

/**
 * A table as one seat sees it at one moment.
 * @typedef {object} Snapshot
 * @property {import("../contract.js").View} view
 * @property {any} guide
 * @property {number | null} revision Counts changes to the seat's position. A request quotes it, so a stale one is refused.
 * @property {boolean} hinted
 *
 * Who is at an online table.
 * @typedef {object} Room
 * @property {boolean} started
 * @property {number} host
 * @property {number | null} seat This visitor's.
 * @property {boolean} auto_pass This visitor's choice.
 * @property {(import("../api.js").Seat & {stand_in: string | null, online: boolean, reissued: number, resigned: boolean})[]} seats
 * @property {number} onlookers
 * @property {{number: number, time: string, text: string, by?: number | null}[]} notices
 * @property {string | null} successor The next game's table.
 *
 * What holds at a table apart from its moves.
 * @typedef {object} Standing
 * @property {number[]} resigned Seats.
 * @property {import("../contract.js").Result | null} conceded The result, if resigning has ended the game.
 * @property {"rated" | "cut_short" | null} rating
 * @property {{seat: number, count: number, awaited: number[]} | null} take_back A request that waits for answers.
 *
 * A change to one seat's moves, made from the position with this revision.
 * @typedef {import("./undo-history.js").Change & {id: string, seat: number, revision: number | null}} MoveRequest
 *
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot, own: boolean) => void} [snapshot] `own` if this page's request caused it.
 * @property {(room: Room) => void} room
 * @property {(news: any) => void} [news] A `standing`, `clocks` or `talk` message.
 * @property {(online: boolean) => void} connection
 * @property {(message: string | null, paused: boolean) => void} [problem] What is wrong with a bot, until it is over.
 */

const TICK_MS = 2000;
const TICKS_UNTIL_PING = 2;
const TICKS_UNTIL_DEAD = 5;
const RETRY_MS = [200, 500, 1000, 2000];
const POLL_PATIENCE_MS = 8000;
const NEWS = ["standing", "clocks", "talk"];

/**
 * Puts back into a frame's view what the server leaves out: the pack, and the history that it has already sent.
 * @param {any} frame
 * @param {any} pack
 * @param {import("../contract.js").Step[]} [earlier]
 * @returns {Snapshot}
 */
export function unpack({ view, guide, kept, steps, sentences, revision = null, hinted = false }, pack, earlier = []) {
  const added = steps.map((/** @type {object} */ step, /** @type {number} */ i) => ({
    ...step,
    sentences: sentences[i],
  }));
  return { view: { ...view, pack, history: [...earlier.slice(0, kept), ...added] }, guide, revision, hinted };
}

/**
 * A copy with the value at that path. The original is left alone, since an earlier snapshot may still be on show.
 * @param {any} whole
 * @param {[(string | number)[], any]} change
 * @returns {any}
 */
function withChange(whole, [[key, ...rest], value]) {
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[key] = rest.length > 0 ? withChange(whole[key], [rest, value]) : value;
  return copy;
}

export class Link {
  /** Whether this page is deleting the table, so that its closing is no failure. */
  expectsDeletion = false;
  #table;
  #listener;
  #signal;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | null} */
  #seat = null;
  /** @type {import("../contract.js").Step[]} */
  #history = [];
  /** @type {{request: MoveRequest, resolve: () => void, reject: (reason: Refusal) => void} | null} */
  #pending = null;
  #failures = 0;
  #ended = false;
  #silentTicks = 0;
  #retryTimer = 0;
  /** @type {any} Its view and guide. The next frame may hold only changes to them. */
  #lastFrame = null;

  /**
   * @param {import("../api.js").TableInfo} table
   * @param {number | null} seat
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(table, seat, listener, signal) {
    this.#table = table;
    this.#seat = seat;
    this.#listener = listener;
    this.#signal = signal;
    const ticking = setInterval(() => this.#checkAlive(), TICK_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.#checkAfterSleep(), { signal });
    addEventListener("online", () => this.#checkAfterSleep(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.#disconnect();
    });
    this.#connect();
  }

  /** The seat whose snapshots are wanted, or null for an onlooker's. */
  get seat() {
    return this.#seat;
  }

  /** The request that the service has not yet answered. */
  get pending() {
    return this.#pending?.request ?? null;
  }

  /** @returns {MoveRequest | null} A request that was unanswered when this table's page was last closed. */
  get leftOver() {
    const request = recall(this.#storageKey);
    // In a lesson, a scripted rival has a link of his own to the same table.
    return this.#table.seats[request?.seat]?.token ? request : null;
  }

  get #storageKey() {
    return `pending.${this.#table.id}`;
  }

  /** @param {number | null} seat */
  watch(seat) {
    this.#seat = seat;
    this.#send({ type: "watch", token: seat === null ? null : this.#table.seats[seat].token });
  }

  /**
   * Resolves once the server has committed the request, and after the snapshot that shows it.
   * @param {MoveRequest} request
   * @returns {Promise<void>}
   */
  request(request) {
    remember(this.#storageKey, request);
    return new Promise((resolve, reject) => {
      this.#pending = { request, resolve, reject };
      this.#sendPending();
    });
  }

  #sendPending() {
    if (!this.#pending) return;
    const { id, seat, revision, undo, moves } = this.#pending.request;
    const action = moves.length > 0 ? { type: "play", moves, undo: undo || undefined } : { type: "undo", count: undo };
    this.#send({ ...action, id, revision, token: this.#table.seats[seat].token });
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    if (this.#signal.aborted || this.#ended || this.#socket) return;
    const socket = openSocket(`tables/${this.#table.id}/socket`);
    this.#socket = socket;
    this.#silentTicks = 0;
    socket.onopen = () => {
      this.watch(this.#seat);
      this.#sendPending();
    };
    socket.onmessage = (event) => this.#onMessage(JSON.parse(event.data));
    socket.onclose = () => this.#reconnect();
  }

  #disconnect() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #reconnect() {
    this.#disconnect();
    this.#listener.connection(false);
    this.#pollLater();
  }

  #pollLater() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.#poll(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
  }

  /** Firefox holds a socket back for up to a minute after several have failed, so none is tried until one can work. */
  async #poll() {
    if (this.#signal.aborted || this.#ended || this.#socket) return;
    const init = { method: "GET", signal: AbortSignal.timeout(POLL_PATIENCE_MS) };
    const response = await callService("games", init).catch(() => null);
    // A proxy answers with a 5xx for a server that is down.
    if (response && response.status < 500) this.#connect();
    else if (!this.#socket) this.#pollLater();
  }

  /** A socket can die without closing, so the page pings a silent one and then gives it up. */
  #checkAlive() {
    if (!this.#socket) return;
    if (++this.#silentTicks === TICKS_UNTIL_PING) this.#send({ type: "ping" });
    else if (this.#silentTicks >= TICKS_UNTIL_DEAD) this.#reconnect();
  }

  /** A phone that has slept has probably lost its socket, so the ping gets less time than usual. */
  #checkAfterSleep() {
    if (!this.#socket) return this.#poll();
    this.#silentTicks = TICKS_UNTIL_DEAD - 2;
    this.#send({ type: "ping" });
  }

  /** @param {any} message */
  #onMessage(message) {
    if (this.#failures > 0) this.#listener.connection(true);
    this.#failures = 0;
    this.#silentTicks = 0;
    if (message.type === "frame") this.#onFrame(message);
    else if (message.type === "room") this.#listener.room(message);
    else if (NEWS.includes(message.type)) this.#listener.news?.(message);
    else if (message.type === "passed") toast(message.message);
    else if (message.type === "problem") this.#listener.problem?.(message.message, message.paused);
    else if (message.type === "closed") this.#onClosed(message);
    else this.#onReply(message);
  }

  /** @param {any} frame */
  #onFrame(frame) {
    this.#lastFrame = frame.changes?.reduce(withChange, this.#lastFrame) ?? { view: frame.view, guide: frame.guide };
    const snapshot = unpack({ ...frame, ...this.#lastFrame }, this.#table.pack, this.#history);
    this.#history = snapshot.view.history;
    const own = this.#pending !== null && frame.request === this.#pending.request.id;
    // The request ends with its frame, so that the board is unlocked as soon as the move is on it.
    if (own) this.#onReply({ type: "done", id: frame.request });
    if (snapshot.view.seat === this.#seat) this.#listener.snapshot?.(snapshot, own);
  }

  /** @param {any} reply */
  #onReply(reply) {
    const pending = this.#pending;
    if (pending && (reply.id === pending.request.id || reply.code === "invalid")) {
      this.#pending = null;
      forget(this.#storageKey);
      if (reply.type === "done") pending.resolve();
      else pending.reject(new Refusal(reply));
    } else if (reply.type === "refused" && reply.id === null) {
      // The request to watch was refused: the seat's token has been replaced, or there were too many messages.
      if (reply.code === "forbidden") refresh();
      else this.#reconnect();
    }
  }

  /** @param {{code: string, message: string}} reason */
  #onClosed(reason) {
    forget(this.#storageKey);
    if (this.expectsDeletion && reason.code === "missing") return this.#disconnect();
    this.#ended = true;
    this.#disconnect();
    if (reason.code === "stale") refresh();
    else showFailure(new Refusal(reason));
  }
}
