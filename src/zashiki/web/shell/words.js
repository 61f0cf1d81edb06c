/** Small helpers for English sentences. */

/**
 * "1 card", "2 cards".
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/**
 * "a, b and c".
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SPANS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {string} time An ISO time. */
export function ago(time) {
  const seconds = (Date.now() - Date.parse(time)) / 1000;
  if (seconds > 7 * 86400) return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const span = SPANS.find(([, length]) => seconds >= length);
  if (!span) return "just now";
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.floor(seconds / span[1]), span[0]);
}
