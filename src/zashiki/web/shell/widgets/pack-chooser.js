/**
 * Choosing among the built-in packs and the visitor's own. One of their own holds for every game. A built-in one holds
 * for solo or for the table, so that looking at a ladder does not change what friends are dealt.
 */

import { failedToLoad, get } from "../api.js";
import { html } from "../dom.js";
import { onOffer } from "../games.js";
import { lobbyOf } from "../lobby.js";
import { forget, recall, remember, remembered } from "../memory.js";
import { captionedMenu } from "./choices.js";

/**
 * @typedef {{id: string, game: string, name: string, problems: number, updated: string}} Listed One of the visitor's.
 * @typedef {{id: string, name: string, about: string, standard: boolean, best_for: number[]}} BuiltIn
 * @typedef {{game: string, builtIn: BuiltIn[], own: Listed[]}} Packs
 */

/** @param {{name: string}} pack */
export const nameOf = (pack) => pack.name || "Unnamed pack";

/** @type {(game: string, players: number) => string} */
const builtInKey = (game, players) => `pack-${players === 1 ? "solo" : "table"}.${game}`;

/**
 * For this browser's next games.
 * @param {string} game
 * @param {string} id
 * @param {number} [players]
 */
export function choosePack(game, id, players = 1) {
  if (!id.startsWith(`${game}-`)) return remember(`pack.${game}`, id);
  forget(`pack.${game}`);
  remember(builtInKey(game, players), id);
}

/** Tries to save the edits to packs that are waiting in this browser. It loads the editor only if there are any. */
export async function saveDrafts() {
  if (remembered("draft.").length) await (await import("../../editor/draft.js").catch(failedToLoad)).saveWaiting();
}

/** @type {(game: string) => Promise<BuiltIn[]>} */
export const builtInPacks = async (game) => (await onOffer()).packs[game];

/** @type {(game: string) => Promise<Packs>} */
export async function packsOf(game) {
  await saveDrafts();
  const [builtIn, { packs }] = await Promise.all([builtInPacks(game), get("packs")]);
  return { game, builtIn, own: /** @type {Listed[]} */ (packs).filter((pack) => pack.game === game) };
}

/** @param {Packs} packs */
const standardOf = ({ builtIn }) => /** @type {BuiltIn} */ (builtIn.find(({ standard }) => standard));

/** @type {(packs: Packs, players: number) => BuiltIn} */
export const bestFor = (packs, players) =>
  packs.builtIn.find(({ best_for }) => best_for.includes(players)) ?? standardOf(packs);

/** @type {(packs: Packs, players: number) => Listed | BuiltIn | undefined} The player's own choice, if it can be played. */
function choiceOf(packs, players) {
  const { game, builtIn, own } = packs;
  const key = `pack.${game}`;
  // Earlier releases stored null for the standard pack. They had a menu only for those with packs of their own.
  const choseStandard = remembered(key).includes(key) && recall(key) === null && own.length > 0;
  return (
    own.find(({ id, problems }) => id === recall(key) && !problems) ??
    builtIn.find(({ id }) => id === recall(builtInKey(game, players))) ??
    (choseStandard ? standardOf(packs) : undefined)
  );
}

/** @type {(packs: Packs, players: number) => string} The id of the player's choice, or else of the best pack. */
export const offeredPack = (packs, players) => (choiceOf(packs, players) ?? bestFor(packs, players)).id;

/** @type {(packs: Packs, id: string) => Promise<import("../contract.js").Lobby>} */
export const lobbyWith = ({ game, builtIn }, id) =>
  lobbyOf(game, { id, builtIn: builtIn.some((pack) => pack.id === id) });

/**
 * The menu, and a line on how each built-in pack plays. Null if there is nothing to choose.
 * @param {Packs} packs
 * @param {string} chosen
 * @param {number} players
 * @param {(id: string) => void} changed
 */
export function packMenu(packs, chosen, players, changed) {
  const { game, builtIn, own } = packs;
  if (builtIn.length + own.length === 1) return null;
  const choices = [
    ...builtIn.map(({ id, name }) => ({ value: id, label: name })),
    ...own.map((pack) => ({
      value: pack.id,
      label: nameOf(pack) + (pack.problems ? " (has problems)" : ""),
      disabled: pack.problems > 0,
    })),
  ];
  const menu = captionedMenu("Pack", choices, chosen, (id) => {
    choosePack(game, id, players);
    changed(id);
  });
  const lines = builtIn.map(({ id, name, about }) =>
    html("p", { class: id !== chosen && "soft" }, html("b", {}, `${name}. `), about),
  );
  return html("div", { class: "pack-choice", "data-key": "pack-choice" }, menu, html("div", {}, lines));
}
