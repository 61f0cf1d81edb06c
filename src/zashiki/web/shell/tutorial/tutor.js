/** One chapter's lessons, as an add-on to a game in play. */

import { button, html } from "../dom.js";
import { announce, guarded } from "../notices.js";
import { go, refresh } from "../router.js";
import { passage } from "../table/passage.js";
import { isDone, keepPlace, nextChapter, placeIn } from "./progress.js";
import { Rival } from "./rival.js";

/**
 * @import {TableInfo} from "../api.js"
 * @import {Advice, Frame, View} from "../contract.js"
 * @import {Lesson, LessonLimits, Script} from "./contract.js"
 * @import {ListedChapter} from "./progress.js"
 * @typedef {{chapters: ListedChapter[], chapter: ListedChapter, script: Script}} Course
 */

const SPOTLIGHT = "outline: var(--spotlight); outline-offset: -2px; animation: spotlight 1.2s 3;";

export class Tutor {
  #play;
  #course;
  #index;
  #rivals;
  /** What was last read out, so that it is not read out again with every frame. */
  #announced = "";
  /** @type {number | null} The lesson that the frame on show completed, if it `lingers`. */
  #lingering = null;

  /**
   * @param {import("../table/play.js").Play} play
   * @param {TableInfo} table With the rivals' tokens.
   * @param {Course} course
   * @param {number} index Of the lesson to begin at.
   */
  constructor(play, table, course, index) {
    this.#play = play;
    this.#course = course;
    this.#index = index;
    this.#rivals = table.seats.slice(1).map((_, rival) => new Rival(table, rival + 1, this.#reply, play.signal));
    play.opensScoreSheet = false;
    play.stage.restrict = (frame) => this.#restrict(frame);
    play.signal.addEventListener("abort", () => this.#onLeaving());
    play.add(this);
  }

  /** @returns {Lesson | undefined} Undefined after the last. */
  get #lesson() {
    return this.#course.script.lessons[this.#index];
  }

  /** @param {View} view A rival's. Until the board has caught up with it, the lesson may be an earlier one. */
  #reply = (view) =>
    (view.history.length === this.#play.shown?.view.history.length && this.#lesson?.reply?.(view)) || [];

  /** @param {string[]} moves */
  objection(moves) {
    const lesson = this.#lesson;
    if (!lesson) return "This chapter is over. Choose how to go on.";
    if (!lesson.until) return "Read the lesson first, then press Next.";
    if (moves.length === 0) return "Moves stand during the tutorial. In a game you can take them back.";
    return lesson.refuse?.(moves, this.#play.shown?.view) ?? null;
  }

  /**
   * Moves on past the lessons that this view completes.
   * @param {View} view
   * @returns {Advice | null}
   */
  advise(view) {
    const { id, game } = this.#play.table;
    const chapter = this.#course.chapter.id;
    this.#lingering = this.#lesson?.lingers && this.#lesson.until?.(view) ? this.#index : null;
    while (this.#lesson?.until?.(view)) this.#index++;
    const done = !this.#lesson || isDone(placeIn(game, chapter));
    keepPlace(game, chapter, { table: id, lesson: this.#index, done });
    for (const rival of this.#rivals) rival.wake();
    const { title, text } = this.#wording(view);
    if (text !== this.#announced) announce(`${title}. ${text}`);
    this.#announced = text;
    const moves = (view.legal_moves.length > 0 && this.#lesson?.advice?.(view)) || [];
    return moves.length > 0 ? { moves, kind: "lesson" } : null;
  }

  /**
   * @param {Frame} frame
   * @returns {Frame} The same, offering only what the lesson accepts.
   */
  #restrict(frame) {
    const { lessons } = this.#course.script;
    const brought = lessons.slice(0, this.#index + 1).flatMap(({ brings = [] }) => brings);
    /** @type {LessonLimits} */
    const lesson = {
      objection: (moves) => this.objection(moves),
      panels: lessons.some(({ brings }) => brings) ? brought : null,
      turnsTo: this.#lesson?.turnsTo,
      index: this.#index,
    };
    return { ...frame, playable: frame.playable && Boolean(this.#lesson?.until), canRedo: false, lesson };
  }

  /** @param {View} view */
  #wording(view, index = this.#index) {
    const { chapter, script } = this.#course;
    const { title, text } = script.lessons[index] ?? { title: `${chapter.title}: done`, text: script.summary };
    return { title, text: typeof text === "string" ? text : text(view) };
  }

  /** @returns {import("../table/stage.js").Surround} */
  surround() {
    const { frame, isReplaying } = this.#play.stage;
    if (!frame) return {};
    const { lessons } = this.#course.script;
    const index = (isReplaying ? this.#lingering : null) ?? this.#index;
    const { title, text } = this.#wording(frame.view, index);
    const content = [
      html("progress", { max: lessons.length, value: index, "aria-label": "Lessons done" }),
      html("h2", {}, title),
      passage(title, { "data-key": index }, html("p", {}, text)),
      html(
        "div",
        { class: "actions lesson" },
        lessons[index] ? this.#lessonButtons(frame, index) : this.#waysOn(frame),
      ),
    ];
    // A rule in a stylesheet goes on matching while the board redraws itself.
    const spotlight = lessons[index]?.spotlight;
    const overlay = spotlight && html("style", {}, `.board-root :is(${spotlight}) { ${SPOTLIGHT} }`);
    // Nobody may move while a lesson is to be read, whoever's turn it is.
    const isReading = !this.#lesson?.until && !isReplaying && !frame.view.result;
    const status = isReading ? (this.#lesson ? "Read on" : "Chapter done") : undefined;
    return { status, state: "yours", dock: { label: "Tutorial", content }, overlay };
  }

  /**
   * "Do it for me" stays while it cannot act, so that the keyboard keeps its place.
   * @type {(frame: Frame, index: number) => import("../dom.js").Child}
   */
  #lessonButtons({ advice }, index) {
    const { lessons } = this.#course.script;
    const moves = index === this.#index && advice?.moves;
    const help = { class: "small", "aria-disabled": !moves };
    return [
      html("small", { class: "soft" }, `${index + 1} of ${lessons.length}`),
      html("span", { class: "spread" }, index > 0 && button("Start again", this.#restart, { class: "quiet small" })),
      lessons[index].advice && button("Do it for me", () => moves && this.#play.playAdvice(moves), help),
      !lessons[index].until && button("Next", () => this.#next(), { class: "primary small" }),
    ];
  }

  /** @param {Frame} frame */
  #waysOn({ view }) {
    const { chapters, chapter, script } = this.#course;
    const games = `/games/${this.#play.table.game}`;
    const others = chapters.filter((other) => other !== chapter);
    const next = nextChapter(others.slice(chapters.indexOf(chapter))) ?? nextChapter(others);
    /** @type {(label: string, path: string, look: string) => HTMLElement} */
    const leave = (label, path, look) => button(label, () => go(path, { replace: true }), { class: look });
    const playOut = button("Play this one out", () => this.#playOut(), { class: "small", "data-key": "play out" });
    return [
      html("span", { class: "spread" }, leave("Chapters", `${games}/tutorial`, "quiet small")),
      script.playOut && !view.result && playOut,
      next ? leave("Next chapter", next.href, "primary small") : leave("Start a game", `${games}/new`, "primary small"),
    ];
  }

  #next() {
    this.#index++;
    this.#play.repaint();
  }

  #playOut() {
    const { id, game } = this.#play.table;
    keepPlace(game, this.#course.chapter.id, { playedOut: id });
    go(`/tables/${id}`, { replace: true });
  }

  /** A finished chapter's table is deleted, unless it is being played out, so that the chapter next starts afresh. */
  #onLeaving() {
    const { playedOut } = placeIn(this.#play.table.game, this.#course.chapter.id);
    if (!this.#lesson && !playedOut) this.#play.deleteTable().catch(console.warn);
  }

  #restart = guarded(async () => {
    await this.#play.deleteTable();
    await refresh();
  });
}
