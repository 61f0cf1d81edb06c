/** The race with the tasks that rivals may hold, in words. The guide says how it stands. */

import { taskWords } from "./words.js";

/** @import {Frame, Placement, RivalState, Standing} from "./types.js" */

/** @type {Standing} */
export const NO_CONTEST = { rivals: {}, threats: {}, lit: [] };

/** @type {Record<RivalState, string>} */
const STATE_WORDS = { held: "holds", near: "is one card away", locked: "may be locked in" };

/**
 * @param {Frame} frame
 * @param {Placement | null} [placement] Without one, how things stand now.
 */
export function standingOf({ view, guide: { contest } }, placement) {
  if (!contest) return NO_CONTEST;
  const byCard = placement ? contest.after[`${placement.x},${placement.y},${placement.turn}`] : undefined;
  return contest.standings[byCard?.[view.hand.indexOf(placement?.card ?? 0)] ?? 0];
}

/** @type {(frame: Frame, card: number) => boolean} */
export const isRival = ({ guide }, card) => guide.contest?.rivals.includes(card) ?? false;

/**
 * The danger to the seat's highest complete task, or "" if it has none or that one is safe.
 * @param {Standing} standing
 * @param {number[]} complete The seat's own.
 */
export function threatWords({ rivals, threats }, complete) {
  const own = Math.max(...complete);
  const rival = threats[own];
  return rival ? `Task ${rival} ${STATE_WORDS[rivals[rival]]}, and may beat your ${own}.` : "";
}

/**
 * What a placement does to the rivals' tasks, as sentences with the weightiest first.
 * @param {Frame} frame
 * @param {Standing} after
 * @param {string} threat From `threatWords`.
 * @returns {{text: string, good: boolean}[]}
 */
export function changeWords(frame, after, threat) {
  const before = standingOf(frame);
  /** @type {(from: (RivalState | undefined)[], to: RivalState | undefined) => number[]} */
  const going = (from, to) =>
    (frame.guide.contest?.rivals ?? []).filter(
      (card) => from.includes(before.rivals[card]) && after.rivals[card] === to,
    );
  /** @type {(cards: number[], words: (tasks: string) => string, good: boolean) => {text: string, good: boolean}} */
  const say = (cards, words, good) => ({ text: cards.length ? words(`rival ${taskWords(cards)}`) : "", good });
  return [
    say(going([undefined, "near"], "held"), (tasks) => `Completes ${tasks}.`, false),
    { text: threat, good: false },
    say(going(["held"], undefined), (tasks) => `Breaks ${tasks}.`, true),
    say(going(["held"], "near"), (tasks) => `Breaks ${tasks}, but one card can mend that.`, true),
    say(going(["near"], undefined), (tasks) => `Blocks ${tasks}.`, true),
    say(going([undefined], "near"), (tasks) => `Leaves ${tasks} one card away.`, false),
  ].filter(({ text }) => text);
}

/**
 * The tasks that are drawn for rivals, for someone who cannot see them.
 * @param {Frame} frame
 */
export function drawnWords(frame) {
  const { rivals } = standingOf(frame);
  return (frame.guide.contest?.drawn ?? []).map(({ card }) => `Rival task ${card} ${STATE_WORDS[rivals[card]]}.`);
}
