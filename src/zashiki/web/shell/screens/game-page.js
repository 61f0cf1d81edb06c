/** A screen that a game supplies for itself, such as a ladder of challenges. */

import { failedToLoad } from "../api.js";
import { html, render } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { column } from "../layout.js";
import { lobbyOf } from "../lobby.js";
import { noSuchPage, refresh } from "../router.js";
import { chosenLobby, packMenu } from "../widgets/pack-chooser.js";

/** @type {import("../router.js").Screen} */
export default async function gamePage(root, [name, path], signal) {
  const page = (await loadGame(name)).pages.find((each) => each.path === path);
  if (!page) throw noSuchPage();
  const choice = page.anyPack ? chosenLobby(name) : lobbyOf(name).then((lobby) => ({ lobby, packs: [] }));
  const [module, { lobby, packs }] = await Promise.all([page.load().catch(failedToLoad), choice, loadStyle(name)]);
  const content = html("div", { "data-region": "page" });
  render(root, column(page.title, packMenu(packs, lobby.packId, refresh), content));
  await module.default(content, lobby, signal);
}
