/** “Take everything with you”: saving one file of all the player's games, packs and progress, and bringing one in. */

import { fetchFile, post, Refusal, saveFile } from "../api.js";
import { icon } from "../art.js";
import { button, html } from "../dom.js";
import { remembered } from "../memory.js";
import { announce, guarded, reasonOf } from "../notices.js";
import { fileButton } from "../widgets/choices.js";
import { saveDrafts } from "../widgets/pack-chooser.js";
import { listed, plural } from "../words.js";
import { gatherProgress, mergeProgress } from "./progress.js";

/**
 * @typedef {{games: number, packs: number, results: number}} Counts
 * @typedef {{lines: string[], leftOut?: string[]}} Report
 */

/** The service's limit. Checking here saves sending a file that it would refuse. */
const LARGEST_FILE_MB = 100;

/** @param {Counts} counts */
const items = ({ games, packs, results }) =>
  Object.entries({ game: games, pack: packs, result: results }).flatMap(([noun, n]) => (n ? plural(n, noun) : []));

/** @type {(start: string, things: string[]) => string[]} */
const sentence = (start, things) => (things.length > 0 ? [`${start} ${listed(things)}.`] : []);

/** @returns {Promise<Report>} */
async function saveEverything() {
  await saveDrafts();
  const file = await fetchFile("everything/export", { page: gatherProgress() });
  const { holds, left_out } = JSON.parse((await file.slice(0, 1_000_000).text()).split("\n", 1)[0]);
  saveFile(file);
  const contents = listed([...items(holds), "this browser’s progress"]);
  if (remembered("draft.").length > 0) left_out.push("Changes to a pack that could not be saved. See Your packs.");
  return { lines: [`Your browser has ${file.name}, with ${contents}.`], leftOut: left_out };
}

/**
 * @param {File} file
 * @returns {Promise<Report>}
 */
async function bringIn(file) {
  if (file.size > LARGEST_FILE_MB * 1_000_000) {
    const message = `That file is larger than the ${LARGEST_FILE_MB} MB that Zashiki takes in.`;
    throw new Refusal({ code: "too_large", message });
  }
  await saveDrafts();
  const { added, updated, forked, present, puzzles, left_out, page, ids } = await post("everything/import", file);
  const progress = mergeProgress(page, ids);
  if (puzzles) progress.added.push(`progress with ${plural(puzzles, "puzzle")}`);
  const news = [
    ...sentence("Added", [...items(added), ...progress.added]),
    ...sentence("Brought up to date:", items(updated)),
    ...sentence("Changed on both sides, so both versions are kept:", items(forked)),
  ];
  if (news.length === 0) news.push("Nothing new was added.");
  // A game that is brought to its end makes its own result, which the file's then only repeats.
  const lines = [...news, ...sentence("Already here:", items({ ...present, results: 0 }))];
  return { lines, leftOut: [...left_out, ...progress.leftOut] };
}

/** @param {Report} report */
function leftOutList({ leftOut = [] }) {
  const lines = leftOut.map((line) => html("li", {}, line));
  const list = html("ul", { tabindex: 0, "aria-label": "Left out" }, lines);
  return lines.length > 0 && [html("h3", { class: "caption" }, "Left out"), list];
}

/**
 * @param {() => void} redraw
 * @param {() => Promise<unknown>} reloadGames
 * @returns {() => HTMLElement} Draws the panel.
 */
export function transferPanel(redraw, reloadGames) {
  /** @type {Report} */
  let report = { lines: [] };
  let busy = false;

  const run = guarded(async (/** @type {string} */ doing, /** @type {() => Promise<Report>} */ work) => {
    [busy, report] = [true, { lines: [doing] }];
    redraw();
    report = await work().catch((error) => ({ lines: [reasonOf(error)] }));
    busy = false;
    announce([...report.lines, report.leftOut?.length ? "Some things were left out." : ""].join(" "));
    redraw();
    await reloadGames();
  });

  const save = () => run("Making the file…", saveEverything);
  const take = (/** @type {File} */ file) => run("Bringing it in… A large file takes minutes.", () => bringIn(file));
  return () =>
    html(
      "section",
      { class: "transfer panel tight-stack", "aria-labelledby": "transfer-title", "data-key": "transfer" },
      html("h2", { id: "transfer-title" }, "Take everything with you"),
      html("p", { class: "soft" }, "One file holds your games, packs and progress. Any other Zashiki can bring it in."),
      html(
        "div",
        { class: "actions" },
        button([icon("shell-download"), "Save everything"], save, { "aria-disabled": busy }),
        fileButton("Bring in a file", take, { "aria-disabled": busy }),
      ),
      report.lines.map((line) => html("p", { class: "outcome" }, line)),
      leftOutList(report),
    );
}
