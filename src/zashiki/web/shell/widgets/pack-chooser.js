/** Choosing between the standard pack and the visitor's own. */

import { get } from "../api.js";
import { lobbyOf } from "../lobby.js";
import { recall, remember, remembered } from "../memory.js";
import { captionedMenu } from "./choices.js";

/** @typedef {{id: string, game: string, name: string, problems: number, updated: string}} Listed */

/** @param {Listed} pack */
export const nameOf = (pack) => pack.name || "Unnamed pack";

/** @type {(game: string, id: string | null) => void} For this browser's next games. Null is the standard pack. */
export const choosePack = (game, id) => remember(`pack.${game}`, id);

/**
 * The visitor's packs for a game, and the lobby for the one last chosen.
 * @param {string} game
 */
export async function chosenLobby(game) {
  // Edits that are still waiting in this browser belong in the game too.
  if (remembered("draft.").length) await (await import("../../editor/draft.js")).saveWaiting();
  const packs = /** @type {Listed[]} */ ((await get("packs")).packs).filter((pack) => pack.game === game);
  const chosen = packs.find((pack) => pack.id === recall(`pack.${game}`) && !pack.problems);
  return { packs, lobby: await lobbyOf(game, chosen && { id: chosen.id }) };
}

/**
 * Null if the visitor has no packs of their own.
 * @param {Listed[]} packs All of one game.
 * @param {string | null} chosen
 * @param {() => void} changed
 */
export function packMenu(packs, chosen, changed) {
  if (packs.length === 0) return null;
  const own = packs.map((pack) => ({
    value: pack.id,
    label: nameOf(pack) + (pack.problems ? " (has problems)" : ""),
    disabled: pack.problems > 0,
  }));
  return captionedMenu("Pack", [{ value: null, label: "Zashiki standard" }, ...own], chosen, (id) => {
    choosePack(packs[0].game, id);
    changed();
  });
}
