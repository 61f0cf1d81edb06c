/** What each thing on the table is, in a sentence, and where the rules speak of it. */

import { listed } from "../../shell/words.js";
import { weatherName } from "../pieces/weather.js";

/** @import { Situation } from "../types.js" */

/** @type {Record<string, string>} */
export const WORKER_SKILLS = {
  villager: "A villager plants, grows, cuts or harvests in one area, and leaves after the round.",
  artisan: "An artisan acts in two areas, can also make paddies and build, and leaves after the round.",
  yellow: "A yellow samurai does any action in two areas, and returns every round.",
  green: "A green samurai does any action in three areas, and returns every round.",
};

/** @type {Record<string, (situation: Situation, which: string) => [topic: string, text?: string]>} With no text, the catalogue's is used. */
const CAPTIONS = {
  gift: () => ["edo"],
  demand: ({ view }) => [view.solo ? "solo" : "demands"],
  structure: () => ["structures"],
  bonus: () => ["structures"],
  step: () => ["forestry"],
  goal: ({ pack, captions }, which) => ["goals", `“${pack.goals[+which - 1].name}”: ${captions[`goal ${which}`]}`],
  favor: ({ pack, captions }, which) => ["favors", `“${pack.favors[+which - 1].name}”: ${captions[`favor ${which}`]}`],
  diplomat: (_, which) => ["edo", `Diplomat ${which}.`],
  worker: (_, which) => ["workers", WORKER_SKILLS[which]],
  hidden: () => ["solo", "This demand turns face up when your samurai reaches one that is linked to it."],
  choose: (_, which) => ["rewards", `Reward ${which}.`],
  hire: () => ["specials", "Rice hires villagers, joins logs and pays for building high up."],
  expand: ({ shown, pack }) => {
    const lands = listed(shown.lands_left.map((letter) => pack.species[letter])) || "none";
    return ["specials", `Military tokens buy bonus lands for the dotted sites. In the pile: ${lands}.`];
  },
  land: (_, which) => ["specials", `${which}.`],
  foresee: ({ view, pack, legend }, which) => {
    const card = view.weather[+which - 1];
    return ["weather", `Weather card ${which} is ${card ? weatherName(legend, pack.weather[card - 1]) : "face down"}.`];
  },
  forecast: ({ view, pack }) => {
    const { species, slide } = pack.forecasts[view.forecast - 1];
    return ["weather", `This round, cards with no species strike ${pack.species[species]}, and floods slide ${slide}.`];
  },
  specials: () => ["specials", "Special actions take no worker."],
  score: ({ shown, view, guide }) => {
    const parts = Object.entries(shown.score).flatMap(([part, hp]) =>
      hp && part !== "total" ? `${hp} from ${part}` : [],
    );
    const score = parts.length ? `Honor points: ${listed(parts)}.` : "No honor points yet.";
    if (!view.solo) return ["scoring", score];
    return ["solo", `${score} ${guide.target}`];
  },
};

/**
 * @param {Situation} situation
 * @param {string} item
 */
export function caption(situation, item) {
  const [kind, which] = item.split(" ");
  const [topic, text = situation.captions[item]] = CAPTIONS[kind](situation, which);
  return { topic, text };
}
