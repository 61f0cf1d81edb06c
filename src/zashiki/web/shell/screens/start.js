/** The start page: games in progress, and a card for each game. */

import { get } from "../api.js";
import { icon, use } from "../art.js";
import { button, html, paragraphs, render, svg } from "../dom.js";
import { loadGames } from "../games.js";
import { cover, setTitle, tool, toolLink } from "../layout.js";
import { recall } from "../memory.js";
import { guarded } from "../notices.js";
import { keepCurrent } from "../router.js";
import { builtInPacks, offeredPack } from "../widgets/pack-chooser.js";
import { openRules } from "../widgets/rules-sheet.js";
import { openSettings } from "../widgets/settings.js";
import { listTables, tableList, tutorialAt } from "../widgets/table-list.js";

/** @import {Game, Outcome} from "../contract.js" */
/** @typedef {{standard: Outcome[], chosen: Outcome[]}} Outcomes `chosen` is with the built-in pack that solo pages open. */

const SHOWN_AT_FIRST = 2;
const UNOFFICIAL = "Zashiki is an unofficial edition, with its own cards, boards and art.";

/** @type {import("../router.js").Screen} */
export default async function start(root, _parts, signal) {
  const games = await loadGames();
  /** @type {import("../widgets/table-list.js").Listed[]} */
  let tables = [];
  /** @type {Map<string, Outcomes>} By game. */
  const outcomes = new Map();
  let shown = SHOWN_AT_FIRST;

  function showAll() {
    shown = Number.POSITIVE_INFINITY;
    draw();
    root.querySelectorAll("li")[SHOWN_AT_FIRST]?.querySelector("a")?.focus();
  }

  function inProgress() {
    const heading = html("h2", { class: "caption", id: "in-progress" }, "Games in progress");
    const more = tables.length > shown && button(`Show all ${tables.length}`, showAll, { class: "quiet small" });
    const list = tableList(tables.slice(0, shown), games, (deleted) => {
      tables = tables.filter(({ id }) => id !== deleted);
      draw();
    });
    const head = html("div", { class: "list-head" }, heading, more);
    return html("section", { class: "in-progress", "aria-labelledby": "in-progress" }, head, list);
  }

  function draw() {
    const cards = [...games].map(([name, game]) => gameCard(name, game, outcomes.get(name)));
    const packs = pageLink("/packs", "Your packs", "Enter the box that you own, design your own, or print one to play");
    const main = [
      tables.length > 0 && inProgress(),
      html("div", { class: "game-cards" }, cards),
      html("ul", { class: "game-pages panel" }, packs),
    ];
    const credits = [UNOFFICIAL, [...games.values()].map(({ credit }) => credit).join(" ")];
    const colophon = html("footer", { class: "colophon soft" }, paragraphs(credits));
    render(root, masthead(), html("main", { class: "start stack" }, main), colophon);
  }

  async function loadTables() {
    tables = (await listTables(false)).tables.filter((table) => !tutorialAt(table)?.done);
    draw();
  }

  /** @param {string} name */
  async function loadOutcomes(name) {
    const standard = await get(`games/${name}/outcomes`);
    const builtIn = await builtInPacks(name);
    const id = offeredPack({ game: name, builtIn, own: [] }, 1);
    const isStandard = builtIn.some((pack) => pack.id === id && pack.standard);
    outcomes.set(name, { standard, chosen: isStandard ? standard : await get(`games/${name}/outcomes?pack=${id}`) });
    draw();
  }

  // The cards do not wait for the visitor's games, which can be slow to come.
  if (signal.aborted) return;
  setTitle();
  draw();
  await keepCurrent(() => {
    for (const name of games.keys()) loadOutcomes(name).catch(console.warn);
    return loadTables();
  }, signal);
}

/** @type {(href: string, title: string, note: string) => HTMLElement} */
function pageLink(href, title, note) {
  const words = html("span", {}, html("strong", {}, title), html("small", { class: "soft" }, note));
  return html("li", {}, html("a", { href }, words, icon("shell-next")));
}

function masthead() {
  const view = { viewBox: "0 0 1600 260", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true };
  return html(
    "header",
    { class: "masthead" },
    svg("svg", { class: "landscape", ...view }, use("shell-landscape")),
    html(
      "div",
      { class: "masthead-front" },
      html("div", { class: "cartouche" }, html("h1", {}, "Zashiki"), html("p", {}, "A room for two board games")),
      html(
        "nav",
        { "aria-label": "Zashiki" },
        toolLink("history", "History", "/history"),
        tool("settings", "Settings", openSettings),
      ),
    ),
  );
}

/**
 * @param {string} name
 * @param {Game} game
 * @param {Outcomes} [outcomes] Missing until they have loaded.
 */
function gameCard(name, game, outcomes) {
  const learning = recall(`tutorial.${name}`)?.lesson > 0;
  const rules = guarded(async () => openRules(name, await get(`games/${name}`)));
  const pages = game.pages.map(({ path, title, note, anyPack }) =>
    pageLink(
      `/games/${name}/${path}`,
      title,
      outcomes ? note(anyPack ? outcomes.chosen : outcomes.standard) : "\u00a0",
    ),
  );
  return html(
    "section",
    { class: "game-card panel", "aria-label": game.title },
    cover(game),
    html(
      "div",
      { class: "game-card-body tight-stack" },
      html("div", { class: "game-card-title" }, html("h2", {}, game.title), html("p", { class: "soft" }, game.facts)),
      html("p", {}, game.tagline),
      html(
        "div",
        { class: "actions" },
        html("a", { class: "button primary", href: `/games/${name}/new` }, `Play ${game.title}`),
        html("a", { class: "button", href: `/games/${name}/tutorial` }, learning ? "Keep learning" : "Learn"),
        button("Rules", rules),
      ),
    ),
    pages.length > 0 && html("ul", { class: "game-pages" }, pages),
  );
}
