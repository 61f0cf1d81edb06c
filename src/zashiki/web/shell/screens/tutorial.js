/** Runs a game's lessons on the real board. The table and the lesson reached are remembered, so it resumes. */

import { get, post, Refusal } from "../api.js";
import { button, html } from "../dom.js";
import { loadGame, loadPart } from "../games.js";
import { here } from "../host.js";
import { recall, remember } from "../memory.js";
import { announce, guarded } from "../notices.js";
import { go } from "../router.js";
import { passage } from "../table/passage.js";
import { openPlay } from "../table/play.js";

/**
 * @typedef {import("../contract.js").Tutorial} Tutorial
 * @typedef {import("../contract.js").View} View
 */

const SPOTLIGHT = "outline: var(--spotlight); outline-offset: -2px; animation: spotlight 1.2s 3;";
const CONCLUSION = {
  title: "You are ready",
  text: "That is all you need. The rules are always a tap away, at the top of the screen.",
};

/** @type {import("../router.js").Screen} */
export default async function tutorial(root, [name], signal) {
  await loadGame(name);
  /** @type {Tutorial} */
  const { setup, lessons } = await loadPart(name, "tutorial");
  const saved = recall(`tutorial.${name}`);
  const resumed = saved?.table && (await get(`tables/${saved.table}`).catch(unlessOffline));
  const table = resumed || (await get(`tables/${(await post("tables", { game: name, ...setup })).id}`));
  new Tutor(await openPlay(root, table, signal), lessons, resumed ? saved.lesson : 0);
}

/**
 * A tutorial whose table is gone starts afresh.
 * @param {unknown} error
 */
function unlessOffline(error) {
  if (error instanceof Refusal && error.code === "offline") throw error;
}

/** The lessons, as an add-on to a game in play. */
class Tutor {
  #play;
  #lessons;
  #index;
  /** What was last read out, so that it is not read out again with every frame. */
  #announced = "";

  /**
   * @param {import("../table/play.js").Play} play
   * @param {Tutorial["lessons"]} lessons
   * @param {number} index
   */
  constructor(play, lessons, index) {
    this.#play = play;
    this.#lessons = lessons;
    this.#index = index;
    play.opensScoreSheet = false;
    play.add(this);
  }

  /** @returns {Tutorial["lessons"][0] | undefined} Undefined after the last. */
  get #lesson() {
    return this.#lessons[this.#index];
  }

  /** @param {string[]} moves */
  objection(moves) {
    const lesson = this.#lesson;
    if (!lesson) return "The lessons are over. Choose how to go on.";
    if (!lesson.until) return "Read the lesson first, then press Next.";
    if (moves.length === 0) return "Moves stand during the tutorial. In a game you can take them back.";
    return lesson.refuse?.(moves, this.#play.shown?.view) ?? null;
  }

  /**
   * Moves on past the lessons that this view completes.
   * @param {View} view
   * @returns {import("../contract.js").Advice | null}
   */
  advise(view) {
    const { id, game } = this.#play.table;
    while (this.#lesson?.until?.(view)) this.#index++;
    remember(`tutorial.${game}`, { table: id, lesson: this.#index, done: !this.#lesson });
    const { title, text } = this.#wording(view);
    if (text !== this.#announced) announce(`${title}. ${text}`);
    this.#announced = text;
    const moves = (view.legal_moves.length > 0 && this.#lesson?.advice?.(view)) || [];
    return moves.length > 0 ? { moves, kind: "lesson" } : null;
  }

  /** @param {View} view */
  #wording(view) {
    const { title, text } = this.#lesson ?? CONCLUSION;
    return { title, text: typeof text === "string" ? text : text(view) };
  }

  surround() {
    const { frame } = this.#play.stage;
    if (!frame) return {};
    const { title, text } = this.#wording(frame.view);
    const total = this.#lessons.length;
    const restart = button("Start again", this.#restart, { class: "quiet small" });
    const content = [
      html("progress", { max: total, value: this.#index, "aria-label": "Lessons done" }),
      html("h2", {}, title),
      passage(title, { "data-key": this.#index }, html("p", {}, text)),
      html(
        "div",
        { class: "actions lesson" },
        html("small", { class: "soft" }, `${Math.min(this.#index + 1, total)} of ${total}`),
        html("span", { class: "spread" }, this.#index > 0 && this.#index < total && restart),
        this.#buttons(frame),
      ),
    ];
    // A rule in a stylesheet goes on matching while the board redraws itself.
    const spotlight = this.#lesson?.spotlight;
    const overlay = spotlight && html("style", {}, `.board-root :is(${spotlight}) { ${SPOTLIGHT} }`);
    return { dock: { label: "Tutorial", content }, overlay };
  }

  /** @param {import("../contract.js").Frame} frame */
  #buttons({ view, advice }) {
    const main = { class: "primary small" };
    if (!this.#lesson) {
      return [
        !view.result && button("Play this one out", () => this.#playOut(), { class: "small", "data-key": "play out" }),
        button("Start a game", this.#finish, main),
      ];
    }
    return [
      advice && button("Do it for me", () => this.#play.playAdvice(advice.moves), { class: "small" }),
      !this.#lesson.until && button("Next", () => this.#next(), main),
    ];
  }

  #next() {
    this.#index++;
    this.#play.repaint();
  }

  #playOut() {
    const { id, game } = this.#play.table;
    remember(`tutorial.${game}`, { playedOut: id });
    go(`/tables/${id}`, { replace: true });
  }

  #finish = guarded(async () => {
    const { id, game } = this.#play.table;
    remember(`tutorial.${game}`, { playedOut: id });
    await this.#deleteAndGo(`/games/${game}/new`);
  });

  #restart = guarded(() => this.#deleteAndGo(here().path));

  /** @param {string} path */
  async #deleteAndGo(path) {
    await this.#play.deleteTable();
    go(path, { replace: true });
  }
}
