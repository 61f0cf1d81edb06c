/** The last weather, card by card, recovered by undoing its events on the province as it stands. */

/** @import { GameEvent } from "../../shell/contract.js" */
/** @import { Area, View } from "../types.js" */

/**
 * @typedef {{from: string, to: string | null, destroyed: string | null, height: number}} Slide
 *
 * @typedef {object} Moment One weather card, and what it did to one province.
 * @property {GameEvent} card
 * @property {GameEvent[]} cards All of the round's.
 * @property {GameEvent | undefined} effect
 * @property {string[]} changed
 * @property {Slide[]} slides
 * @property {Area[]} areas Once it had struck.
 */

const MILLISECONDS_A_CARD = 1250;
const LONGEST_STORM = 8000;

/** @param {View} view */
export function lastWeather(view) {
  return view.history.findLastIndex(({ events }) => events.some(({ kind }) => kind === "weather"));
}

/**
 * Nothing, once the seat has changed its province again.
 * @param {View} view
 * @param {number} seat
 * @returns {Moment[]}
 */
export function moments(view, seat) {
  const [step, ...later] = lastWeather(view) < 0 ? [] : view.history.slice(lastWeather(view));
  if (!step || later.some((next) => next.seat === seat && next.events.some(({ data }) => data.area))) return [];
  const found = [];
  const cards = step.events.filter(({ kind }) => kind === "weather");
  let areas = view.seats[seat].areas;
  let effect;
  for (const event of step.events.toReversed()) {
    if (event.seat === seat && ["rain", "flood"].includes(event.kind)) effect = event;
    if (event.kind !== "weather") continue;
    /** @type {{grown?: string[], flooded?: string[], slides?: Slide[]}} */
    const { grown = [], flooded = [], slides = [] } = effect?.data ?? {};
    const changed = [...grown, ...flooded, ...slides.flatMap(({ to }) => to ?? [])];
    found.unshift({ card: event, cards, effect, changed, slides, areas });
    areas = areas.map((area) => {
      const slide = slides.find(({ to }) => to === area.name);
      if (slide) return { ...area, holds: slide.destroyed, height: slide.height };
      if (flooded.includes(area.name)) return { ...area, holds: null };
      return grown.includes(area.name) ? { ...area, height: area.height - 1 } : area;
    });
    effect = undefined;
  }
  return found;
}

/** Shows moments one after another until they run out or it is stopped. */
export class Storm {
  /** @type {Moment | null} */
  moment = null;
  #timer = 0;
  #finish = () => {};
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /**
   * @param {Moment[]} sequence
   * @returns {Promise<void>}
   */
  play(sequence) {
    this.stop();
    const pause = Math.min(MILLISECONDS_A_CARD, LONGEST_STORM / sequence.length);
    /** @param {number} index */
    const show = (index) => {
      this.moment = sequence[index] ?? null;
      if (this.moment) this.#timer = setTimeout(show, pause, index + 1);
      else this.stop();
      this.#draw();
    };
    return new Promise((resolve) => {
      this.#finish = resolve;
      show(0);
    });
  }

  stop() {
    clearTimeout(this.#timer);
    this.moment = null;
    this.#finish();
  }
}
