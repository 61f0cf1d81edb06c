/** The screen around a board: the bar above it and the dock beside it. A game, a tutorial and a review all use it. */

import { confirm, openSheet } from "../dialogs.js";
import { fill, html } from "../dom.js";
import { loadGame, loadPart, loadStyle } from "../games.js";
import { homeLink, setTitle, tool } from "../layout.js";
import { announce, toast } from "../notices.js";
import { openRules } from "../widgets/rules-sheet.js";
import { openSettings } from "../widgets/settings.js";
import { variantOf } from "../widgets/table-list.js";
import { openLog } from "./log.js";

/**
 * @typedef {import("../contract.js").Frame} Frame
 * @typedef {import("../contract.js").Game} Game
 * @typedef {import("../api.js").TableInfo} TableInfo
 * @typedef {Pick<import("../contract.js").Host, "play" | "undo">} Hands
 */

/**
 * @param {TableInfo} table
 * @returns {Promise<[Game, import("../contract.js").Mount]>}
 */
export async function loadBoard(table) {
  const style = loadStyle("shell/style", "study");
  const [game, mount] = await Promise.all([loadGame(table.game), loadPart(table.game, "board"), style]);
  return [game, mount];
}

export class Stage {
  /** @type {Frame | null} The last one drawn. */
  frame = null;
  status = html("p", { class: "status" });
  /** The latest event, where the bar has room for it. */
  news = html("p", { class: "news soft", "aria-hidden": true });
  /** Buttons to the left of Log and Rules. */
  tools = html("div", { class: "tools" });
  #heading = html("h1");
  #dock = html("aside", { class: "dock", hidden: true });

  /**
   * @param {HTMLElement} root
   * @param {TableInfo} table
   * @param {Awaited<ReturnType<typeof loadBoard>>} parts
   * @param {Hands | null} hands Null for a board that is only looked at.
   * @param {AbortSignal} signal
   */
  constructor(root, table, [game, mount], hands, signal) {
    signal.throwIfAborted();
    this.table = table;
    this.game = game;
    this.names = table.seats.map(({ name }) => name);
    this.boardRoot = html("div", { class: ["board-root", `board-${table.game}`, !hands && "studying"] });
    this.floor = html("main", { class: "floor", tabindex: -1 }, this.boardRoot);
    const bar = html(
      "header",
      { class: "bar" },
      homeLink(),
      html("div", { class: "headline" }, this.#heading, this.status),
      this.news,
      this.tools,
      tool("log", "Log", () => this.frame && openLog(this.frame)),
      tool("rules", "Rules", () => openRules(table.game, table)),
      html("div", { class: "roomy" }, tool("settings", "Settings", openSettings)),
    );
    this.element = html("div", { class: "stage" }, bar, this.floor, this.#dock);
    fill(root, this.element);
    setTitle(game.title);
    this.board = mount(this.boardRoot, {
      ...(hands ?? { play: async () => false, undo: async () => false }),
      confirm,
      openSheet,
      announce,
      toast,
      openRules: (topic) => openRules(table.game, table, topic),
    });
    signal.addEventListener("abort", () => this.board.destroy?.());
  }

  /**
   * @param {Pick<Frame, "view" | "guide">} position
   * @param {Partial<Pick<Frame, "playable" | "fresh" | "advice">>} [manner]
   */
  show({ view, guide }, { playable = false, fresh = [], advice = null } = {}) {
    const { table, game, names } = this;
    const bots = table.seats.map(({ bot }) => bot);
    this.frame = { view, guide, catalogue: table.catalogue, names, bots, playable, fresh, advice };
    const variant = variantOf(game, table, view, view.players);
    const parts = [
      html("span", { class: "title" }, `${game.title} · `),
      variant && html("span", { class: [!view.match && "title"] }, `${variant} · `),
    ];
    fill(this.#heading, parts, game.stage(view));
    return this.board.show(this.frame);
  }

  /**
   * Puts a panel beside the board, or with no label takes it away.
   * @param {string} [label]
   * @param {...import("../dom.js").Child} content
   */
  dock(label, ...content) {
    const hadFocus = this.#dock.contains(document.activeElement);
    this.#dock.hidden = !label;
    this.#dock.ariaLabel = label ?? null;
    fill(this.#dock, ...content);
    if (hadFocus && !this.#dock.contains(document.activeElement)) this.floor.focus();
  }
}
