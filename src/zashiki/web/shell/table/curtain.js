/**
 * Pass-and-play. Between turns the page shows only an onlooker's view, behind a curtain, and it asks for a seat's own
 * view only when that player says that the device is in their hands.
 */

import { icon, use } from "../art.js";
import { closeDialogs } from "../dialogs.js";
import { button, html, svg } from "../dom.js";
import { possessive } from "../names.js";
import { clearNotices } from "../notices.js";
import { logList } from "./log.js";

/**
 * @import {View} from "../contract.js"
 * @import {Link, Snapshot} from "./link.js"
 * @import {Play} from "./play.js"
 */

const RECENT_LINES = 3;
/** How long a finished turn may stay on the board, unchanged, while the onlooker's view of it is fetched. */
const HANDOVER_MS = 200;

export class Curtain {
  /** @type {"down" | "tucked" | null} Tucked, it leaves the onlooker's board in sight. */
  #position = null;
  /** @type {Snapshot | null} The latest onlooker's view. It replaces a seat's without the server's help. */
  #public = null;
  /** @type {Snapshot | null} The last player's view as their turn ended. It is never drawn, but an undo starts from it. */
  #lastTurn = null;
  #play;
  #link;
  #seats;

  /**
   * @param {Play} play
   * @param {Link} link
   * @param {number[]} seats Those played on this device.
   */
  constructor(play, link, seats) {
    const { signal } = play;
    this.#play = play;
    this.#link = link;
    this.#seats = seats;
    // Whoever wakes the device, or comes Back to this page, may be someone else.
    document.addEventListener("visibilitychange", () => document.hidden && this.#conceal(), { signal });
    addEventListener("pagehide", () => this.#conceal(), { signal });
  }

  /**
   * Whether a snapshot that has just come may be drawn. One that ends its seat's turn may not.
   * @param {Snapshot} snapshot
   */
  admits(snapshot) {
    const { seat, result, history } = snapshot.view;
    const { shown, stage } = this.#play;
    const fresh = shown?.view.seat === seat ? history.slice(shown.view.history.length) : [];
    const watchedByAll = stage.game.watchedByAll?.(fresh);
    if (seat === null) this.#public = snapshot;
    // On a slow link the curtain is down before the weather arrives.
    if (seat === null && watchedByAll) this.#position = null;
    if (seat === null || result) return true;
    if (this.#nextPlayers(snapshot.view).includes(seat) && !watchedByAll) {
      this.#position = null;
      return true;
    }
    this.#lastTurn = snapshot;
    this.#link.watch(null);
    clearNotices();
    setTimeout(() => this.#handingOver && this.#showPublic(snapshot.view), HANDOVER_MS);
    return false;
  }

  /** Whether a seat's view is still on the board, though it is no longer wanted. */
  get #handingOver() {
    return this.#link.seat === null && (this.#play.shown?.view.seat ?? null) !== null;
  }

  /** @param {View} view On the board, with nothing more to show. */
  onSettled(view) {
    if (view.seat !== null || this.#link.seat !== null) return;
    const wasUp = this.#position === null;
    this.#position = this.#nextPlayers(view).length > 0 ? (this.#position ?? "down") : null;
    if (wasUp && this.#position) this.#clearScreen();
    this.#play.stage.redraw();
    if (wasUp) this.#focusFirstButton();
  }

  /** @param {View} view */
  #nextPlayers(view) {
    return this.#seats.filter((seat) => view.to_move.includes(seat) && !this.#play.table.seats[seat].bot);
  }

  #conceal() {
    const { shown } = this.#play;
    if (!shown || this.#play.isOver || (shown.view.seat === null && this.#link.seat === null)) return;
    this.#position = "down";
    this.#link.watch(null);
    this.#showPublic(shown.view);
    this.#focusFirstButton();
  }

  /** @param {View} latest The onlooker's view may be a turn old, so this says who is to move. */
  #showPublic({ to_move }) {
    if (!this.#public || this.#play.signal.aborted) return;
    this.#clearScreen();
    this.#play.showNow({ ...this.#public, view: { ...this.#public.view, to_move } });
  }

  #clearScreen() {
    closeDialogs();
    clearNotices();
  }

  #focusFirstButton() {
    /** @type {HTMLElement | null} */ (this.#play.stage.floor.querySelector(".curtain button"))?.focus();
  }

  surround() {
    const view = this.#play.shown?.view;
    const cloth = this.#position && view && this.#cloth(view);
    return { curtain: this.#position, locked: this.#handingOver, overlay: cloth };
  }

  /** @param {View} view */
  #cloth(view) {
    const { names } = this.#play.stage;
    const players = this.#nextPlayers(view);
    const claims = players.map((seat, index) =>
      button(`I am ${names[seat]}`, () => this.#reveal(seat), { class: index === 0 && "primary", "data-key": seat }),
    );
    const peek = button("Look at the table", () => this.#tuck(), { class: "quiet small" });
    return html(
      "section",
      { class: "curtain", "aria-label": "Between turns" },
      svg("svg", { class: "crest", "aria-hidden": true }, use("shell-crest")),
      players.length > 0 && html("h2", {}, `Pass to ${names[players[0]]}`),
      logList(view.history.slice(1), names, RECENT_LINES),
      html("div", { class: "actions" }, claims),
      html("div", { class: "actions extras" }, peek, this.#undoButton(view)),
    );
  }

  /** @param {View} view */
  #undoButton(view) {
    const turn = this.#lastTurn;
    if (!turn?.view.undoable || turn.view.history.length !== view.history.length) return null;
    const name = this.#play.stage.names[turn.view.seat ?? 0];
    const undo = () => {
      this.#lastTurn = null;
      this.#play.undoLast(1, turn);
    };
    return button([icon("shell-undo"), `Undo ${possessive(name)} move`], undo, { class: "quiet small" });
  }

  /** @param {number} seat */
  #reveal(seat) {
    this.#lastTurn = null;
    this.#link.watch(seat);
  }

  #tuck() {
    // A seat that was asked for with the link down must not appear later, to whoever is looking.
    if (this.#link.seat !== null) this.#link.watch(null);
    this.#position = "tucked";
    this.#play.stage.redraw();
    this.#focusFirstButton();
  }
}
