/** Results and turns in words. */

import { listed } from "./words.js";

/** The name that the server gives the only person at a table, if they give none. */
const YOU = "You";

/**
 * "Aiko wins", "You win", "Aiko and Ben share the win".
 * @param {number[]} winners
 * @param {string[]} names
 * @param {string} [prize] Such as "the match".
 */
export function verdict(winners, names, prize) {
  if (winners.length === 0) return "Not won this time";
  if (winners.length > 1) return `${listed(winners.map((seat) => names[seat]))} share ${prize ?? "the win"}`;
  const name = names[winners[0]];
  return [name, name === YOU ? "win" : "wins", prize].filter(Boolean).join(" ");
}

/** @param {string} name */
export function possessive(name) {
  return name === YOU ? "Your" : `${name}’s`;
}

/**
 * Whose move it is.
 * @param {number[]} toMove
 * @param {import("./api.js").Seat[]} seats
 * @param {number | null} [own] At an online table, the reader's seat, or null for an onlooker.
 */
export function awaited(toMove, seats, own) {
  const people = toMove.filter((seat) => !seats[seat].bot);
  if (people.length === 0) return toMove.length > 1 ? "The bots are thinking" : `${seats[toMove[0]].name} is thinking`;
  const alone = seats.filter((seat) => !seat.bot).length === 1;
  if (own === undefined ? alone : people.some((seat) => seat === own)) return "Your turn";
  return `${listed(people.map((seat) => seats[seat].name))} to play`;
}
