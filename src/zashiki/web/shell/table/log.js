/** What has happened, in plain words. */

import { html } from "../dom.js";

/** @typedef {import("../contract.js").Step} Step */

/**
 * @param {Step[]} steps
 * @param {string[]} names
 */
export function sentences(steps, names) {
  return steps
    .flatMap(({ events }) => events)
    .map(({ seat, text }) => (seat === null ? text : `${names[seat]} ${text}.`));
}

/**
 * @param {Step[]} steps
 * @param {string[]} names
 * @param {number} most How many of the last lines to list.
 */
export function logList(steps, names, most = Infinity) {
  const lines = steps
    .flatMap(({ events }) => events)
    .slice(-most)
    .map(({ seat, text }) => {
      if (seat === null) return html("li", { class: "table-event" }, text);
      return html("li", { style: { "--seat": `var(--seat-${seat})` } }, html("b", {}, names[seat]), ` ${text}.`);
    });
  return html("ol", { class: "log" }, lines);
}
