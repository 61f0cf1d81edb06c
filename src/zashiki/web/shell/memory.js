/** Small values kept in localStorage. Where storage is full or switched off, nothing is kept and nothing fails. */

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

/** @param {string} key */
export function forget(key) {
  if (recall(key) !== null) localStorage.removeItem(PREFIX + key);
}

/**
 * The stored keys that begin with `start`.
 * @param {string} start
 */
export function remembered(start) {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}
