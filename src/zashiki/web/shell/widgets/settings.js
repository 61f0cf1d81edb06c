/** The player's preferences: light or dark, how fast bots' turns are shown, and how loud sounds are. */

import { openSheet } from "../dialogs.js";
import { html } from "../dom.js";
import { segments } from "../layout.js";
import { recall, remember } from "../memory.js";
import { setVolume, sound, wakeSound } from "../sound/sound.js";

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
const VOLUMES = [
  { value: 0, label: "Off" },
  { value: 0.2, label: "Low" },
  { value: 0.5, label: "Medium" },
  { value: 1, label: "High" },
];

const chosen = { theme: "system", pause: 750, volume: 0.5 };

/** Takes up the stored settings. */
export function applySettings() {
  apply(recall("settings"));
}

/** @param {object | null} change */
function apply(change) {
  Object.assign(chosen, change);
  document.documentElement.dataset.theme = chosen.theme;
  // Settings may come from a file, which must not be able to deafen anyone.
  setVolume(VOLUMES.find(({ value }) => value === chosen.volume)?.value ?? 0);
}

/** @returns {number} Milliseconds between one turn and a bot's next. */
export const botPause = () => chosen.pause;

/** @param {object} change */
function choose(change) {
  apply(change);
  remember("settings", chosen);
}

export function openSettings() {
  const look = segments("Look", THEMES, chosen.theme, (theme) => choose({ theme }));
  const pace = segments("Bots’ turns", PACES, chosen.pause, (pause) => choose({ pause }));
  const loudness = segments("Sound", VOLUMES, chosen.volume, (volume) => {
    choose({ volume });
    wakeSound();
    sound("bell");
  });
  openSheet("Settings", html("div", { class: "stack" }, look, pace, loudness));
}
