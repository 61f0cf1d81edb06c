/** Ringyō's place in the shell. */

import { use } from "../shell/art.js";
import { svg } from "../shell/dom.js";
import { describe } from "./words.js";

/** @import { Ending, Game, Lobby } from "../shell/contract.js" */
/** @import { Frame, View } from "./types.js" */

const PHASES = { diplomat: "Edo", gift: "Edo", province: "Province", demands: "Demands" };
const SIDES = [
  { value: undefined, label: "Normal" },
  { value: true, label: "Hard" },
];

/** @type {(frame: Frame, lobby: Lobby) => Ending} */
function ending({ view }, lobby) {
  const { scores = [], winners = [], target } = view.result ?? {};
  if (typeof target !== "number") {
    const tied = scores.filter((score) => score === Math.max(...scores)).length > winners.length;
    return { detail: tied ? "The scores were level, so the most demands fulfilled decided it." : undefined };
  }
  const margin = scores[0] - target;
  const harder = { label: "Try the hard side", run: () => lobby.start({ seats: [{}], options: { hard: true } }) };
  return {
    headline: winners.length ? "The shogun is pleased" : "The shogun expected more",
    detail: winners.length
      ? `You beat the target of ${target} by ${margin}.`
      : `You needed ${1 - margin} more to beat the target of ${target}. Each new demand fulfilled lowers it by 10.`,
    actions: winners.length && !view.options.hard ? [harder] : [],
  };
}

/** @type {Game} */
export default {
  title: "Ringyō",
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
  pages: [
    {
      path: "bests",
      title: "Solo bests",
      note(outcomes) {
        const scores = outcomes.flatMap(({ players, result }) => (players === 1 ? result.scores : []));
        return scores.length ? `Best ${Math.max(...scores)} HP` : "None yet";
      },
      anyPack: true,
      load: () => import("./bests.js"),
    },
  ],
  ownUndo: true,
};
