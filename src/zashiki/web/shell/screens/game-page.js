/** A screen that a game supplies for itself, such as a ladder of challenges. */

import { fill, html } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { column } from "../layout.js";
import { lobbyOf } from "../lobby.js";
import { refresh } from "../router.js";
import { chosenLobby } from "../widgets/pack-chooser.js";

/** @type {import("../router.js").Screen} */
export default async function gamePage(root, [name, path], signal) {
  const page = (await loadGame(name)).pages.find((each) => each.path === path);
  if (!page) throw new Error("There is no page at this address.");
  const opening = page.anyPack ? chosenLobby(name, refresh) : lobbyOf(name).then((lobby) => ({ lobby, chooser: null }));
  const [module, { lobby, chooser }] = await Promise.all([page.load(), opening, loadStyle(name)]);
  const content = html("div");
  fill(root, column(page.title, chooser, content));
  await module.default(content, lobby, signal);
}
