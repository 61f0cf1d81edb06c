/** Ukiyo's place in the shell. */

import { icon, use } from "../shell/art.js";
import { svg } from "../shell/dom.js";
import { capital, plural } from "../shell/words.js";
import { ending } from "./ending.js";
import { ladderNote, tasksOf } from "./pages/standings.js";
import { moveWords, taskWords } from "./words.js";

/** @import {Game, Option} from "../shell/contract.js" */
/** @import {Pack, View} from "./types.js" */

/**
 * @param {number} players
 * @param {Pack} pack
 * @returns {Option[]}
 */
function options(players, pack) {
  if (players === 1) {
    const choices = pack.challenges.map(({ tier }, index) => ({ value: index + 1, label: `${index + 1} · ${tier}` }));
    return choices.length ? [{ name: "challenge", label: "Challenge", choices }] : [];
  }
  const lengths = [
    { value: players, label: `Match of ${players}`, note: "Everyone starts once." },
    { value: 2 * players, label: `Match of ${2 * players}`, note: "Everyone starts twice." },
    { value: false, label: "One game", note: "The rulebook’s game favours whoever plays last." },
  ];
  const note = "For fairer seats: an earlier player’s finished task cannot be broken, and scores 2 extra.";
  const caution = players > 2 ? " It is made for two players." : "";
  const rules = [
    { value: false, label: "None" },
    { value: true, label: "Lock in", note: note + caution },
  ];
  return [
    { name: "match", label: "Length", choices: lengths },
    { name: "lock_in", label: "Our house rule", choices: rules },
  ];
}

/** @param {View} view */
function stage({ players, phase, placed, unseen, hand }) {
  if (phase !== "play") return phase === "over" ? "Finished" : "Tie-break";
  if (players === 1) return `Card ${placed.length + 1} of ${placed.length + hand.length + unseen.length}`;
  return `Round ${Math.floor(placed.length / players) + 1}`;
}

/** @type {Game} */
export default {
  title: "Ukiyo",
  japanese: "浮世",
  tagline: "Overlap cards of cranes, sakura, acorns and butterflies until your pattern appears.",
  facts: "1–4 players · 10 minutes",
  credit: "Ukiyo is by Ian Walton, published by Walnut Games.",
  cover: () =>
    svg(
      "svg",
      { viewBox: "0 8 480 240", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
      use("ukiyo-cover", { width: 480, height: 270 }),
    ),
  players: [1, 2, 3, 4],
  options,
  detour: (players, pack) => (players === 1 && !pack.challenges.length ? "custom" : null),
  variant({ tasks, challenge, lock_in }, players) {
    if (players > 1) return lock_in ? "Lock in" : "";
    if (!tasks) return `Challenge ${challenge ?? 1}`;
    return tasks.length > 4 ? plural(tasks.length, "task") : capital(taskWords(tasks));
  },
  stage,
  describe: (moves, view) => capital(moves.map((move) => moveWords(move, view)).join(", then ")),
  ending,
  solo: {
    words: (score, won) => (won ? "Every task complete" : `${plural(score, "task")} complete`),
    winIsPerfect: true,
  },
  daily: {
    about: "The same cards in the same order for everyone, and there is a way to win.",
    symbol: "ukiyo-sakura",
    done: "won",
    mark: ({ result, options }, pack) =>
      result.winners.length ? icon("ukiyo-sakura") : `${result.scores[0]}/${tasksOf(options, pack).length}`,
    line({ result, options }, pack) {
      const [score, tasks] = [result.scores[0], tasksOf(options, pack).length];
      return `${"🌸".repeat(score)}${"⚪".repeat(Math.max(tasks - score, 0))} ${score} of ${plural(tasks, "task")}`;
    },
    loadPreview: () => import("./pages/daily.js"),
  },
  pages: [
    {
      path: "challenges",
      title: "Challenges",
      note: ladderNote,
      anyPack: true,
      load: () => import("./pages/ladder.js"),
    },
    {
      path: "custom",
      title: "Custom challenge",
      note: () => "Any tasks",
      anyPack: true,
      load: () => import("./pages/custom.js"),
    },
    {
      path: "beside",
      title: "Beside a table",
      note: () => "Advice for real cards",
      anyPack: true,
      load: () => import("./pages/beside.js"),
    },
  ],
};
