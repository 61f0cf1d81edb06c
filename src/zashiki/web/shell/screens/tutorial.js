/** Runs a game's lessons on the real board. The table and the lesson reached are remembered, so it resumes. */

import { get, post, Refusal, remove } from "../api.js";
import { button, html } from "../dom.js";
import { loadGame, loadPart } from "../games.js";
import { here } from "../host.js";
import { recall, remember } from "../memory.js";
import { announce, guarded } from "../notices.js";
import { go } from "../router.js";
import { openPlay } from "../table/play.js";

/**
 * @typedef {import("../contract.js").Tutorial} Tutorial
 * @typedef {import("../contract.js").View} View
 */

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

class Tutor {
  #play;
  #lessons;
  #index;
  /** What the dock says now, so that it is not drawn and read out again with every frame. */
  #said = "";
  // A rule in a stylesheet keeps up with a board that redraws itself.
  #spotlight = html("style");

  /**
   * @param {import("../table/play.js").Play} play
   * @param {Tutorial["lessons"]} lessons
   * @param {number} index
   */
  constructor(play, lessons, index) {
    this.#play = play;
    this.#lessons = lessons;
    this.#index = index;
    play.announcesResult = false;
    play.beforeDraw = ({ view }) => this.#teach(view);
    play.objection = (moves) => this.#objection(moves);
    play.stage.element.append(this.#spotlight);
  }

  /** @param {string[]} moves */
  #objection(moves) {
    const lesson = this.#lessons[this.#index];
    if (!lesson) return "The lessons are over. Choose how to go on.";
    if (!lesson.until) return "Read the lesson first, then press Next.";
    if (moves.length === 0) return "Moves stand during the tutorial. In a game you can take them back.";
    return lesson.refuse?.(moves, this.#play.shown?.view) ?? null;
  }

  /** @param {View} view */
  #teach(view) {
    const play = this.#play;
    while (this.#lessons[this.#index]?.until?.(view)) this.#index++;
    remember(`tutorial.${play.table.game}`, { table: play.table.id, lesson: this.#index });
    const lesson = this.#lessons[this.#index];
    const moves = (view.legal_moves.length > 0 && lesson?.advice?.(view)) || [];
    play.advice = moves.length > 0 ? { moves, kind: "lesson" } : null;
    this.#spotlight.textContent = lesson?.spotlight
      ? `.board-root :is(${lesson.spotlight}) { outline: var(--spotlight); outline-offset: -2px; animation: spotlight 1.2s 3; }`
      : "";
    if (!lesson) return this.#conclude(view);
    const text = typeof lesson.text === "string" ? lesson.text : lesson.text(view);
    this.#say(lesson.title, text, [
      play.advice &&
        button("Do it for me", () => play.play(play.advice?.moves ?? []), { class: "small", "data-key": "on" }),
      !lesson.until && button("Next", () => this.#next(), { class: "primary small", "data-key": "on" }),
    ]);
  }

  #next() {
    const { shown } = this.#play;
    if (!shown) return;
    this.#index++;
    this.#teach(shown.view);
    this.#play.advise(this.#play.advice);
  }

  /** @param {View} view */
  #conclude(view) {
    const { id, game } = this.#play.table;
    /** @param {string} path */
    const leaveFor = (path) => () => {
      remember(`tutorial.${game}`, { playedOut: id });
      go(path, { replace: true });
    };
    this.#say("You are ready", "That is all you need. The rules are always a tap away, at the top of the screen.", [
      !view.result && button("Play this one out", leaveFor(`/tables/${id}`), { class: "small" }),
      button("Start a game", leaveFor(`/games/${game}/new`), { class: "primary small", "data-key": "on" }),
    ]);
  }

  #restart = guarded(async () => {
    await remove(`tables/${this.#play.table.id}`);
    go(here().path, { replace: true });
  });

  /**
   * @param {string} title
   * @param {string} text
   * @param {import("../dom.js").Leaf[]} actions
   */
  #say(title, text, actions) {
    const total = this.#lessons.length;
    const step = Math.min(this.#index + 1, total);
    const restart = button("Start again", this.#restart, { class: "quiet small", "data-key": "restart" });
    this.#play.stage.dock(
      "Tutorial",
      html("progress", { max: total, value: this.#index, "aria-label": "Lessons done" }),
      html("h2", {}, title),
      html("p", { class: "dock-text", tabindex: 0 }, text),
      html(
        "div",
        { class: "actions lesson" },
        html("small", { class: "soft" }, `${step} of ${total}`),
        html("span", { class: "spread" }, this.#index > 0 && this.#index < total && restart),
        actions,
      ),
    );
    if (text !== this.#said) announce(`${title}. ${text}`);
    this.#said = text;
  }
}
