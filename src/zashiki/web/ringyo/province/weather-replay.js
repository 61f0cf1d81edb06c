/** The last Weather phase, card by card, as its events report it. */

/** @import { GameEvent, Step } from "../../shell/contract.js" */
/** @import { Area, View } from "../types.js" */

/**
 * @typedef {{from: string, to: string | null, destroyed: string | null, height: number}} Slide
 *
 * @typedef {object} CardPlayed One weather card, and what it did to one province.
 * @property {number} round
 * @property {number} forecast That round's. In solo, the view has already moved on to the next.
 * @property {GameEvent} card
 * @property {GameEvent[]} cards All of the round's.
 * @property {GameEvent | undefined} effect
 * @property {string[]} changed The names of the areas that it changed.
 * @property {Slide[]} slides
 * @property {Area[]} areas The province after it.
 */

/** @param {GameEvent} event */
const isCard = ({ kind }) => kind === "weather";

/** @param {Step} step */
export const hasWeather = ({ events }) => events.some(isCard);

/**
 * The cards of the last Weather phase, or none once the seat has changed its province again.
 * @type {(view: View, seat: number) => CardPlayed[]}
 */
export function lastWeather({ history, seats }, seat) {
  const index = history.findLastIndex(hasWeather);
  const later = history.slice(index + 1);
  if (index < 0 || later.some((step) => step.seat === seat && step.events.some(({ data }) => data.area))) return [];
  const { events } = history[index];
  const cards = events.filter(isCard);
  const { round, forecast, provinces } = cards[0].data;
  let contents = provinces[seat];
  return cards.map((card) => {
    const effect = events.find((event) => event.seat === seat && event.data.slot === card.data.slot);
    const { areas: changes = {}, slides = [] } = effect?.data ?? {};
    contents = { ...contents, ...changes };
    const areas = seats[seat].areas.map((area) => ({ ...area, holds: null, height: 0, ...contents[area.name] }));
    return { round, forecast, card, cards, effect, changed: Object.keys(changes), slides, areas };
  });
}
