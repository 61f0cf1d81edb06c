/** The socket to one table. It reconnects by itself, and sends again a request whose answer was lost. */

import { Refusal } from "../api.js";

/**
 * A table as one seat sees it at one moment.
 * @typedef {object} Snapshot
 * @property {import("../contract.js").View} view
 * @property {any} guide
 * @property {number | null} revision The seat's, which a request must quote.
 * @property {boolean} hinted
 *
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot, own: boolean) => void} snapshot `own` if it is the result of this page's request.
 * @property {(online: boolean) => void} connection
 * @property {(reason: Refusal) => void} closed The table is gone for good.
 */

const PING_MS = 4000;
const RETRY_MS = [200, 500, 1000, 2000];

/**
 * Puts back into a frame's view what the server leaves out: the pack, and the history that it has already sent.
 * @param {any} frame
 * @param {any} pack
 * @param {import("../contract.js").Step[]} [earlier]
 * @returns {Snapshot}
 */
export function unpack({ view, guide, kept, steps, revision = null, hinted = false }, pack, earlier = []) {
  return { view: { ...view, pack, history: [...earlier.slice(0, kept), ...steps] }, guide, revision, hinted };
}

export class Link {
  #table;
  #listener;
  #signal;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | null} */
  #seat = null;
  /** @type {import("../contract.js").Step[]} */
  #history = [];
  /** @type {{message: {id: string}, resolve: () => void, reject: (reason: Refusal) => void} | null} */
  #pending = null;
  #failures = 0;
  #unansweredPings = 0;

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
    const pinging = setInterval(() => this.#ping(), PING_MS);
    signal.addEventListener("abort", () => {
      clearInterval(pinging);
      this.#hangUp();
    });
    this.#connect();
  }

  /** The seat whose snapshots are wanted, or null for an onlooker's. */
  get seat() {
    return this.#seat;
  }

  get busy() {
    return this.#pending !== null;
  }

  /** @param {number | null} seat */
  watch(seat) {
    this.#seat = seat;
    this.#send({ type: "watch", token: seat === null ? null : this.#table.seats[seat].token });
  }

  /**
   * Resolves once the server has committed the request, and after the snapshot that shows it.
   * @param {Snapshot} from What the player was looking at.
   * @param {{type: "play", moves: string[]} | {type: "undo", count: number}} action
   * @returns {Promise<void>}
   */
  request({ view, revision }, action) {
    // Not randomUUID, which browsers keep from pages served over plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const message = { ...action, id, revision, token: view.seat === null ? null : this.#table.seats[view.seat].token };
    return new Promise((resolve, reject) => {
      this.#pending = { message, resolve, reject };
      this.#send(message);
    });
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    if (this.#signal.aborted) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.#table.id}/socket`);
    this.#socket = socket;
    this.#unansweredPings = 0;
    socket.onopen = () => {
      this.watch(this.#seat);
      if (this.#pending) this.#send(this.#pending.message);
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#reconnect();
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #reconnect() {
    this.#hangUp();
    this.#listener.connection(false);
    setTimeout(() => this.#connect(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
  }

  /** A link that has died silently tells the page nothing, so the page has to ask. */
  #ping() {
    if (!this.#socket) return;
    if (this.#unansweredPings++ < 2) this.#send({ type: "ping" });
    else this.#reconnect();
  }

  /** @param {any} message */
  #hear(message) {
    if (this.#failures > 0) this.#listener.connection(true);
    this.#failures = 0;
    this.#unansweredPings = 0;
    const pending = this.#pending;
    if (message.type === "frame") {
      const snapshot = unpack(message, this.#table.pack, this.#history);
      this.#history = snapshot.view.history;
      const own = pending !== null && message.request === pending.message.id;
      if (snapshot.view.seat === this.#seat) this.#listener.snapshot(snapshot, own);
    } else if (message.type === "closed") {
      this.#hangUp();
      this.#listener.closed(new Refusal(message));
    } else if (pending && (message.id === pending.message.id || message.code === "invalid")) {
      this.#pending = null;
      if (message.type === "done") pending.resolve();
      else pending.reject(new Refusal(message));
    }
  }
}
