/** What has happened, in plain words. */

import { openSheet } from "../dialogs.js";
import { button, html } from "../dom.js";
import { openSettings } from "../widgets/settings.js";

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
 */
export function logList(steps, names) {
  const lines = steps
    .flatMap(({ events }) => events)
    .map(({ seat, text }) => {
      if (seat === null) return html("li", { class: "table-event" }, text);
      return html("li", { style: { "--seat": `var(--seat-${seat})` } }, html("b", {}, names[seat]), ` ${text}.`);
    });
  return html("ol", { class: "log" }, lines);
}

/** @param {import("../contract.js").Frame} frame */
export function openLog({ view, names }) {
  const list = logList(view.history, names);
  // A phone's bar has no room for it, and the log is where one looks when bots move too fast.
  const settings = html("div", { class: "log-settings" }, button("Settings", openSettings, { class: "small" }));
  openSheet("Log", [list, settings]);
  settings.scrollIntoView();
}
