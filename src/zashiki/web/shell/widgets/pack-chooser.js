/** Choosing between the standard pack and the visitor's own. */

import { failedToLoad, get } from "../api.js";
import { lobbyOf } from "../lobby.js";
import { recall, remember, remembered } from "../memory.js";
import { captionedMenu } from "./choices.js";

/** @typedef {{id: string, game: string, name: string, problems: number, updated: string}} Listed */

/** @param {Listed} pack */
export const nameOf = (pack) => pack.name || "Unnamed pack";

/** @type {(game: string, id: string | null) => void} For this browser's next games. Null is the standard pack. */
export const choosePack = (game, id) => remember(`pack.${game}`, id);

/** Tries to save the edits to packs that are waiting in this browser. It loads the editor only if there are any. */
export async function saveDrafts() {
  if (remembered("draft.").length) await (await import("../../editor/draft.js").catch(failedToLoad)).saveWaiting();
}

/**
 * The visitor's packs for a game, and the lobby for the one last chosen.
 * @param {string} game
 */
export async function chosenLobby(game) {
  await saveDrafts();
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
