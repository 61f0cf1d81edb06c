/** Lessons written as the moves that they ask for, and the tables that they are played at. */

import { describe } from "../words.js";
import { deal, pack } from "./pack.js";

/** @import { Setup } from "../../shell/contract.js" */
/** @import { Lesson, Script } from "../../shell/tutorial/contract.js" */
/** @import { Panel } from "../move/lesson.js" */
/** @import { View } from "../types.js" */

/**
 * A lesson that ends once the player has made `moves`, all at once or one by one, and the rival his `replies`.
 * @typedef {Lesson & {moves?: string[], replies?: string[], brings?: Panel[]}} Step
 */

/** @type {(view: View, seat: number) => number} */
const movesMade = ({ history }, seat) => history.filter((step) => step.seat === seat).length;

/** @type {(chapter: Omit<Script, "lessons"> & {steps: Step[]}) => Script} */
export function scripted({ steps, ...script }) {
  const made = [0, 1].map((seat) => script.setup.moves?.filter(([mover]) => mover === seat).length ?? 0);
  const lessons = steps.map(({ moves = [], replies = [], ...lesson }) => {
    if (moves.length === 0) return lesson;
    const [left, reply] = [moves, replies].map((wanted, seat) => {
      const before = made[seat];
      made[seat] += wanted.length;
      return (/** @type {View} */ view) => wanted.slice(movesMade(view, seat) - before);
    });
    /** @type {Lesson["refuse"]} */
    const refuse = (played, view) => {
      if (left(view).length === 0) return "Wait for your rival.";
      const isAsked = played.every((move, index) => move === left(view)[index]);
      return isAsked ? null : `For this lesson: ${describe(left(view), view)}.`;
    };
    const until = (/** @type {View} */ view) => left(view).length + reply(view).length === 0;
    return { ...lesson, advice: left, reply, refuse, until, lingers: true };
  });
  return { ...script, lessons };
}

/**
 * How a chapter's table differs from the tutorial's pack.
 * @typedef {object} Changes
 * @property {object} start What each player begins with.
 * @property {Record<string, string>} standing What is on the areas.
 * @property {object[]} [weather] The first cards.
 */

/** @param {Changes} changes */
const packWith = ({ start, standing, weather = [] }) => ({
  ...pack,
  start,
  province: { ...pack.province, start: standing },
  weather: [...weather, ...pack.weather.slice(weather.length)],
});

/** @param {string} letters One card of rain for each of these species. */
export const rainOn = (letters) => [...letters].map((species) => ({ event: "rain", species }));

/** @type {(seat: number, ...moves: string[]) => [number, string][]} */
export const by = (seat, ...moves) => moves.map((move) => [seat, move]);

/** @type {(changes: Changes, ...moves: string[]) => Setup} A solo game after these moves. */
export const alone = (changes, ...moves) => ({ seats: [{}], pack: packWith(changes), deal, moves: by(0, ...moves) });

/** @type {(changes: Changes, moves?: [number, string][], more?: {favors?: object[], gifts?: object[]}) => Setup} */
export function withTanuki(changes, moves = [], more = {}) {
  const numbers = (more.favors ?? []).map((_, index) => index + 1);
  const favors = [numbers.slice(0, numbers.length / 2), numbers.slice(numbers.length / 2)];
  return {
    seats: [{ name: "You" }, { name: "Tanuki" }],
    pack: { ...packWith(changes), favors: [], ...more },
    deal: { ...deal, order: [0, 1], favors, lands: [pack.lands, pack.lands], goals: null },
    moves,
  };
}
