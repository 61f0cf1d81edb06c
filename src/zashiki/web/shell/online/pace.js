/** An online table's pace: choosing it, and putting it in words. */

import { html } from "../dom.js";
import { segments } from "../layout.js";
import { plural } from "../words.js";

/** @typedef {{seconds: number, increment: number}} Pace A clock's start and limit, and what it gains each turn. */

const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

/** @type {Pace[]} */
const LIVE = [
  { seconds: 2 * MINUTE, increment: 15 },
  { seconds: 5 * MINUTE, increment: 30 },
  { seconds: 10 * MINUTE, increment: MINUTE },
];
/** @type {Pace[]} */
const DAYS = [1, 3, 7].map((days) => ({ seconds: days * DAY, increment: days * DAY }));

/** @param {number} seconds "3 days", "5 minutes", "90 seconds". */
export function durationWords(seconds) {
  const units = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return plural(seconds / size, unit);
}

/** @param {Pace | null} pace */
export function paceWords(pace) {
  if (!pace) return "No clock";
  const whole = durationWords(pace.seconds);
  if (pace.increment >= pace.seconds) return `${whole} a turn`;
  return `${whole} each, topped up by ${durationWords(pace.increment)} a turn`;
}

/** @type {(pace: Pace | null | undefined) => Pace | null} The one on offer that equals a remembered one. */
export const offeredPace = (pace) => [...LIVE, ...DAYS].find(({ seconds }) => seconds === pace?.seconds) ?? null;

/**
 * @param {Pace | null} chosen From `offeredPace`.
 * @param {(pace: Pace | null) => void} choose
 */
export function paceControl(chosen, choose) {
  const kinds = [
    { value: null, label: "No clock" },
    { value: LIVE, label: "Live clock" },
    { value: DAYS, label: "Days" },
  ];
  const kind = kinds.find(({ value }) => chosen && value?.includes(chosen))?.value ?? null;
  const lengths = kind?.map((value) => ({ value, label: durationWords(value.seconds).replace("minutes", "min") }));
  const note = `${paceWords(chosen)}. If time runs out, the others choose to wait or let a bot stand in.`;
  return html(
    "div",
    { class: "option stack", "data-key": "pace" },
    segments("Pace", kinds, kind, (paces) => choose(paces?.[1] ?? null)),
    lengths && [segments("Time", lengths, chosen, choose), html("small", { class: "soft" }, note)],
  );
}
