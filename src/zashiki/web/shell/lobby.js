/** What the shell offers to a game's own screens. */

import { get, post } from "./api.js";
import { openSheet } from "./dialogs.js";
import { html } from "./dom.js";
import { acceptedName } from "./names.js";
import { guarded } from "./notices.js";
import { go } from "./router.js";
import { copy } from "./widgets/clipboard.js";

/** @import {Lobby, Unfinished} from "./contract.js" */

/**
 * The latest of the games that has these options and is not a daily deal.
 * @param {Unfinished[]} games
 * @param {Record<string, number | boolean>} wanted
 */
export function findSolo(games, wanted) {
  const matches = (/** @type {Unfinished} */ { options }) =>
    Object.entries(wanted).every(([name, value]) => (options[name] ?? false) === value);
  return games.find((game) => !game.daily && matches(game));
}

/**
 * @param {string} game
 * @param {{id?: string, builtIn?: boolean, table?: string}} [which] A pack's id, or that of a table with the pack. By
 *   default, the standard pack.
 * @returns {Promise<Lobby>}
 */
export async function lobbyOf(game, { table, id = `${game}-standard`, builtIn = !table } = {}) {
  const query = table ? `?like=${table}` : id === `${game}-standard` ? "" : `?pack=${id}`;
  const components = await get(`games/${game}${query}`);
  /** @type {Lobby["unfinished"]} */
  const unfinished = () => get(`games/${game}/unfinished${query}`);
  /** @type {Lobby["start"]} */
  const start = (setup) => {
    if (setup.daily) return goToNewTable(`games/${game}/days/${setup.daily}`);
    const seats = setup.seats.map((seat) => ({ ...seat, name: acceptedName(seat.name ?? "") }));
    return goToNewTable("tables", { game, pack: builtIn ? id : components.pack, ...setup, seats });
  };
  return {
    ...components,
    packId: table ? null : id,
    builtIn,
    outcomes: () => get(`games/${game}/outcomes${query}`),
    unfinished,
    start,
    playSolo: guarded(async (/** @type {Record<string, any>} */ options) => {
      const begun = findSolo(await unfinished(), options);
      return begun ? go(`/tables/${begun.table}`) : start({ seats: [{}], options });
    }),
    position: (copied) => post(`games/${game}/position${query}`, copied),
    advice: (copied) => post(`games/${game}/advice${query}`, copied),
    share,
  };
}

/** Posts to a route that makes a table, then goes there. A failure is shown as a toast. */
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
