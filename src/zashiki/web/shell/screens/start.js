/** The start page: games in progress, and a card for each game. */

import { get } from "../api.js";
import { icon, use } from "../art.js";
import { button, fill, html, svg } from "../dom.js";
import { loadGames } from "../games.js";
import { setTitle, tool } from "../layout.js";
import { recall } from "../memory.js";
import { guarded } from "../notices.js";
import { openRules } from "../widgets/rules-sheet.js";
import { openSettings } from "../widgets/settings.js";
import { tableRow } from "../widgets/table-list.js";

/** @typedef {import("../contract.js").Game} Game */

const SHOWN_AT_FIRST = 2;

/** @type {import("../router.js").Screen} */
export default async function start(root, _parts, signal) {
  const [games, { tables }] = await Promise.all([loadGames(), get("tables")]);
  const cards = [...games].map(([name, game]) => gameCard(name, game));
  let list = inProgress(tables, games);
  // Friends move while this tab is out of sight.
  const catchUp = async () => {
    const latest = inProgress((await get("tables")).tables, games);
    list.replaceWith(latest);
    list = latest;
  };
  document.addEventListener("visibilitychange", () => document.hidden || catchUp().catch(console.warn), { signal });
  setTitle();
  fill(
    root,
    masthead(),
    html("main", { class: "start" }, list, html("div", { class: "game-cards" }, cards), packsLink()),
    html(
      "footer",
      { class: "colophon soft" },
      html("p", {}, "Zashiki is an unofficial edition, with its own cards, boards and art."),
      html("p", {}, [...games.values()].map(({ credit }) => credit).join(" ")),
    ),
  );
}

function packsLink() {
  const note = html("small", { class: "soft" }, "Enter the box that you own, design your own, or print one to play");
  const words = html("span", {}, html("strong", {}, "Your packs"), note);
  return html(
    "ul",
    { class: "game-pages panel" },
    html("li", {}, html("a", { href: "/packs" }, words, icon("shell-next"))),
  );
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
        html("a", { class: "button tool", href: "/history" }, icon("shell-history"), html("span", {}, "History")),
        tool("settings", "Settings", openSettings),
      ),
    ),
  );
}

/**
 * @param {import("../widgets/table-list.js").Listed[]} tables
 * @param {Map<string, Game>} games
 */
function inProgress(tables, games) {
  const section = html("section", { class: "in-progress", "aria-labelledby": "in-progress" });
  const list = html("ul", { class: "table-list" });
  let shown = SHOWN_AT_FIRST;

  function trim() {
    const rows = [...list.querySelectorAll("li")];
    for (const [index, row] of rows.entries()) row.hidden = index >= shown;
    section.hidden = rows.length === 0;
    more.hidden = rows.length <= shown;
    more.textContent = `Show all ${rows.length}`;
  }

  function showAll() {
    shown = Number.POSITIVE_INFINITY;
    trim();
    list.children[SHOWN_AT_FIRST]?.querySelector("a")?.focus();
  }

  const more = button("", showAll, { class: "quiet small" });
  for (const table of tables) {
    const game = games.get(table.game);
    if (game) list.append(tableRow(table, game, trim));
  }
  trim();
  const heading = html("h2", { class: "caption", id: "in-progress" }, "Games in progress");
  return fill(section, html("div", { class: "list-head" }, heading, more), list);
}

/**
 * @param {string} name
 * @param {Game} game
 */
function gameCard(name, game) {
  // Someone with thousands of games should not wait for them to be counted.
  const outcomes = get(`games/${name}/outcomes`);
  const learning = recall(`tutorial.${name}`)?.lesson > 0;
  const rules = guarded(async () => openRules(name, await get(`games/${name}`)));
  const pages = game.pages.map(({ path, title, note }) => {
    const progress = html("small", { class: "soft" }, "\u00a0");
    outcomes.then((all) => fill(progress, note(all)), console.warn);
    const words = html("span", {}, html("strong", {}, title), progress);
    return html("li", {}, html("a", { href: `/games/${name}/${path}` }, words, icon("shell-next")));
  });
  return html(
    "section",
    { class: "game-card panel", "aria-label": game.title },
    html("div", { class: "cover", "aria-hidden": true }, game.cover()),
    html(
      "div",
      { class: "game-card-body" },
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
