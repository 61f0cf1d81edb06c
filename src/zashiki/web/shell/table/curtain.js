/**
 * Pass-and-play. Between turns the page holds only an onlooker's view, behind a curtain, and it asks for a seat's own
 * view only when that player says that the device is in their hands.
 */

import { icon, use } from "../art.js";
import { closeDialogs } from "../dialogs.js";
import { button, fill, html, set, svg } from "../dom.js";
import { clearNotices } from "../notices.js";
import { logList } from "./log.js";

/** @typedef {import("./link.js").Snapshot} Snapshot */

const RECENT_LINES = 3;

export class Curtain {
  #cloth = html("section", { class: "curtain", "aria-label": "Between turns", hidden: true });
  /** @type {Snapshot | null} The last that a player saw before their turn ended, to undo from. */
  #parting = null;
  #stage;
  #link;
  #held;
  #takeBack;

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {import("./link.js").Link} link
   * @param {number[]} held The seats played on this device.
   * @param {(from: Snapshot) => Promise<boolean>} takeBack
   * @param {AbortSignal} signal
   */
  constructor(stage, link, held, takeBack, signal) {
    this.#stage = stage;
    this.#link = link;
    this.#held = held;
    this.#takeBack = takeBack;
    stage.floor.append(this.#cloth);
    // Whoever wakes the device, or comes Back to this page, may be someone else.
    document.addEventListener("visibilitychange", () => document.hidden && this.#hide(), { signal });
    addEventListener("pagehide", () => this.#hide(), { signal });
  }

  /** @param {Snapshot} snapshot Just come from the server. */
  received(snapshot) {
    const { seat, to_move, result } = snapshot.view;
    if (seat === null || result || to_move.includes(seat)) return;
    this.#parting = snapshot;
    this.#link.watch(null);
  }

  /** @param {Snapshot} snapshot Just put on the board. */
  drawn({ view }) {
    if (view.seat === null || view.seat !== this.#link.seat || this.#cloth.hidden) return;
    this.#hang(false);
    this.#stage.floor.focus();
  }

  /** @param {Snapshot} snapshot On the board, with nothing more to show. */
  settled({ view }) {
    if (view.seat !== null || this.#link.seat !== null) return;
    const [next, ...others] = this.#held.filter((seat) => view.to_move.includes(seat));
    if (next === undefined) return this.#hang(false);
    const { names } = this.#stage;
    /** @type {(seat: number, kind?: string) => HTMLElement} */
    const claim = (seat, kind) =>
      button(`I am ${names[seat]}`, () => this.#reveal(seat), { class: kind, "data-key": `seat-${seat}` });
    const first = claim(next, "primary");
    const recent = logList(view.history.slice(1).slice(-RECENT_LINES), names);
    fill(recent, [...recent.children].slice(-RECENT_LINES));
    const peek = button("Look at the table", () => this.#peek(), { class: "quiet small" });
    fill(
      this.#cloth,
      svg("svg", { class: "crest", "aria-hidden": true }, use("shell-crest")),
      html("h2", {}, `Pass to ${names[next]}`),
      recent,
      html(
        "div",
        { class: "actions" },
        first,
        others.map((seat) => claim(seat)),
      ),
      html("div", { class: "actions extras" }, peek, this.#undoButton(view)),
    );
    // Bots' moves can redraw a curtain that is already down, perhaps under an open log.
    if (this.#cloth.hidden) this.#hang(true);
    if (!this.#cloth.contains(document.activeElement)) first.focus();
  }

  /** @param {import("../contract.js").View} view */
  #undoButton(view) {
    const parting = this.#parting;
    if (!parting?.view.undoable || parting.view.history.length !== view.history.length) return null;
    const name = this.#stage.names[parting.view.seat ?? 0];
    const undo = () => {
      this.#parting = null;
      this.#takeBack(parting);
    };
    return button([icon("shell-undo"), `Undo ${name}’s move`], undo, { class: "quiet small" });
  }

  /** @param {number} seat */
  #reveal(seat) {
    this.#parting = null;
    this.#link.watch(seat);
  }

  /** Tucks the curtain away over an onlooker's board, which has no secrets. */
  #peek() {
    set(this.#stage.element, { "data-curtain": "tucked" });
    this.#stage.boardRoot.inert = false;
    this.#cloth.querySelector("button")?.focus();
  }

  #hide() {
    if (this.#link.seat === null || this.#stage.frame?.view.result) return;
    fill(this.#cloth);
    this.#hang(true);
    this.#link.watch(null);
  }

  /** @param {boolean} down */
  #hang(down) {
    if (down) {
      closeDialogs();
      clearNotices();
    }
    this.#cloth.hidden = !down;
    set(this.#stage.element, { "data-curtain": down && "down" });
    this.#stage.boardRoot.inert = down;
  }
}
