/** A finished game, stepped through from one seat, with the coach's findings as they come. */

import { get } from "../api.js";
import { icon } from "../art.js";
import { openSheet } from "../dialogs.js";
import { button, html } from "../dom.js";
import { tool, toolLink } from "../layout.js";
import { goToNewTable } from "../lobby.js";
import { YOU } from "../names.js";
import { reasonOf } from "../notices.js";
import { estimate, measureName, momentName, summary, swing } from "../review/findings.js";
import { mark, plot } from "../review/graph.js";
import { poll } from "../review/poll.js";
import { Stepper } from "../review/stepper.js";
import { go } from "../router.js";
import { unpack } from "../table/link.js";
import { sentences } from "../table/log.js";
import { passage } from "../table/passage.js";
import { loadBoard, Stage } from "../table/stage.js";

/**
 * @typedef {import("../review/findings.js").Review} Review
 * @typedef {import("../review/findings.js").Moment} Moment
 */

/** @type {import("../router.js").Screen} */
export default async function review(root, [id, chosen], signal) {
  /** @type {import("../api.js").TableInfo} */
  const table = await get(`tables/${id}`);
  const own = table.seats.findIndex(({ token }) => token);
  const seat = chosen ? Number(chosen) - 1 : Math.max(0, own);
  const route = `tables/${id}/seats/${seat}`;
  const [parts, stops] = await Promise.all([loadBoard(table), get(`${route}/positions`)]);
  await new ReviewScreen(new Stage(root, table, parts, null, signal), seat, stops, signal).loadFindings(
    `${route}/review`,
  );
}

class ReviewScreen {
  /** @type {Review | null} */
  #review = null;
  /** @type {number | undefined} How far the coach has got, from 0 to 1. */
  #progress;
  /** Why there is no review, if the coach failed. */
  #failure = "";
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
    /** @param {number} value */
    const showProgress = (value) => {
      this.#progress = value;
      this.#stage.redraw();
    };
    try {
      /** @type {Review} */
      const review = await poll(route, showProgress, this.#signal);
      this.#review = { ...review, moments: review.moments.toSorted((a, b) => a.at - b.at) };
      this.#stepper.go(this.#stepper.index);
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
    return (100 * index) / (this.#stops.length - 1);
  }

  /**
   * @param {number} index
   * @param {import("../table/link.js").Snapshot} snapshot
   * @param {import("../contract.js").Step[]} fresh
   */
  #draw(index, snapshot, fresh) {
    const moves = this.#momentsAt(index)[0]?.better ?? [];
    this.#stage.show(snapshot, { fresh, advice: moves.length > 0 ? { moves, kind: "better" } : null });
  }

  /**
   * The moments at a position. A mistake comes first, since the board shows its better move.
   * @param {number} index
   */
  #momentsAt(index) {
    const moments = this.#review?.moments.filter(({ at }) => this.#stopAt(at) === index) ?? [];
    return moments.sort((a, b) => b.better.length - a.better.length);
  }

  #plot() {
    if (this.#review) return plot(this.#review, (at) => this.#percentAcross(this.#stopAt(at)));
    if (this.#failure) return html("small", { role: "alert" }, this.#failure);
    return [
      html("small", { class: "soft" }, "The coach is reviewing…"),
      html("progress", { "aria-label": "The coach is reviewing", value: this.#progress }),
    ];
  }

  #dock() {
    const [review, stepper] = [this.#review, this.#stepper];
    const index = stepper.shown?.index ?? 0;
    const view = stepper.shown?.snapshot.view;
    const moments = this.#momentsAt(index);
    const value = review && estimate(review, this.#stops[index]);
    const reading = review && `${measureName(review)}: ${value}`;
    const steps = view?.history.slice(index === 0 ? 0 : this.#stops[index - 1] + 1) ?? [];
    const story = index === 0 && review ? summary(review) : sentences(steps, this.#stage.names).slice(-3).join(" ");
    const retry = { class: "small", title: "Play on from here, as practice", "data-key": "retry" };
    return [
      html(
        "h2",
        { class: "roomy reading" },
        review ? [html("span", { class: "caption" }, `${measureName(review)} `), value] : "Review",
      ),
      html(
        "div",
        { class: "graph" },
        html("div", { class: "plot", style: { "--at": `${this.#percentAcross(index)}%` } }, this.#plot()),
        stepper.slider(`Step ${index} of ${this.#stops.length - 1}. ${reading ?? ""}`),
      ),
      html(
        "div",
        { class: "actions steps" },
        stepper.buttons(),
        html("span", { class: "spread" }),
        !view?.result && button("Retry here", () => this.#retry(), retry),
        Boolean(review?.moments.length) &&
          button("Key moment", () => this.#visitNextMoment(), { class: "primary small" }),
      ),
      passage(
        "Review",
        { role: "status" },
        review && view && moments.length > 0
          ? moments.map((moment) => this.#explanation(review, moment, view))
          : html("p", {}, reading && html("strong", { class: "cramped" }, `${reading}. `), story),
      ),
      html(
        "ol",
        { class: "moments roomy", "aria-label": "Key moments" },
        review?.moments.map((moment) => this.#momentItem(review, moment, moments)),
      ),
    ];
  }

  /**
   * @param {Review} review
   * @param {Moment} moment
   * @param {import("../contract.js").View} view
   */
  #explanation(review, moment, view) {
    const { game } = this.#stage;
    const { better, played, reason, shortfall } = moment;
    const title = html("strong", { class: moment.kind }, `${momentName(moment)}, ${swing(review, moment)}. `);
    if (moment.kind === "luck") return html("p", {}, title, reason);
    return [
      html("p", {}, title, html("b", {}, "Better: "), `${game.describe(better, view)}. ${reason}`),
      html("p", {}, html("b", {}, "Played: "), `${game.describe(played, view)}. ${shortfall}`),
    ];
  }

  /**
   * @param {Review} review
   * @param {Moment} moment
   * @param {Moment[]} current
   */
  #momentItem(review, moment, current) {
    const stop = this.#stopAt(moment.at);
    const label = [mark(moment), momentName(moment), html("span", { class: "soft" }, swing(review, moment))];
    const state = {
      class: "quiet small",
      "aria-current": current.includes(moment),
      "data-key": `${moment.kind}${stop}`,
    };
    return html(
      "li",
      {},
      button(label, () => this.#stepper.go(stop), state),
    );
  }

  #visitNextMoment() {
    const stops = this.#review?.moments.map(({ at }) => this.#stopAt(at)) ?? [];
    this.#stepper.go(stops.find((stop) => stop > this.#stepper.index) ?? stops[0]);
  }

  #retry() {
    goToNewTable(`tables/${this.#stage.table.id}/retry`, { seat: this.#seat, moves: this.#stops[this.#stepper.index] });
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
