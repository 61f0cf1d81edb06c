/** The player's preferences: light or dark, and how fast bots' turns are shown. */

import { openSheet } from "../dialogs.js";
import { html } from "../dom.js";
import { segments } from "../layout.js";
import { recall, remember } from "../memory.js";

const THEMES = [
  { value: "system", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];
const PACES = [
  { value: 1500, label: "Slow" },
  { value: 750, label: "Steady" },
  { value: 0, label: "No pause" },
];

const chosen = { theme: "system", pause: 750, ...recall("settings") };

export function applyTheme() {
  document.documentElement.dataset.theme = chosen.theme;
}

/** Takes up settings that were stored by other means than this sheet. */
export function reloadSettings() {
  Object.assign(chosen, recall("settings"));
  applyTheme();
}

/** @returns {number} Milliseconds between one turn and a bot's next. */
export function botPause() {
  return chosen.pause;
}

/** @param {object} change */
function choose(change) {
  remember("settings", Object.assign(chosen, change));
  applyTheme();
}

export function openSettings() {
  const form = html(
    "div",
    { class: "stack" },
    segments("Look", THEMES, chosen.theme, (theme) => choose({ theme })),
    segments("Bots’ turns", PACES, chosen.pause, (pause) => choose({ pause })),
  );
  openSheet("Settings", form);
}
