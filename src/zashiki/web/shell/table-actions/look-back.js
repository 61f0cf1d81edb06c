/** Stepping back through a game in play. Each position is as the seat on the board saw it then, and none is playable. */

import { post } from "../api.js";
import { button, html } from "../dom.js";
import { Stepper } from "../review/stepper.js";
import { unpack } from "../table/link.js";
import { sentences } from "../table/log.js";
import { passage } from "../table/passage.js";
import { onShortcut } from "../table/shortcuts.js";
import { plural } from "../words.js";

/** @import {View} from "../contract.js" */

const SENTENCES_SHOWN = 3;

/**
 * The move counts worth seeing: the start, each of the seat's moves, and the end of each run of a rival's.
 * @param {View} view
 */
function stopsIn({ history, seat }) {
  return history.flatMap((step, count) => (step.seat === seat || step.seat !== history[count + 1]?.seat ? count : []));
}

class LookBack {
  #left = new AbortController();
  #play;
  #seat;
  #stops;
  #stepper;

  /**
   * @param {import("../table/play.js").Play} play
   * @param {View} view The present.
   */
  constructor(play, view) {
    const signal = AbortSignal.any([play.signal, this.#left.signal]);
    this.#play = play;
    this.#seat = view.seat;
    this.#stops = stopsIn(view);
    this.#stepper = new Stepper(
      this.#stops.length,
      (index) => this.#load(this.#stops[index]),
      (_, snapshot, fresh) => play.stage.show(snapshot, { fresh }),
      signal,
    );
    onShortcut((key) => key === "Escape" && play.returnToPresent(), signal);
    play.stage.setStudying(true);
    this.#stepper.go(this.#stops.length - 2);
  }

  /** @param {View} view The present, which has changed. The position on the board stays. */
  follow(view) {
    this.#stops = stopsIn(view);
    this.#stepper.last = this.#stops.length - 1;
  }

  close() {
    this.#left.abort();
    this.#play.stage.setStudying(false);
  }

  /** @param {number} moves */
  async #load(moves) {
    const { table } = this.#play;
    const token = this.#seat === null ? null : table.seats[this.#seat].token;
    return unpack(await post(`tables/${table.id}/past`, { token, moves }), table.pack, this.#play.shown?.view.history);
  }

  /** @returns {import("../table/stage.js").Surround} */
  surround() {
    const [play, stepper] = [this.#play, this.#stepper];
    const { index, snapshot } = stepper.shown ?? { index: stepper.index };
    const ago = Math.max(stepper.last - index, 0);
    const place = ago > 0 ? `${plural(ago, "step")} back` : "The latest position";
    const steps = snapshot?.view.history.slice(index === 0 ? 0 : this.#stops[index - 1] + 1) ?? [];
    const story = sentences(steps, play.stage.names).slice(-SENTENCES_SHOWN).join(" ");
    const back = button("Return to the game", () => play.returnToPresent(), {
      class: "primary small",
      "data-key": "return",
    });
    const content = [
      html("h2", { class: "roomy" }, "Looking back"),
      html("div", { class: "timeline" }, stepper.slider(place)),
      html("div", { class: "actions steps" }, stepper.buttons(), html("span", { class: "spread" }), back),
      passage("Looking back", { role: "status" }, html("p", {}, html("strong", {}, `${place}. `), story)),
    ];
    return { dock: { label: "Looking back", content }, locked: !snapshot };
  }
}

/** @param {import("../table/play.js").Play} play */
export function offerLookingBack(play) {
  const { stage } = play;

  /** @param {View} view */
  function begin(view) {
    play.past = new LookBack(play, view);
    stage.redraw();
    /** @type {HTMLElement | null} */ (document.querySelector(".dock [aria-label='Step back']"))?.focus();
  }

  play.add({
    surround() {
      const view = play.shown?.view;
      if (play.past) return play.past.surround();
      // Between turns at a shared device, the curtain has the screen.
      const isBetweenTurns = view?.seat === null && play.table.seats.some(({ token }) => token) && !play.isOver;
      if (!view || view.history.length < 2 || isBetweenTurns || play.isSending) return {};
      return { menu: [{ symbol: "history", label: "Look back", run: () => begin(view) }] };
    },
  });
}
