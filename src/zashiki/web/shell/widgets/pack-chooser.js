/** Choosing between the standard pack and the visitor's own. */

import { get } from "../api.js";
import { lobbyOf } from "../lobby.js";
import { recall, remember } from "../memory.js";
import { captionedMenu } from "./choices.js";

/** @typedef {{id: string, game: string, name: string, problems: number, updated: string}} Listed */

/** @param {Listed} pack */
export const nameOf = (pack) => pack.name || "Unnamed pack";

/** @type {(game: string, id: string | null) => void} For this browser's next games. Null is the standard pack. */
export const choosePack = (game, id) => remember(`pack.${game}`, id);

/**
 * The lobby for the pack last chosen, and a control for choosing, unless there is nothing to choose.
 * @param {string} game
 * @param {() => void} changed
 */
export async function chosenLobby(game, changed) {
  const packs = /** @type {Listed[]} */ ((await get("packs")).packs).filter((pack) => pack.game === game);
  const id = packs.find((pack) => pack.id === recall(`pack.${game}`) && !pack.problems)?.id ?? null;
  const lobby = await lobbyOf(game, id ? { id } : undefined);
  if (!packs.length) return { lobby, chooser: null };
  const own = packs.map((pack) => ({
    value: pack.id,
    label: nameOf(pack) + (pack.problems ? " (has problems)" : ""),
    disabled: pack.problems > 0,
  }));
  const chooser = captionedMenu("Pack", [{ value: null, label: "Zashiki standard" }, ...own], id, (chosen) => {
    choosePack(game, chosen);
    changed();
  });
  return { lobby, chooser };
}
