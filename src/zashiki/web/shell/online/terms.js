/** What is being played at an online table, as an invitation tells it. */

import { html } from "../dom.js";
import { isolated } from "../names.js";
import { listed, plural } from "../words.js";
import { paceWords } from "./pace.js";

/** @typedef {[label: string, text: string][]} Terms */

/**
 * @param {import("../contract.js").Game} game
 * @param {import("../api.js").TableInfo} table
 * @param {{name: string, bot: string | null}[]} [seats] If they have changed since the table was fetched.
 * @returns {Terms}
 */
export function termsOf(game, table, seats = table.seats) {
  const bots = seats.filter(({ bot }) => bot).length;
  const players = [plural(seats.length - bots, "person", "people"), ...(bots ? [plural(bots, "bot")] : [])];
  const match = table.match && `a match of ${table.match.games}`;
  const variant = game.variant(table.options, seats.length);
  return [
    ["Game", [game.title, match, variant.toLowerCase(), table.hints && "with hints"].filter(Boolean).join(", ")],
    ["Pack", isolated(table.pack.name)],
    ["Seats", listed(players)],
    ["Pace", paceWords(table.pace)],
  ];
}

/** @param {Terms} terms */
export function termList(terms) {
  const rows = terms.map(([label, text]) => [html("dt", {}, label), html("dd", {}, text)]);
  return html("dl", { class: "terms" }, rows);
}

/**
 * The words that go before the link in a message.
 * @param {string} opening
 * @param {Terms} terms
 */
export const invitationText = (opening, terms) => [opening, ...terms.map((term) => term.join(": "))].join("\n");
