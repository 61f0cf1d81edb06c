/** A screen that a game supplies for itself, such as a ladder of challenges. */

import { failedToLoad } from "../api.js";
import { html, render } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { column } from "../layout.js";
import { lobbyOf } from "../lobby.js";
import { noSuchPage, refresh } from "../router.js";
import { lobbyWith, offeredPack, packMenu, packsOf } from "../widgets/pack-chooser.js";

/** @type {import("../router.js").Screen} */
export default async function gamePage(root, [name, path], signal) {
  const page = (await loadGame(name)).pages.find((each) => each.path === path);
  if (!page) throw noSuchPage();
  const [module, { lobby, menu }] = await Promise.all([
    page.load().catch(failedToLoad),
    page.anyPack ? chosen(name) : lobbyOf(name).then((lobby) => ({ lobby, menu: null })),
    loadStyle(name),
  ]);
  const content = html("div", { "data-region": "page" });
  render(root, column(page.title, menu, content));
  await module.default(content, lobby, signal);
}

/** @param {string} game */
async function chosen(game) {
  const packs = await packsOf(game);
  const id = offeredPack(packs, 1);
  return { lobby: await lobbyWith(packs, id), menu: packMenu(packs, id, 1, refresh) };
}
