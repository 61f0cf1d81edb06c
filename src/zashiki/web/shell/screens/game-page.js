/** A screen that a game supplies for itself, such as a ladder of challenges. */

import { fill, html } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { column } from "../layout.js";
import { lobbyOf } from "../lobby.js";

/** @type {import("../router.js").Screen} */
export default async function gamePage(root, [name, path]) {
  const page = (await loadGame(name)).pages.find((each) => each.path === path);
  if (!page) throw new Error("There is no page at this address.");
  const [module, lobby] = await Promise.all([page.load(), lobbyOf(name), loadStyle(name)]);
  const content = html("div");
  fill(root, column(page.title, content));
  await module.default(content, lobby);
}
