/** Whether the player has asked for less motion. The theme stills CSS animation by itself; scripts must ask. */
export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
