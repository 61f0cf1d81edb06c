/** What the shell offers to a game's own screens. */

import { get, post } from "./api.js";
import { copy } from "./clipboard.js";
import { openSheet } from "./dialogs.js";
import { html } from "./dom.js";
import { guarded } from "./notices.js";
import { go } from "./router.js";
import { openRules } from "./rules-sheet.js";

/**
 * @param {string} game
 * @returns {Promise<import("./contract.js").Lobby>}
 */
export async function lobbyOf(game) {
  const components = await get(`games/${game}`);
  return {
    ...components,
    outcomes: () => get(`games/${game}/outcomes`),
    start: (setup) => goToNewTable("tables", { game, ...setup }),
    daily: (date) => get(`games/${game}/daily/${date}`),
    share,
    openRules: (topic) => openRules(game, components, topic),
  };
}

/** Posts to a route that makes a table, then goes there. */
export const goToNewTable = guarded(
  /**
   * @param {string} route
   * @param {unknown} [body]
   */
  async (route, body) => go(`/tables/${(await post(route, body)).id}`),
);

/** @param {string} text */
async function share(text) {
  const area = html("textarea", { class: "field share", readonly: true, rows: 10, "aria-label": "Your result" }, text);
  if (await copy(text)) return;
  openSheet("Copy your result", area);
  area.focus();
  area.select();
}
