/** Small things that this browser remembers. None matters much, so a browser that refuses just forgets. */

const PREFIX = "zashiki.1.";

/**
 * @param {string} key
 * @returns {any} Null if nothing is remembered.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}
