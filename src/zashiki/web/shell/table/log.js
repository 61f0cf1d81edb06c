/** What has happened, in plain words. */

import { html } from "../dom.js";

/** @import {Step} from "../contract.js" */

/** @param {Step[]} steps */
const lines = (steps) =>
  steps.flatMap(({ events, sentences }) => events.map(({ seat }, index) => ({ seat, parts: sentences[index] })));

/** @type {(steps: Step[], names: string[]) => string[]} */
export const sentences = (steps, names) => lines(steps).map(({ seat, parts }) => parts.join(names[seat ?? 0]));

/**
 * @param {Step[]} steps
 * @param {string[]} names
 * @param {number} most How many of the last lines to list.
 */
export function logList(steps, names, most = Infinity) {
  const items = lines(steps)
    .slice(-most)
    .map(({ seat, parts: [before, after] }) => {
      if (seat === null) return html("li", { class: "table-event" }, before);
      return html("li", { style: { "--seat": `var(--seat-${seat})` } }, before, html("b", {}, names[seat]), after);
    });
  return html("ol", { class: "log" }, items);
}
