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

const chosen = { theme: "system", pause: 750 };

/** Takes up the stored settings, and shows their theme. */
export function applySettings() {
  document.documentElement.dataset.theme = Object.assign(chosen, recall("settings")).theme;
}

/** @returns {number} Milliseconds between one turn and a bot's next. */
export const botPause = () => chosen.pause;

/** @param {object} change */
function choose(change) {
  remember("settings", Object.assign(chosen, change));
  document.documentElement.dataset.theme = chosen.theme;
}

export function openSettings() {
  const look = segments("Look", THEMES, chosen.theme, (theme) => choose({ theme }));
  const pace = segments("Bots’ turns", PACES, chosen.pause, (pause) => choose({ pause }));
  openSheet("Settings", html("div", { class: "stack" }, look, pace));
}
