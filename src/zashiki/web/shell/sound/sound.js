/** Plays the page's sounds, all through one AudioContext. */

import { VOICES } from "./voices.js";

/** The same sound twice within this many seconds is played once, so that a burst of moves is no louder than one. */
const LEAST_GAP = 0.04;

/** @type {AudioContext | undefined} */
let context;
let volume = 0;
/** @type {Map<string, number>} When each sound last began, by the context's clock. */
const began = new Map();

/** @param {number} level From 0, for silence, to 1. */
export function setVolume(level) {
  volume = level;
  if (volume === 0) context?.suspend();
}

/** Safari lets a context start, or resume after a call or a locked screen, only during a tap or a key press. */
export function wakeSound() {
  if (volume === 0) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(console.warn);
}

for (const type of ["click", "keydown"]) addEventListener(type, wakeSound, { capture: true });

/**
 * Nothing is heard before the first tap. In a hidden tab only "turn" is, since it is there to call the player back.
 * @param {keyof typeof VOICES} name
 * @param {number} [delay] In seconds.
 */
export function sound(name, delay = 0) {
  if (!context || volume === 0 || (document.hidden && name !== "turn")) return;
  // A sound given to a stopped context would be heard late, at the next tap.
  if (context.state !== "running" && !navigator.userActivation.isActive) return;
  const start = context.currentTime + delay;
  if (Math.abs(start - (began.get(name) ?? -1)) < LEAST_GAP) return;
  began.set(name, start);
  const output = new GainNode(context, { gain: volume });
  output.connect(context.destination);
  VOICES[name](output, start);
}
