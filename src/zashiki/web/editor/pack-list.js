/** “Your packs”: the visitor's packs, and buttons to start one from a copy or a file. */

import { get, post, remove } from "../shell/api.js";
import { icon } from "../shell/art.js";
import { confirm, openSheet } from "../shell/dialogs.js";
import { button, html, render } from "../shell/dom.js";
import { loadGames, loadStyle } from "../shell/games.js";
import { column, cover } from "../shell/layout.js";
import { guarded, reasonOf } from "../shell/notices.js";
import { go, refresh } from "../shell/router.js";
import { fileButton } from "../shell/widgets/choices.js";
import { builtInPacks, choosePack, nameOf } from "../shell/widgets/pack-chooser.js";
import { ago, plural } from "../shell/words.js";
import { openPrinting } from "./downloads.js";
import { copyName, discardWaiting, saveWaiting, waitingVersion } from "./draft.js";

/** @import {Game} from "../shell/contract.js" */
/** @import {BuiltIn, Listed} from "../shell/widgets/pack-chooser.js" */

/** @type {import("../shell/router.js").Screen} */
export default async function packListScreen(root) {
  await saveWaiting();
  const [games, { packs }] = await Promise.all([loadGames(), get("packs"), loadStyle("editor", "editor")]);
  const panels = [...games].map(async ([name, game]) => {
    const own = /** @type {Listed[]} */ (packs).filter((pack) => pack.game === name);
    return gamePanel(name, game, own, await builtInPacks(name));
  });
  const lead =
    "A pack is one game’s cards and boards. Ours are not the publishers’, so enter the box that you own, or design your own.";
  const head = html("div", { class: "pack-list-lead" }, html("p", {}, lead), fileButton("Import a file", importFile));
  render(root, column("Your packs", head, html("div", { class: "game-cards pack-list" }, await Promise.all(panels))));
}

/** @param {unknown} draft */
const create = async (draft) => go(`/packs/${(await post("packs", { draft })).id}`);

/** @param {File} file */
async function importFile(file) {
  try {
    go(`/packs/${(await post("packs/import", file)).id}`);
  } catch (error) {
    const lines = reasonOf(error)
      .split("\n")
      .map((line) => html("li", { "data-level": "problem" }, icon("shell-warning"), html("span", {}, line)));
    const lead = html("p", {}, `“${file.name}” was not imported.`);
    openSheet("That file has problems", html("div", { class: "stack" }, lead, html("ul", { class: "remarks" }, lines)));
  }
}

/** @type {(name: string, game: Game, packs: Listed[], builtIn: BuiltIn[]) => HTMLElement} */
function gamePanel(name, game, packs, builtIn) {
  const copy = guarded(async (/** @type {string} */ id) =>
    create({ ...(await get(`games/${name}?pack=${id}`)).pack, name: `My ${game.title}` }),
  );
  const start = () => copy(`${name}-standard`);
  const ours = builtIn.map((pack) =>
    html(
      "div",
      { "data-key": pack.id },
      html("p", {}, html("strong", {}, pack.name), html("small", { class: "soft" }, pack.about)),
      button("Copy", () => copy(pack.id), { class: "quiet small", "aria-label": `Copy ${pack.name}` }),
      button("Print", () => openPrinting(pack), { class: "quiet small", "aria-label": `Print ${pack.name}` }),
    ),
  );
  return html(
    "section",
    { class: "game-card panel", "aria-label": game.title },
    cover(game),
    html(
      "div",
      { class: "pack-list-head" },
      html("h2", {}, game.title),
      button([icon("shell-plus"), "New pack"], start, { class: "primary", "aria-label": `New pack for ${game.title}` }),
    ),
    packs.length
      ? html("ul", { class: "pack-rows" }, packs.map(packRow))
      : html("p", { class: "soft" }, "None yet. A new pack starts as a copy of our standard one."),
    html("div", { class: "built-in-packs" }, html("h3", { class: "caption" }, "Built in"), ours),
  );
}

/** @param {Listed} pack */
function packRow(pack) {
  const { id, game, problems, updated } = pack;
  const waiting = waitingVersion(id);
  const name = nameOf(waiting ?? pack);
  const copy = guarded(async () =>
    create({ ...(waitingVersion(id) ?? (await get(`packs/${id}`)).draft), name: copyName(name) }),
  );
  const discard = guarded(async () => {
    const text = "Games already started with it are not affected.";
    if (!(await confirm({ title: `Delete “${name}”?`, text, yes: "Delete" }))) return;
    await remove(`packs/${id}`);
    await discardWaiting(id);
    refresh();
  });
  const setUp = () => {
    choosePack(game, id);
    go(`/games/${game}/new`);
  };
  const trouble = waiting ? "Changes not saved yet" : problems > 0 && plural(problems, "problem");
  const status = trouble ? html("b", {}, trouble) : "Ready to play";
  const words = [html("strong", {}, name), html("small", {}, status, !waiting && ` · ${ago(updated)}`)];
  return html(
    "li",
    { "data-key": id },
    html("a", { class: "table-link", href: `/packs/${id}` }, words),
    !trouble && button("Play", setUp, { class: "small", "aria-label": `Play with ${name}` }),
    button("Copy", copy, { class: "quiet small", "aria-label": `Copy ${name}` }),
    button(icon("shell-bin"), discard, { class: "quiet small", "aria-label": `Delete ${name}`, title: "Delete" }),
  );
}
