/** What the shell offers to a game's own screens. */

import { get, post } from "./api.js";
import { openSheet } from "./dialogs.js";
import { html } from "./dom.js";
import { guarded } from "./notices.js";
import { go } from "./router.js";
import { copy } from "./widgets/clipboard.js";
import { openRules } from "./widgets/rules-sheet.js";

/**
 * @param {string} game
 * @param {{id?: string, pack?: any, catalogue?: any}} [own] A saved pack's id, or a table's own components.
 * @returns {Promise<import("./contract.js").Lobby>}
 */
export async function lobbyOf(game, own) {
  const query = own?.id ? `?pack=${own.id}` : "";
  const components = own?.pack ? own : await get(`games/${game}${query}`);
  return {
    ...components,
    packId: own?.id ?? null,
    outcomes: () => get(`games/${game}/outcomes${query}`),
    start: (setup) => goToNewTable("tables", { game, pack: own && components.pack, ...setup }),
    position: (copied) => post(`games/${game}/position${query}`, copied),
    advice: (copied) => post(`games/${game}/advice${query}`, copied),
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
