/** Ringyō's place in the shell. */

import { use } from "../shell/art.js";
import { svg } from "../shell/dom.js";
import { describe } from "./words.js";

/** @import { Game } from "../shell/contract.js" */
/** @import { View } from "./types.js" */

const PHASES = { diplomat: "Edo", gift: "Edo", province: "Province", demands: "Demands" };
const SIDES = [
  { value: undefined, label: "Normal" },
  { value: true, label: "Hard" },
];

/** @type {Game["ending"]} */
function ending({ view, guide }, lobby, { daily }) {
  const { scores = [], winners = [], target } = view.result ?? {};
  if (typeof target !== "number") {
    const tied = scores.filter((/** @type {number} */ score) => score === Math.max(...scores)).length > winners.length;
    const detail = tied ? "The scores were level, so the most demands fulfilled decided it." : undefined;
    return { detail };
  }
  const margin = scores[0] - target;
  const harder = { label: "Try the hard side", run: () => lobby.playSolo({ hard: true }) };
  return {
    headline: winners.length ? "The shogun is pleased" : "The shogun expected more",
    detail: `${winners.length ? `You won by ${margin}.` : `You needed ${1 - margin} more to win.`} ${guide.target}`,
    actions: winners.length && !view.options.hard && !daily ? [harder] : [],
  };
}

/**
 * A daily deal does not, since a second try knows its weather.
 * @param {import("../shell/contract.js").Outcome} outcome
 */
export const countsAsBest = ({ players, daily, resigned }) => players === 1 && !daily && !resigned;

/** @type {Game} */
export default {
  title: "Ringyō",
  japanese: "林業",
  tagline: "Grow a mountain forest, tame its floods, and fell timber for the shogun.",
  facts: "1–4 players · 30 minutes",
  credit: "Ringyō’s rules belong to its designer and publisher.",
  cover: () => svg("svg", { "aria-hidden": true }, use("ringyo-cover")),
  players: [1, 2, 3, 4],
  options: (players) => (players === 1 ? [{ name: "hard", label: "Solo board", choices: SIDES }] : []),
  variant: ({ hard }, players) => (players > 1 ? "" : hard ? "Solo, hard" : "Solo"),
  stage: (/** @type {View} */ { round, phase }) =>
    phase === "over" ? "Finished" : `Round ${round} of 5 · ${PHASES[phase]}`,
  describe,
  ending,
  countsUp: true,
  solo: { words: (score) => `${score} HP` },
  daily: {
    about: "A solo game on the normal side, with the same demands, gifts and weather for everyone.",
    symbol: "ringyo-keyaki-5",
    done: "played",
    hasPar: true,
    mark: ({ result }) => result.scores[0],
    line: ({ result }) => `🌲 ${result.scores[0]} HP`,
  },
  pages: [
    {
      path: "bests",
      title: "Solo bests",
      note(outcomes) {
        const solos = outcomes.flatMap((outcome) =>
          countsAsBest(outcome) ? { hp: outcome.result.scores[0], hinted: outcome.hinted } : [],
        );
        const [best] = solos.sort((one, other) => other.hp - one.hp || Number(one.hinted) - Number(other.hinted));
        return best ? `Best ${best.hp} HP${best.hinted ? ", with help" : ""}` : "None yet";
      },
      anyPack: true,
      load: () => import("./bests.js"),
    },
  ],
  watchedByAll: (steps) => steps.some(({ events }) => events.some(({ kind }) => kind === "weather")),
  ownUndo: true,
};
