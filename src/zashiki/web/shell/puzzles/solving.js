/** One puzzle on the real board: the goal, an attempt, and the coach's verdict on it. */

import { get, post } from "../api.js";
import { button, html } from "../dom.js";
import { loadStyle } from "../games.js";
import { toolLink } from "../layout.js";
import { YOU } from "../names.js";
import { guarded, reasonOf, toast } from "../notices.js";
import { sound } from "../sound/sound.js";
import { unpack } from "../table/link.js";
import { passage } from "../table/passage.js";
import { loadBoard, Stage } from "../table/stage.js";
import { gradeOf, hrefOf, loadEntries, nameOf, nextOf, whenBack } from "./entries.js";

/**
 * @import {Advice, Step} from "../contract.js"
 * @import {Entry} from "./entries.js"
 * @import {Snapshot} from "../table/link.js"
 * @typedef {{moves: string[], snapshot: Snapshot, complete: boolean, unplayed: string[]}} Attempt
 * @typedef {{outcome: "solved" | "near" | "missed" | "failed", reason: string, theme?: string}} Verdict
 * @typedef {{moves: string[], reason: string, theme: string}} Solution
 */

const HEADLINES = {
  solved: "Solved.",
  near: "Close, but there is better.",
  missed: "That is not it.",
  failed: "That could not be checked.",
};

/** @type {import("../router.js").Screen} */
export default async function solving(root, [id], signal) {
  const [opening, entries] = await Promise.all([get(`puzzles/${id}`), loadEntries()]);
  const start = unpack(opening.frame, opening.pack);
  const table = { ...opening, origin: "dealt", daily: null, options: start.view.options, seats: seatsOf(start.view) };
  const [parts] = await Promise.all([loadBoard(table), loadStyle("shell/puzzles", "puzzles")]);
  new Puzzle(id, opening.goal, start, entries, (moving) => new Stage(root, table, parts, moving, signal), signal);
}

/** @param {import("../contract.js").View} view */
function seatsOf({ players, seat: own }) {
  return Array.from({ length: players }, (_, seat) => {
    const rival = players > 2 ? `Rival ${(seat - (own ?? 0) + players) % players}` : "Rival";
    return seat === own ? { name: YOU, bot: null } : { name: rival, bot: "expert" };
  });
}

class Puzzle {
  /** @type {Attempt[]} After each Confirm. The last is on the board. */
  #attempts;
  /** @type {Attempt[]} Those that were undone, for Redo. */
  #undone = [];
  /** @type {Verdict | null} */
  #verdict = null;
  /** @type {Solution | null} While it is being shown. */
  #solution = null;
  /** @type {"move" | "coach" | null} */
  #waitingFor = null;
  #id;
  #goal;
  #entries;
  #stage;
  #signal;

  /**
   * @param {string} id
   * @param {string} goal
   * @param {Snapshot} start
   * @param {Entry[]} entries
   * @param {(moving: Pick<import("../contract.js").Host, "play" | "undo" | "undoLast" | "redo">) => Stage} makeStage
   * @param {AbortSignal} signal
   */
  constructor(id, goal, start, entries, makeStage, signal) {
    this.#id = id;
    this.#goal = goal;
    this.#entries = entries;
    this.#signal = signal;
    this.#attempts = [{ moves: [], snapshot: start, complete: false, unplayed: [] }];
    this.#stage = makeStage({
      play: (moves, undo = 0) => this.#change(moves, undo),
      undo: (count) => this.#change([], count),
      undoLast: async () => this.#step(this.#attempts.length > 1 ? this.#attempts : [], this.#undone),
      redo: async () => this.#step(this.#undone, this.#attempts),
    });
    this.#stage.surround = () => this.#surround();
    this.#show();
  }

  get #attempt() {
    return this.#attempts[this.#attempts.length - 1];
  }

  get #entry() {
    return /** @type {Entry} */ (this.#entries.find(({ id }) => id === this.#id));
  }

  /** The solution's moves that are still to be played. None, once the player has left it. */
  get #advised() {
    const [best, { moves }] = [this.#solution?.moves ?? [], this.#attempt];
    return moves.every((move, index) => move === best[index]) ? best.slice(moves.length) : [];
  }

  /** @param {Step[]} [fresh] */
  #show(fresh = []) {
    if (this.#signal.aborted) return;
    const [{ snapshot, complete, unplayed }, advised] = [this.#attempt, this.#advised];
    /** @type {Advice} */
    const advice = complete ? { moves: unplayed, kind: "played" } : { moves: advised, kind: "hint" };
    const extras = { playable: !complete, fresh, canRedo: this.#undone.length > 0 };
    this.#stage.show(snapshot, { ...extras, advice: advice.moves.length > 0 ? advice : null });
  }

  /**
   * Runs a request with the board locked.
   * @template T
   * @param {"move" | "coach"} what
   * @param {() => Promise<T>} request
   */
  async #wait(what, request) {
    this.#waitingFor = what;
    this.#stage.redraw();
    try {
      return await request();
    } finally {
      this.#waitingFor = null;
    }
  }

  /** @type {(played: string[], undo: number) => Promise<boolean>} */
  async #change(played, undo) {
    if (this.#waitingFor) return false;
    const [start, before] = [this.#attempts[0].snapshot.view, this.#attempt];
    const moves = [...before.moves.slice(0, Math.max(before.moves.length - undo, 0)), ...played];
    try {
      const { frame, ...rest } = await this.#wait("move", () => post(`puzzles/${this.#id}/position`, { moves }));
      this.#attempts.push({ ...rest, moves, snapshot: unpack(frame, start.pack, start.history) });
    } catch (error) {
      toast(reasonOf(error));
      this.#show();
      return false;
    }
    this.#undone = played.length > 0 || before.complete ? [] : [...this.#undone, before];
    this.#verdict = null;
    this.#show(undo ? [] : this.#attempt.snapshot.view.history.slice(before.snapshot.view.history.length));
    if (this.#attempt.complete) this.#judge();
    return true;
  }

  /** @type {(from: Attempt[], to: Attempt[]) => boolean} Undoes or redoes one Confirm. */
  #step(from, to) {
    if (this.#waitingFor) return false;
    const moved = from.pop();
    if (!moved) toast("The puzzle starts here.");
    else if (!moved.complete) to.push(moved);
    this.#verdict = null;
    this.#show();
    return Boolean(moved);
  }

  /**
   * Asks the coach, and then what that has done to the player's progress.
   * @param {"answer" | "solution"} route
   * @param {object} [body]
   */
  #ask(route, body) {
    return this.#wait("coach", async () => {
      const found = await post(`puzzles/${this.#id}/${route}`, body);
      this.#entries = await loadEntries();
      return found;
    });
  }

  async #judge() {
    this.#verdict = null;
    const failure = (/** @type {unknown} */ error) => ({ outcome: "failed", reason: reasonOf(error) });
    this.#verdict = await this.#ask("answer", { moves: this.#attempt.moves }).catch(failure);
    if (this.#signal.aborted) return;
    if (this.#verdict?.outcome === "solved") sound("bell");
    this.#stage.redraw();
    this.#focusMainButton();
  }

  /** @param {Solution | null} solution */
  #restart(solution) {
    this.#attempts.length = 1;
    this.#undone = [];
    this.#verdict = null;
    this.#solution = solution;
    this.#show();
    this.#stage.floor.focus();
  }

  #showSolution = guarded(async () => {
    const solution = await this.#ask("solution").finally(() => this.#signal.aborted || this.#stage.redraw());
    this.#restart(solution);
    this.#focusMainButton();
  });

  #playSolution = guarded(async () => {
    const moves = this.#advised;
    await (this.#stage.board.playAdvice?.(moves) ?? this.#change(moves, 0));
  });

  #focusMainButton() {
    if (document.querySelector("dialog[open]")) return;
    /** @type {HTMLElement | null} */ (document.querySelector(".dock .primary"))?.focus();
  }

  /** @returns {import("../table/stage.js").Surround} */
  #surround() {
    const [entry, { complete, moves }, waitingFor] = [this.#entry, this.#attempt, this.#waitingFor];
    const heading = `${nameOf(entry)} · ${gradeOf(entry)}`;
    const content = [
      html("h2", { class: "roomy" }, nameOf(entry)),
      passage(nameOf(entry), { role: "status" }, this.#words()),
      html("div", { class: "actions steps puzzle-actions" }, waitingFor !== "coach" && this.#actions()),
    ];
    return {
      status: entry.grade === "own" ? nameOf(entry) : heading,
      state: complete ? undefined : "yours",
      locked: waitingFor === "move" || (waitingFor === "coach" && !complete),
      revision: `${moves}`,
      tools: toolLink("crest", "Puzzles", `/games/${entry.game}/puzzles`),
      dock: { label: "Puzzle", content },
    };
  }

  #words() {
    const [verdict, solution, entry] = [this.#verdict, this.#solution, this.#entry];
    /** @type {(look: string, title: string, text: string) => HTMLElement} */
    const titled = (look, title, text) =>
      html("p", {}, html("strong", { class: ["moment-title", look] }, `${title} `), text);
    const back = entry.state === "waiting" && `It comes back ${whenBack(entry)}, for you to solve unaided.`;
    if (this.#waitingFor === "coach") return html("p", { class: "soft" }, "The coach is playing it out…");
    if (verdict?.outcome === "solved") {
      const title = `${back ? "That is it." : HEADLINES.solved} ${verdict.theme}.`;
      return [titled("praise", title, verdict.reason), back && html("p", { class: "soft" }, back)];
    }
    if (verdict)
      return titled(verdict.outcome === "near" ? "luck" : "mistake", HEADLINES[verdict.outcome], verdict.reason);
    if (!solution || this.#advised.length === 0) return html("p", {}, this.#goal);
    const moves = this.#stage.game.describe(this.#advised, this.#attempt.snapshot.view);
    return [titled("luck", `${solution.theme}.`, `${moves}.`), html("p", {}, solution.reason)];
  }

  #actions() {
    const [outcome, entry] = [this.#verdict?.outcome, this.#entry];
    const sameGame = this.#entries.filter(({ game }) => game === entry.game);
    const following = nextOf(sameGame, entry);
    /** @type {(label: string, run: () => unknown, isMain?: boolean) => HTMLElement} */
    const action = (label, run, isMain) =>
      button(label, () => this.#waitingFor || run(), { class: ["small", isMain && "primary"], "data-key": label });
    const next = html(
      "a",
      {
        class: ["button small", outcome === "solved" && "primary"],
        href: following ? hrefOf(following) : `/games/${entry.game}/puzzles`,
        "data-key": "next",
      },
      following ? "Next" : "All puzzles",
    );
    const again = (/** @type {boolean} */ isMain) => action("Try again", () => this.#restart(null), isMain);
    const showMe = action("Show me", this.#showSolution);
    if (outcome === "solved") return [again(false), next];
    if (outcome === "failed") return [again(false), action("Check again", () => this.#judge(), true), next];
    if (outcome) return [again(true), showMe, next];
    if (this.#advised.length > 0) return [again(false), action("Play it", this.#playSolution, true), next];
    return [this.#attempt.moves.length > 0 && again(false), showMe, next];
  }
}
