/** Loads what each game's folder supplies. */

import { failedToLoad, get, loadOnce, Refusal } from "./api.js";
import { loadArt } from "./art.js";
import { html } from "./dom.js";
import { asset } from "./host.js";

/** @typedef {import("./contract.js").Game} Game */

/**
 * @typedef {object} Offer
 * @property {string[]} games
 * @property {string[]} levels
 * @property {string[]} own_bots Those that the server was started with.
 * @property {Record<string, Record<string, string>>} colours
 * @property {Record<string, import("./widgets/pack-chooser.js").BuiltIn[]>} packs
 */

/** @type {Offer | undefined} */
let offered;

/** The games and bots that the server has. */
export async function onOffer() {
  offered ??= /** @type {Offer} */ (await get("games"));
  return offered;
}

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
export async function loadGame(name) {
  if (!(await onOffer()).games.includes(name))
    throw new Refusal({ code: "missing", message: "There is no such game." });
  const [module] = await Promise.all([import(`../${name}/game.js`).catch(failedToLoad), loadArt(name)]);
  for (const [key, colour] of Object.entries((await onOffer()).colours[name])) {
    document.documentElement.style.setProperty(`--${name}-${key}`, colour);
  }
  return module.default;
}

/** @returns {Promise<Map<string, Game>>} */
export async function loadGames() {
  const { games } = await onOffer();
  return new Map(await Promise.all(games.map(async (name) => /** @type {const} */ ([name, await loadGame(name)]))));
}

/**
 * One of a game's larger modules, with its stylesheet in force.
 * @param {string} name
 * @param {"board" | "rules"} part
 */
export async function loadPart(name, part) {
  const [module] = await Promise.all([import(`../${name}/${part}.js`).catch(failedToLoad), loadStyle(name)]);
  return module.default;
}

const addStylesheet = loadOnce(
  (href) =>
    new Promise((onload, onerror) => document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }))),
);

/** @type {(folder: string, sheet?: string) => Promise<unknown>} The folder is below web/. */
export const loadStyle = (folder, sheet = "board") => addStylesheet(asset(`web/${folder}/${sheet}.css`));
