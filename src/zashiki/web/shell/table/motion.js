/** Whether the player has asked for less motion. theme.css stops CSS animations; scripted ones must check this. */
export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * For `touchmove`, where one finger drags. Chromium takes a quick drag for a fling even if nothing may scroll, and then
 * spends the next tap on stopping it.
 * @param {TouchEvent} event
 */
export function preventFling(event) {
  if (event.cancelable && event.touches.length === 1) event.preventDefault();
}
