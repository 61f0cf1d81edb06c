/** The start page: what to do now, and a card for each game. */

import { get } from "../api.js";
import { icon, use } from "../art.js";
import { button, html, paragraphs, render, svg } from "../dom.js";
import { loadGames } from "../games.js";
import { cover, setTitle, tool, toolLink } from "../layout.js";
import { guarded } from "../notices.js";
import { today } from "../progress/days.js";
import { hasPlayed, ratingWords, standingIn } from "../progress/standing.js";
import { BLANK, dailyTile, todaySection } from "../progress/today.js";
import { nextPuzzle, puzzleNote } from "../puzzles/entries.js";
import { keepCurrent } from "../router.js";
import { nextLesson, tutorialAt } from "../tutorial/progress.js";
import { builtInPacks, offeredPack } from "../widgets/pack-chooser.js";
import { openRules } from "../widgets/rules-sheet.js";
import { openSettings } from "../widgets/settings.js";
import { listTables, tableList } from "../widgets/table-list.js";

/**
 * @import {Game, Outcome} from "../contract.js"
 * @import {Standing} from "../progress/standing.js"
 * @import {Tile} from "../progress/today.js"
 * @import {Listed} from "../widgets/table-list.js"
 *
 * @typedef {object} Progress In one game.
 * @property {Outcome[]} standard
 * @property {Outcome[]} chosen With the built-in pack that solo pages open.
 * @property {Standing} standing
 * @property {Awaited<ReturnType<typeof nextLesson>>} lesson
 */

const SHOWN_AT_FIRST = 2;
const UNOFFICIAL = "Zashiki is an unofficial edition, with its own cards, boards and art.";

/** @type {import("../router.js").Screen} */
export default async function start(root, _parts, signal) {
  const games = await loadGames();
  /** @type {Listed[]} */
  let tables = [];
  /** @type {Map<string, Progress>} By game. */
  const progress = new Map();
  /** @type {Tile | null | undefined} */
  let puzzle;
  /** @type {Map<string, string>} By game. */
  let puzzleNotes = new Map();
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

  /** @returns {Tile | null | undefined} */
  function lessonTile() {
    if (progress.size < games.size) return undefined;
    // Someone who plays a game without its tutorial is not pressed to take it.
    const offers = [...games].flatMap(([name, { title }]) => {
      const { lesson, standard, standing } = /** @type {Progress} */ (progress.get(name));
      return lesson && (lesson.begun || !(standard.length || hasPlayed(standing))) ? { ...lesson, game: title } : [];
    });
    const offer = offers.find(({ begun }) => begun) ?? offers[0];
    if (!offer) return null;
    const title = offer.begun ? "Next lesson" : "First lesson";
    return { href: offer.href, title, note: `${offer.game} · ${offer.title}`, symbol: "shell-rules" };
  }

  function draw() {
    const deals = [...games].map(([name, game]) => {
      const underWay = tables.some((each) => each.game === name && each.origin === "dealt" && each.daily === today());
      return dailyTile(name, game, progress.get(name)?.standard, underWay);
    });
    const cards = [...games].map(([name, game]) => gameCard(name, game, progress.get(name), puzzleNotes.get(name)));
    const links = [
      pageLink("/packs", "Your packs", "Enter the box that you own, design your own, or print one to play"),
      pageLink("/friend", "A friend’s deal", "Paste a link from any Zashiki"),
    ];
    const main = [
      tables.length > 0 && inProgress(),
      todaySection([...deals, lessonTile(), puzzle]),
      html("div", { class: "game-cards" }, cards),
      html("ul", { class: "game-pages panel" }, links),
    ];
    const credits = [UNOFFICIAL, [...games.values()].map(({ credit }) => credit).join(" ")];
    const colophon = html("footer", { class: "colophon soft" }, paragraphs(credits));
    render(root, masthead(), html("main", { class: "start stack" }, main), colophon);
  }

  async function loadTables() {
    tables = (await listTables(false)).tables.filter((table) => !tutorialAt(table));
    tables.sort((one, other) => urgency(other) - urgency(one));
    draw();
  }

  /** @param {string} name */
  async function loadProgress(name) {
    const builtIn = await builtInPacks(name);
    const id = offeredPack({ game: name, builtIn, own: [] }, 1);
    const isStandard = builtIn.some((pack) => pack.id === id && pack.standard);
    const [standard, other, standing, lesson] = await Promise.all([
      get(`games/${name}/outcomes`),
      isStandard ? null : get(`games/${name}/outcomes?pack=${id}`),
      standingIn(name),
      nextLesson(name),
    ]);
    progress.set(name, { standard, chosen: other ?? standard, standing, lesson });
    draw();
  }

  async function loadPuzzles() {
    const notes = [...games.keys()].map(async (name) => /** @type {const} */ ([name, await puzzleNote(name)]));
    const [next, ...found] = await Promise.all([nextPuzzle(games), ...notes]);
    [puzzle, puzzleNotes] = [next && { ...next, symbol: "shell-hint" }, new Map(found)];
    draw();
  }

  // The cards do not wait for the visitor's games, which can be slow to come.
  if (signal.aborted) return;
  setTitle();
  draw();
  await keepCurrent(() => {
    for (const name of games.keys()) loadProgress(name).catch(console.warn);
    loadPuzzles().catch(console.warn);
    return loadTables();
  }, signal);
}

/**
 * Highest when friends are waiting for the visitor, and lowest when the visitor is waiting for them.
 * @param {Listed} table
 */
function urgency({ shared, seat, summary }) {
  return !shared ? 1 : seat !== null && summary?.to_move.includes(seat) ? 2 : 0;
}

/**
 * The rating, and the strongest level that has been beaten without help.
 * @param {string} name
 * @param {Standing} [standing]
 */
function standingLink(name, standing) {
  const href = `/games/${name}/rating`;
  if (!standing) return pageLink(href, "Your rating", BLANK);
  const { rating, levels, suited } = standing;
  const title = rating ? `Your rating: ${ratingWords(rating)}` : "Your rating";
  const beaten = levels.findLast(({ first_win }) => first_win);
  if (!beaten) return pageLink(href, title, `The ${suited} bot would suit you`);
  const note = `You have beaten the ${beaten.level} bot`;
  const isTop = beaten === levels.at(-1);
  return pageLink(href, title, isTop ? html("b", { class: "honour" }, icon("shell-crest"), ` ${note}`) : note);
}

/** @type {(href: string, title: string, note: string | Node) => HTMLElement} */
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
 * @param {Progress} [progress] Missing until it has loaded.
 * @param {string} [puzzles] How many are solved.
 */
function gameCard(name, game, progress, puzzles = BLANK) {
  const learning = progress?.lesson?.begun;
  const rules = guarded(async () => openRules(name, await get(`games/${name}`)));
  const pages = game.pages.map(({ path, title, note, anyPack }) =>
    pageLink(`/games/${name}/${path}`, title, progress ? note(anyPack ? progress.chosen : progress.standard) : BLANK),
  );
  return html(
    "section",
    { class: "game-card panel", "aria-label": game.title },
    cover(game),
    html(
      "div",
      { class: "game-card-body tight-stack" },
      html(
        "div",
        { class: "game-card-title" },
        html("h2", {}, game.title, " ", html("span", { lang: "ja" }, game.japanese)),
        html("p", { class: "soft" }, game.facts),
      ),
      html("p", {}, game.tagline),
      html(
        "div",
        { class: "actions" },
        html("a", { class: "button primary", href: `/games/${name}/new` }, `Play ${game.title}`),
        html("a", { class: "button", href: `/games/${name}/tutorial` }, learning ? "Keep learning" : "Learn"),
        button("Rules", rules),
      ),
    ),
    html("ul", { class: "game-pages standing" }, standingLink(name, progress?.standing)),
    html("ul", { class: "game-pages" }, pageLink(`/games/${name}/puzzles`, "Puzzles", puzzles), pages),
  );
}
