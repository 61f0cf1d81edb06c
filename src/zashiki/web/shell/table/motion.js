/** Whether the player has asked for less motion. theme.css stops CSS animations; scripted ones must check this. */
export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
