/** Sending moves and undos, with a question first where the player may regret them. */

import { html } from "../../shell/dom.js";
import { plural } from "../../shell/words.js";
import { areaOf, describe, isPreparation } from "../words.js";

/** @import { Host } from "../../shell/contract.js" */
/** @import { Offer, Proposal, Scene } from "../types.js" */

/** Moves that can always be undone, and that no warning is ever about. */
const HARMLESS = /^(plant|grow|cut|harvest|paddy|muster|land|place|hire|split|join)/;

/** @param {string[]} lines */
function paragraphs(lines) {
  const said = lines.filter(Boolean).map((line) => html("p", {}, line));
  return html("div", { class: "ringyo-warnings" }, said);
}

/** @type {(host: Host, text: string, offer: Offer) => Promise<boolean>} */
const isSure = (host, text, { warnings, final }) =>
  host.confirm({ title: "Are you sure?", text: paragraphs([text, ...warnings, final]), yes: "Do it" });

/**
 * Plays a proposal. The move bar has already said if a card's move is final, but a second press on an area confirms
 * without a look at the bar, so that asks.
 * @type {(host: Host, proposal: Proposal) => Promise<boolean>}
 */
export async function commit(host, { text, offer, moves, stand, act }) {
  const asks = offer && (offer.warnings.length > 0 || (act && offer.final));
  return (!asks || (await isSure(host, text, offer))) && host.play(moves, stand?.undo);
}

/** @type {(host: Host, scene: Scene) => Promise<unknown>} Says `done`, after listing what that passes up. */
export async function endPhase(host, { guide, view }) {
  const { warnings, final, moves, why_not } = guide.offers.done;
  if (why_not) return host.toast(why_not);
  const claiming = view.phase === "demands";
  const last = view.round === 5 && (claiming || view.solo);
  const question = {
    title: claiming ? "Claim no more?" : `End ${last ? "the last round" : `round ${view.round}`}?`,
    text: paragraphs([...warnings, `${claiming ? "" : "The weather comes next. "}${final}`]),
    yes: claiming ? "Claim no more" : "End round",
    no: "Keep playing",
    onYes: () => host.play(moves),
  };
  const nothingToLose = claiming && warnings.length === 0;
  return nothingToLose ? host.play(moves) : host.confirm(question);
}

/**
 * Plays advised moves. The guide speaks only of the position on the board, so the plan goes in parts: each starts with
 * a move that may need a question, and runs on through the harmless ones. It stops where the player says no.
 * @type {(host: Host, currentScene: () => Scene | null, moves: string[]) => Promise<unknown>}
 */
export async function playAdvice(host, currentScene, moves) {
  const scene = currentScene();
  if (!scene?.acting || moves.length === 0) return;
  if (moves[0] === "done") return endPhase(host, scene);
  const first = moves.findIndex((move) => !isPreparation(move));
  let end = moves.findIndex((move, index) => !HARMLESS.test(move) && (index > first || move === "done"));
  if (end < 0) end = moves.length;
  else if (moves[end] !== "done") while (isPreparation(moves[end - 1])) end -= 1;
  const part = moves.slice(0, end);
  const offer = offerOf(scene, part[first] ?? "");
  const asks = offer && (offer.warnings.length > 0 || offer.final);
  const text = offer && part.length === 1 && !areaOf(part[0]) ? offer.text : `${describe(part, scene.view)}.`;
  if (asks && !(await isSure(host, text, offer))) return;
  if (await host.play(part)) await playAdvice(host, currentScene, moves.slice(end));
}

/** @type {(scene: Scene, move: string) => Offer | undefined} */
function offerOf({ guide }, move) {
  const [verb, number] = move.split(" ");
  const acts = guide.acts[areaOf(move) ?? ""] ?? [];
  const act = acts.find(({ action, structure }) => action === verb && (!structure || structure === Number(number)));
  return act?.offer ?? guide.offers[move.split(" with ")[0]];
}

/** @type {(host: Host, scene: Scene, scope: string) => Promise<unknown>} `scope` is "move", "worker" or "round". */
export async function undo(host, { guide }, scope) {
  const { move, worker, round } = guide.undo;
  // With nothing to take back, the shell says why.
  if (scope === "move" || move === 0) return host.undoLast(move || 1);
  if (scope === "worker") return worker ? host.undo(worker) : host.toast("No worker’s placement can be taken back.");
  const text = `This takes back ${plural(round, "move")}. Redo brings them back until you play another.`;
  return (await host.confirm({ title: "Undo the round?", text, yes: "Undo round" })) && host.undo(round);
}
