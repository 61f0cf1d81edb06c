/** A finished game, stepped through from one seat, with the coach's findings as they come. */

import { get } from "../api.js";
import { icon } from "../art.js";
import { openSheet } from "../dialogs.js";
import { button, html } from "../dom.js";
import { tool, toolLink } from "../layout.js";
import { YOU } from "../names.js";
import { reasonOf } from "../notices.js";
import { OwnPuzzles } from "../puzzles/own.js";
import {
  adviceOf,
  allMoments,
  estimate,
  lastMeasured,
  lessonOf,
  lessonText,
  measureName,
  summary,
  swing,
} from "../review/findings.js";
import { mark, plot } from "../review/graph.js";
import { poll } from "../review/poll.js";
import { retry } from "../review/retry.js";
import { Stepper } from "../review/stepper.js";
import { go } from "../router.js";
import { unpack } from "../table/link.js";
import { sentences } from "../table/log.js";
import { passage } from "../table/passage.js";
import { loadBoard, Stage } from "../table/stage.js";
import { plural } from "../words.js";

/**
 * @typedef {import("../review/findings.js").Review} Review
 * @typedef {import("../review/findings.js").Moment} Moment
 */

const SHORT_NAMES = { mistake: "Costly", praise: "Strong", luck: "Luck" };

/** @type {import("../router.js").Screen} */
export default async function review(root, [id, chosen], signal) {
  /** @type {import("../api.js").TableInfo} */
  const table = await get(`tables/${id}`);
  const own = table.seats.findIndex(({ token }) => token);
  const seat = chosen ? Number(chosen) - 1 : Math.max(0, own);
  const route = `tables/${id}/seats/${seat}`;
  const [parts, stops] = await Promise.all([loadBoard(table), get(`${route}/positions`)]);
  await new ReviewScreen(new Stage(root, table, parts, null, signal), seat, stops, signal).loadFindings(route);
}

class ReviewScreen {
  /** @type {Review | null} What the coach has found so far. */
  #review = null;
  /** @type {number | undefined} How far it has got, from 0 to 1. */
  #progress;
  #finished = false;
  /** Why there is no review, if the coach failed. */
  #failure = "";
  #puzzles;
  #stage;
  #seat;
  #stops;
  #signal;
  #stepper;

  /**
   * @param {Stage} stage
   * @param {number} seat
   * @param {number[]} stops How many moves had been played at each position worth seeing.
   * @param {AbortSignal} signal
   */
  constructor(stage, seat, stops, signal) {
    const { table } = stage;
    this.#puzzles = new OwnPuzzles(table.game);
    this.#stage = stage;
    this.#seat = seat;
    this.#stops = stops;
    this.#signal = signal;
    this.#stepper = new Stepper(
      stops.length,
      async (index) => unpack(await get(`tables/${table.id}/seats/${seat}/positions/${stops[index]}`), table.pack),
      (index, snapshot, fresh) => this.#draw(index, snapshot, fresh),
      signal,
    );
    stage.surround = () => ({
      status: stage.names[seat] === YOU ? "Your review" : `${stage.names[seat]} · review`,
      tools: [
        table.seats.length > 1 && tool("person", "Seat", () => this.#chooseSeat()),
        table.solvable && !table.result?.winners.length && toolLink("hint", "Solution", `/tables/${table.id}/solution`),
        toolLink("crest", "Game", `/tables/${table.id}`),
      ],
      dock: { label: "Review", content: this.#dock() },
    });
    stage.redraw();
    this.#stepper.start(0);
  }

  /** @param {string} route */
  async loadFindings(route) {
    /** @type {(progress: number, found: Review | null) => void} */
    const show = (progress, found) => {
      const shown = () => this.#momentsAt(this.#stepper.index).length;
      const before = shown();
      this.#progress = progress;
      if (found?.curve.length) this.#review = found;
      // Drawing the board again would cut its animation short, so that waits for a new moment to show there.
      if (shown() !== before) this.#stepper.go(this.#stepper.index);
      this.#stage.redraw();
    };
    try {
      const review = await poll(`${route}/review`, show, this.#signal);
      this.#finished = true;
      show(1, review);
      const hasMistakes = this.#moments.some(({ kind }) => kind === "mistake");
      if (hasMistakes) await this.#puzzles.collect(`${route}/puzzles`, () => this.#stage.redraw(), this.#signal);
    } catch (error) {
      this.#failure = reasonOf(error);
      this.#stage.redraw();
    }
  }

  /**
   * The index of the first position with at least that many moves played.
   * @param {number} at
   */
  #stopAt(at) {
    return this.#stops.findIndex((stop) => stop >= at);
  }

  /** @param {number} index */
  #percentAcross(index) {
    return (100 * index) / Math.max(this.#stops.length - 1, 1);
  }

  /**
   * @param {number} index
   * @param {import("../table/link.js").Snapshot} snapshot
   * @param {import("../contract.js").Step[]} fresh
   */
  #draw(index, snapshot, fresh) {
    this.#stage.show(snapshot, { fresh, advice: adviceOf(this.#momentsAt(index)[0]) });
  }

  get #moments() {
    return this.#review ? allMoments(this.#review) : [];
  }

  /**
   * The moments at a position. A choice comes before luck, since the board shows its move.
   * @param {number} index
   */
  #momentsAt(index) {
    const moments = this.#moments.filter(({ at }) => this.#stopAt(at) === index);
    return moments.sort((a, b) => b.played.length - a.played.length);
  }

  #plot() {
    if (this.#failure) return html("small", { role: "alert" }, this.#failure);
    return [
      this.#review
        ? plot(this.#review, (at) => this.#percentAcross(this.#stopAt(at)))
        : html("small", { class: "soft" }, this.#finished ? "There was no move to review." : "The coach is reviewing…"),
      !this.#finished && html("progress", { "aria-label": "The coach is reviewing", value: this.#progress }),
    ];
  }

  /**
   * The numbers last measured at or before a position, as pairs of a name and a value, and how far back that was.
   * @param {number} index
   */
  #reading(index) {
    const review = this.#review;
    const point = review && lastMeasured(review, this.#stops[index]);
    if (!point) return { figures: [], age: "" };
    const { value, chance } = estimate(
      review,
      point,
      point.at === this.#stops.at(-1) && Boolean(this.#stepper.shown?.snapshot.view.result),
    );
    const steps = index - this.#stopAt(point.at);
    return {
      figures: [[measureName(review), value], ...(chance ? [[measureName({ measure: "chance" }), chance]] : [])],
      age: steps > 0 ? `Measured ${plural(steps, "step")} back.` : "",
    };
  }

  /** @param {number} index What happened on the way to a position. At the start, what the coach found. */
  #story(index) {
    const review = this.#review;
    if (index === 0 && review) return this.#finished ? summary(review) : "The coach is still looking for key moments.";
    const steps = this.#stepper.shown?.snapshot.view.history.slice(index === 0 ? 0 : this.#stops[index - 1] + 1);
    return sentences(steps ?? [], this.#stage.names)
      .slice(-3)
      .join(" ");
  }

  #dock() {
    const [review, stepper] = [this.#review, this.#stepper];
    const index = stepper.shown?.index ?? 0;
    const { figures, age } = this.#reading(index);
    const reading = `${figures.map(([name, value]) => `${name}: ${value}. `).join("")}${age}`;
    const lessons = this.#lessonsAt(index);
    /** @param {string[]} pair */
    const figure = ([name, value]) => html("span", {}, html("span", { class: "caption" }, `${name} `), value);
    const story = [
      html("strong", { class: "cramped" }, `${reading} `),
      index === 0 && html("span", { class: "cramped" }, `${review?.assumption ?? ""} `),
      this.#story(index),
      index === 0 && this.#puzzles.summary(),
    ];
    const puzzle = this.#puzzles.link(this.#momentsAt(index).find(({ kind }) => kind === "mistake")?.at);
    return [
      html("h2", { class: "roomy reading" }, figures.length > 0 ? figures.map(figure) : "Review"),
      html(
        "div",
        { class: "graph" },
        html("div", { class: "plot", style: { "--at": `${this.#percentAcross(index)}%` } }, this.#plot()),
        stepper.slider(`Step ${index} of ${this.#stops.length - 1}. ${reading}`),
      ),
      review && html("small", { class: "roomy soft assumption" }, html("div", {}, age), review.assumption),
      html(
        "div",
        { class: "actions steps" },
        stepper.buttons(),
        html("span", { class: "spread" }),
        this.#actions(index),
      ),
      passage(
        "Review",
        { role: "status" },
        lessons.length > 0 ? [lessons.map(lessonText), puzzle] : html("p", {}, story),
      ),
      html("div", { class: "roomy listed" }, this.#list()),
    ];
  }

  /** @param {number} index */
  #lessonsAt(index) {
    const [review, view] = [this.#review, this.#stepper.shown?.snapshot.view];
    const describe = (/** @type {string[]} */ moves) => this.#stage.game.describe(moves, view);
    return review && view ? this.#momentsAt(index).map((moment) => lessonOf(review, moment, describe)) : [];
  }

  /** @param {number} index */
  #actions(index) {
    const { table } = this.#stage;
    const view = this.#stepper.shown?.snapshot.view;
    const choice = this.#momentsAt(index).find(({ played }) => played.length > 0);
    const playOn = () => {
      const kept = view && choice && { view, lesson: this.#lessonsAt(index)[0], advice: adviceOf(choice) };
      retry(table.id, this.#seat, this.#stops[index], kept);
    };
    const href = choice && `/tables/${table.id}/review/${this.#seat + 1}/${choice.kind}/${choice.at}`;
    const retrying = { class: "small", title: "Play on from here, as practice", "aria-label": "Retry here" };
    const hasMoments = this.#moments.length > 0;
    return [
      !view?.result &&
        button(["Retry ", html("span", { class: "roomy" }, "here")], playOn, { ...retrying, "data-key": "retry" }),
      href && html("a", { class: "button small", href }, "Show it"),
      !href && hasMoments && button("List", () => this.#openList(), { class: "small unlisted", "data-key": "list" }),
      hasMoments && button("Key moment", () => this.#visitNextMoment(), { class: "primary small", "data-key": "next" }),
    ];
  }

  /** @param {() => void} [onChoice] */
  #list(onChoice) {
    const review = this.#review;
    const items = this.#moments.map((moment) => {
      const stop = this.#stopAt(moment.at);
      const label = [
        mark(moment),
        html("span", { class: "soft" }, `${moment.round} `),
        html("span", { class: "one-line" }, `${SHORT_NAMES[moment.kind]} `),
        html("span", { class: "soft" }, review && swing(review, moment)),
      ];
      const visit = () => {
        onChoice?.();
        this.#stepper.go(stop);
      };
      const state = { class: "quiet small", "aria-current": stop === this.#stepper.shown?.index };
      return html("li", { "data-key": `${moment.kind}${moment.at}` }, button(label, visit, state));
    });
    return html("ol", { class: "moments", "aria-label": "Key moments" }, items);
  }

  /** For a dock that has no room for the list. */
  #openList() {
    const close = openSheet(
      "Key moments",
      this.#list(() => close()),
    );
  }

  #visitNextMoment() {
    const stops = this.#moments.map(({ at }) => this.#stopAt(at));
    this.#stepper.go(stops.find((stop) => stop > this.#stepper.index) ?? stops[0]);
  }

  #chooseSeat() {
    const { table, names } = this.#stage;
    const choices = table.seats.map(({ bot }, seat) => {
      const open = () => go(`/tables/${table.id}/review/${seat + 1}`, { replace: true });
      return button([icon(bot ? "shell-bot" : "shell-person"), names[seat]], open, {
        "aria-pressed": seat === this.#seat,
      });
    });
    openSheet("Whose game to review", html("div", { class: "stack" }, choices));
  }
}
