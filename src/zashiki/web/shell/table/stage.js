/** The screen around a board: the bar above it and the dock beside it. A game, a tutorial and a review all use it. */

import { confirm, openSheet } from "../dialogs.js";
import { button, html, render } from "../dom.js";
import { loadGame, loadPart, loadStyle } from "../games.js";
import { homeLink, setTitle, tool } from "../layout.js";
import { shownNames } from "../names.js";
import { announce, toast } from "../notices.js";
import { barMenu } from "../widgets/bar-menu.js";
import { openRules } from "../widgets/rules-sheet.js";
import { openSettings } from "../widgets/settings.js";
import { variantOf } from "../widgets/table-list.js";
import { logList } from "./log.js";
import { measurePassage } from "./passage.js";
import { onShortcut } from "./shortcuts.js";

/**
 * @import {TableInfo} from "../api.js"
 * @import {Frame, Game, Host, Mount} from "../contract.js"
 * @import {Child} from "../dom.js"
 */

/**
 * What a screen shows around the board.
 * @typedef {object} Surround
 * @property {string} [status] The bar's main line.
 * @property {"yours" | "waiting" | "over"} [state] How that line looks.
 * @property {string} [news] The latest event, where the bar has room for it.
 * @property {Child} [tools] Buttons to the left of Log and Rules.
 * @property {import("../widgets/bar-menu.js").MenuItem[]} [menu] If it is given, the bar ends in a menu.
 * @property {Child} [strip] Bands across the screen, below the bar.
 * @property {{label: string, content: Child} | null} [dock] A panel beside or below the board.
 * @property {Child} [overlay] What lies over the board.
 * @property {"down" | "tucked" | null} [curtain]
 * @property {boolean} [locked] The board takes no input.
 * @property {string} [revision] Changes whenever another position is shown.
 */

const refuse = async () => false;
/** @type {Partial<Record<TableInfo["origin"], string>>} The games that count for nothing. */
const UNCOUNTED = { practice: "Practice", upload: "Uploaded" };
const RATINGS = { rated: "Rated", cut_short: "Unrated" };

/**
 * @param {TableInfo} table
 * @returns {Promise<[Game, Mount]>}
 */
export async function loadBoard(table) {
  const style = loadStyle("shell/style", "study");
  const [game, mount] = await Promise.all([loadGame(table.game), loadPart(table.game, "board"), style]);
  return [game, mount];
}

export class Stage {
  /** @type {Frame | null} The last one drawn. */
  frame = null;
  /** @type {() => Surround} The screen sets this, and calls `redraw` or `show` whenever its state changes. */
  surround = () => ({});
  /** @type {(frame: Frame) => Frame} A tutorial sets this, so that the board offers only what the lesson accepts. */
  restrict = (frame) => frame;
  #root;
  #boardRoot;
  #locked = false;
  /** @type {string | null} What the board is replaying, such as the weather. */
  #replaying = null;
  /** @type {string | undefined} Meanwhile, what stands in for a status that would give the outcome away. */
  #replayStatus;
  #log = html("div");

  /**
   * @param {HTMLElement} root
   * @param {TableInfo} table
   * @param {[Game, Mount]} parts
   * @param {Partial<Pick<Host, "play" | "undo" | "undoLast" | "redo">> | null} moving Null for a board to look at.
   * @param {AbortSignal} signal
   */
  constructor(root, table, [game, mount], moving, signal) {
    signal.throwIfAborted();
    this.#root = root;
    this.table = table;
    this.game = game;
    this.names = shownNames(table.seats);
    setTitle(game.title);
    this.redraw();
    this.floor = /** @type {HTMLElement} */ (root.querySelector(".floor"));
    const boardRoot = /** @type {HTMLElement} */ (root.querySelector(".board-root"));
    this.#boardRoot = boardRoot;
    this.setStudying(!moving);
    this.board = mount(boardRoot, {
      ...{ play: refuse, undo: refuse, undoLast: refuse, redo: refuse, ...moving },
      confirm,
      openSheet,
      announce,
      toast,
      setStage: (text, status) => {
        if (text === this.#replaying || signal.aborted) return;
        this.#replaying = text;
        this.#replayStatus = status;
        this.redraw();
      },
      openRules: (topic) => openRules(table.game, table, topic),
    });
    // The lock's cover stops the pointer. This stops the keys, without taking the focus away as `inert` would.
    for (const type of ["keydown", "click"]) {
      boardRoot.addEventListener(type, (event) => this.#locked && event.stopPropagation(), { capture: true });
    }
    onShortcut((key, event) => this.frame && !this.#locked && this.board.shortcut?.(key, event), signal);
    addEventListener("resize", () => measurePassage(root), { signal });
    signal.addEventListener("abort", () => this.board.destroy?.());
  }

  /** Whether the board is still showing how the position came about. */
  get isReplaying() {
    return this.#replaying !== null;
  }

  /**
   * Draws a position on the board, and all that surrounds it.
   * @param {Pick<Frame, "view" | "guide">} position
   * @param {Partial<Pick<Frame, "playable" | "fresh" | "advice" | "canRedo" | "canTakeBack">>} [extras]
   */
  show({ view, guide }, { playable = false, fresh = [], advice = null, canRedo = false, canTakeBack = false } = {}) {
    const { table, names } = this;
    const bots = table.seats.map(({ bot }) => bot);
    this.frame = this.restrict({
      view,
      guide,
      catalogue: table.catalogue,
      names,
      bots,
      playable,
      fresh,
      advice,
      canRedo,
      canTakeBack,
    });
    this.redraw();
    if (this.#log.isConnected) this.#drawLog();
    return this.board.show(this.frame);
  }

  /** @param {boolean} studying Whether no frame is playable for now, so that the board can put its controls away. */
  setStudying(studying) {
    this.#boardRoot.classList.toggle("studying", studying);
  }

  /** Draws all but the board. */
  redraw() {
    const surround = this.surround();
    const { state, strip, dock, overlay, curtain, locked, revision } = surround;
    const focused = document.activeElement;
    this.#locked = Boolean(locked) || curtain === "down";
    const board = html("div", { class: ["board-root", `board-${this.table.game}`], "data-region": "board" });
    const floor = [
      html("div", { inert: curtain === "down", "data-key": "board" }, board),
      locked && html("div", { class: ["lock", state === "waiting" && "waiting"], "data-key": "lock" }),
      overlay,
    ];
    const parts = [
      this.#bar(surround),
      html("div", { class: "strips" }, strip),
      html("main", { class: "floor", tabindex: -1 }, floor),
      dock && html("aside", { class: "dock", "aria-label": dock.label }, dock.content),
    ];
    render(this.#root, html("div", { class: "stage", "data-curtain": curtain, "data-revision": revision }, parts));
    measurePassage(this.#root);
    if (!focused?.isConnected) this.floor?.focus();
  }

  /** @param {Surround} surround */
  #bar({ status, state, news, tools, menu }) {
    const standIn = this.#replayStatus ?? (state === "over" && "The game is ending");
    if (this.#replaying && standIn) [status, state] = [standIn, "waiting"];
    const heading = html("h1", { class: "one-line" }, this.#heading());
    return html(
      "header",
      { class: "bar" },
      homeLink(),
      html("div", { class: "headline" }, heading, html("p", { class: "status one-line", "data-state": state }, status)),
      html("p", { class: "news soft one-line", "aria-hidden": true }, !this.#replaying && news),
      tools,
      this.#lastTools(menu !== undefined),
    );
  }

  /** @param {boolean} hasMenu */
  #lastTools(hasMenu) {
    const { table } = this;
    const items = [
      { symbol: "log", label: "Log", run: () => this.#openLog() },
      { symbol: "rules", label: "Rules", run: () => openRules(table.game, table) },
      { symbol: "settings", label: "Settings", run: openSettings },
    ];
    const [log, rules, settings] = items.map(({ symbol, label, run }) => tool(symbol, label, run));
    if (!hasMenu) return [log, rules, html("div", { class: "roomy" }, settings)];
    // An online table's own tools take the log's place in a narrow bar.
    const menu = barMenu(() => this.surround().menu ?? [], items.slice(table.shared ? 0 : 1));
    return [!table.shared && log, menu];
  }

  #heading() {
    const { table, game, frame } = this;
    if (!frame) return null;
    const { view } = frame;
    const variant = variantOf(game, table, { options: view.options, match: null }, view.players);
    const badge = UNCOUNTED[table.origin] ?? (table.rating && RATINGS[table.rating]);
    // A narrow screen leaves out what has the class "title", and has room for a badge or for " of 15".
    const [step, total, rest] = (this.#replaying ?? game.stage(view)).split(/( of \d+)(.*)/);
    return [
      badge && [html("b", { class: "uncounted" }, badge), " "],
      html("span", { class: "title" }, `${game.title} · `),
      view.match && [`Game ${view.match.number}`, html("span", { class: "title" }, ` of ${view.match.games}`), " · "],
      variant && html("span", { class: "title" }, `${variant} · `),
      [step, total && html("span", { class: badge && "title" }, total), rest],
    ];
  }

  #openLog() {
    openSheet("Log", render(this.#log));
    this.#drawLog();
  }

  /** The log follows new lines, unless the reader has scrolled back. */
  #drawLog() {
    const sheet = /** @type {HTMLElement} */ (this.#log.parentElement);
    const atEnd = !this.#log.firstChild || sheet.scrollHeight - sheet.scrollTop - sheet.clientHeight < 40;
    render(
      this.#log,
      logList(this.frame?.view.history ?? [], this.names),
      // A phone's bar has no room for Settings, and the log is where one looks when bots move too fast.
      html("div", { class: "log-settings" }, button("Settings", openSettings, { class: "small" })),
    );
    if (atEnd) sheet.scrollTop = sheet.scrollHeight;
  }
}
