/** Advice for a solo game on a real table. This page chooses the tasks, or a game to carry on. */

import { confirm } from "../../shell/dialogs.js";
import { button, html, render } from "../../shell/dom.js";
import { here } from "../../shell/host.js";
import { recall, remember } from "../../shell/memory.js";
import { go, refresh } from "../../shell/router.js";
import { captionedMenu } from "../../shell/widgets/choices.js";
import { choosePack, nameOf, packsOf } from "../../shell/widgets/pack-chooser.js";
import { plural } from "../../shell/words.js";
import { taskWords } from "../words.js";
import { taskPicker } from "./task-picker.js";

/**
 * @import {Lobby} from "../../shell/contract.js"
 * @import {BuiltIn, Listed} from "../../shell/widgets/pack-chooser.js"
 * @import {Kept} from "./copying.js"
 */

const POSITION = "position";
const OFFERED = "beside-offered";

/** @param {string} packId Each pack keeps a game of its own. */
const keyOf = (packId) => `beside.${packId === "ukiyo-standard" ? "ukiyo" : packId}`;

/** @param {Kept} kept */
const summary = ({ options, moves }) => `${taskWords(options.tasks)}, with ${plural(moves.length, "card")} placed`;

/** @type {(root: HTMLElement, lobby: Lobby, signal: AbortSignal) => Promise<void>} */
export default async function beside(root, lobby, signal) {
  const { builtIn, own: packs } = await packsOf("ukiyo");
  signal.throwIfAborted();
  const packId = /** @type {string} */ (lobby.packId);
  const key = keyOf(packId);
  /** @type {Kept | null} */
  const kept = recall(key);
  // The shell falls back to a built-in pack when the chosen one has a problem.
  const broken = packs.find(({ id, problems }) => problems && id === recall("pack.ukiyo"));
  if (kept && !broken && here().fragment === POSITION) {
    const { copyTable } = await import("./copying.js");
    return copyTable(document.getElementById("screen") ?? root, lobby, kept, (now) => remember(key, now), signal);
  }
  if (!broken && switchToNewPack(packs, lobby.builtIn)) return void refresh();

  const position = `${here().path}#${POSITION}`;
  const { cards, challenges } = /** @type {import("../types.js").Pack} */ (lobby.pack);
  const presets = challenges.map(({ tier, tasks }, index) => ({ value: tasks, label: `${index + 1} · ${tier}` }));

  /** @param {number[]} tasks */
  async function begin(tasks) {
    /** @type {Kept | null} Another tab may have played on. */
    const old = recall(key);
    const entered = old ? old.moves.length + (old.later?.length ?? 0) : 0;
    if (old && entered && old.moves.length + old.options.tasks.length < cards.length) {
      const text = `It has ${summary(old)}.`;
      if (!(await confirm({ title: "Replace the game in progress?", text, yes: "Replace it", no: "Keep it" }))) return;
    }
    choosePack("ukiyo", packId);
    remember(key, { options: { tasks }, moves: [], turned_up: null });
    go(position);
  }

  /** @param {number[]} tasks */
  function draw(tasks) {
    const parts = [
      introduction(lobby, packs, broken),
      [...builtIn, ...packs].map((pack) => keptGame(pack, packs.length > 0 || pack.id !== packId, position)),
      presets.length > 0 && captionedMenu("Challenge", [{ value: [], label: "Any tasks" }, ...presets], tasks, draw),
      taskPicker(lobby, tasks, draw, "Begin", () => begin(tasks)),
    ];
    render(root, html("div", { class: "ukiyo-page" }, parts));
  }
  draw([]);
}

/**
 * Real cards are never our pack, so the player's own is chosen for them, once. Returns whether it was.
 * @param {Listed[]} packs
 * @param {boolean} builtIn Whether the current pack is.
 */
function switchToNewPack(packs, builtIn) {
  const playable = packs.filter(({ problems }) => !problems).sort((a, b) => b.updated.localeCompare(a.updated));
  const ids = playable.map(({ id }) => id);
  const fresh = ids.find((id) => !recall(OFFERED)?.includes(id));
  remember(OFFERED, ids);
  if (!builtIn || !fresh) return false;
  choosePack("ukiyo", fresh);
  return recall("pack.ukiyo") === fresh; // Without storage, refreshing would never end.
}

/** @type {(lobby: Lobby, packs: Listed[], broken?: Listed) => HTMLElement} */
function introduction(lobby, packs, broken) {
  const lead =
    "Playing solo with real cards? Copy your table here to see the best placement and its chance of winning. ";
  if (!lobby.builtIn) return html("p", {}, lead);
  if (broken) {
    const link = html("a", { href: `/packs/${broken.id}` }, html("bdi", {}, nameOf(broken)));
    return html("p", {}, lead, "The cards below are ours, because your pack ", link, " has a problem.");
  }
  const link = html("a", { href: "/packs" }, packs.length ? "choose your pack" : "enter your box");
  return html("p", {}, lead, "The cards below are ours, so first ", link, ".");
}

/**
 * @param {Listed | BuiltIn} pack
 * @param {boolean} named
 * @param {string} position The address of the board.
 */
function keptGame(pack, named, position) {
  const { id } = pack;
  const kept = recall(keyOf(id));
  if (!kept) return null;
  const carryOn = () => {
    choosePack("ukiyo", id);
    go(position);
  };
  const when = named ? ["Last time with ", html("bdi", {}, nameOf(pack))] : "Last time";
  const [note, action] =
    "problems" in pack && pack.problems
      ? [
          " It is kept until the pack’s problems are mended.",
          html("a", { class: "button", href: `/packs/${id}` }, "Mend the pack"),
        ]
      : [null, button("Carry on", carryOn)];
  const text = html("p", {}, when, `: ${summary(kept)}.`, note);
  return html("div", { class: "ukiyo-summary panel", "data-key": keyOf(id) }, text, action);
}
