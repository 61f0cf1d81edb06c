/** Counts a score up on the score sheet, one source at a time. */

import { sound } from "../sound/sound.js";
import { Ceremony } from "./ceremony.js";

/** @typedef {{label: string, values: (string | number)[], is_total?: boolean}} Row */

const MOST_STEPS = 8;
const STEP_MS = 65;
const BETWEEN_ROWS_MS = 450;

/**
 * @param {Row[]} rows Those above the total add up to it.
 * @param {HTMLDialogElement} dialog Closing it ends the count.
 * @param {(rows: Row[], skip: HTMLElement) => void} draw Is given the rows as they stand, with what is to come left blank.
 */
export async function countUp(rows, dialog, draw) {
  const ceremony = new Ceremony();
  dialog.addEventListener("close", () => ceremony.end());
  dialog.classList.add("counting");
  const shown = rows.map((row) => ({ ...row, values: row.values.map(() => /** @type {string | number} */ ("")) }));
  const total = rows.findIndex(({ is_total }) => is_total);
  const sources = shown.slice(0, total);
  const redraw = () => {
    const sum = (/** @type {number} */ seat) => sources.reduce((sum, { values }) => sum + Number(values[seat]), 0);
    shown[total].values = shown[total].values.map((_, seat) => sum(seat));
    if (!ceremony.over) draw(shown, ceremony.skipButton());
  };
  redraw();
  for (const [index, source] of sources.entries()) {
    await ceremony.pause(BETWEEN_ROWS_MS);
    const points = rows[index].values.map(Number);
    const steps = Math.min(MOST_STEPS, Math.max(1, ...points.map(Math.abs)));
    for (let step = 1; step <= steps && !ceremony.over; step++) {
      source.values = points.map((value) => Math.round((value * step) / steps));
      redraw();
      sound("tick");
      await ceremony.pause(STEP_MS);
    }
  }
  await ceremony.pause(BETWEEN_ROWS_MS);
  ceremony.end();
  dialog.classList.remove("counting");
}
