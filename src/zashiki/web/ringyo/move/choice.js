/** How pressing a control changes the choice so far. */

import { areaOf } from "../words.js";
import { isPossible } from "./proposal.js";

/** @import { Choice, Scene } from "../types.js" */
/** @typedef {Choice & {pane?: string}} Change The new choice, and the pane to turn to, if any. */

/** @type {Record<string, (scene: Scene, which: string) => Change>} By the first word of the control's key. */
const CHANGES = {
  area({ choice, guide, advice, lesson }, area) {
    const { structure, worker, newcomer, junction } = choice.area ? /** @type {Choice} */ ({}) : choice;
    const builds = guide.acts[area]?.some((act) => act.structure === structure);
    const advised = advice && (lesson || (!worker && !junction)) && advisedChoice(area, advice.moves);
    return { area, worker, newcomer, junction, ...advised, ...(builds && { action: "build", structure }) };
  },

  action({ choice, guide }, action) {
    const possible = guide.acts[choice.area ?? ""].filter((act) => act.action === action && isPossible(act));
    return { ...choice, action, structure: undefined, pane: possible.length > 1 ? "build" : undefined };
  },

  structure({ choice, guide, acting }, which) {
    const structure = Number(which);
    if (acting && guide.acts[choice.area ?? ""]?.some((act) => act.structure === structure)) {
      return { ...choice, action: "build", structure, pane: "province" };
    }
    if (choice.structure === structure) return {};
    return { structure, pane: acting && !guide.offers[`structure ${which}`].why_not ? "province" : undefined };
  },

  junction({ choice, proposal }, junction) {
    const serves =
      proposal?.act && proposal.assignments?.some(({ stands }) => stands.some((stand) => stand.junction === junction));
    return serves ? { ...choice, junction } : { worker: choice.worker, junction };
  },

  worker({ choice, proposal }, worker) {
    if (proposal?.assignments?.some((assignment) => assignment.worker === worker))
      return { ...choice, worker, newcomer: true };
    return choice.worker === worker ? {} : { worker, newcomer: true };
  },

  "next-worker"({ choice, proposal }) {
    const { worker, source } = following(proposal?.assignments ?? [], proposal?.assignment);
    return { ...choice, worker, newcomer: source === "new", junction: choice.area ? undefined : choice.junction };
  },

  "next-junction"({ choice, proposal }) {
    const { junction } = following(proposal?.assignment?.stands ?? [], proposal?.stand);
    const { worker, source } = proposal?.assignment ?? {};
    return { ...choice, junction, worker, newcomer: source === "new" };
  },

  "next-payment"({ choice, proposal }) {
    return { ...choice, logs: following(proposal?.payments ?? [], proposal?.payment).logs };
  },

  research({ view }) {
    const slot = Math.max(view.weather.indexOf(null), 0);
    return { item: view.weather.length ? `foresee ${slot + 1}` : "forecast", pane: "weather" };
  },

  "forecast-button": () => ({ item: "forecast", pane: "weather" }),
  cancel: () => ({}),
};

/**
 * @param {Scene} scene
 * @param {string} key Of the control pressed.
 * @returns {Change}
 */
export function choose(scene, key) {
  const [kind, which] = key.split(" ");
  const logs = scene.advice?.moves.find((move) => move.startsWith(`${key} with `))?.split(" with ")[1];
  return CHANGES[kind]?.(scene, which) ?? (scene.choice.item === key ? {} : { item: key, logs });
}

/** @type {<T>(items: T[], item: any) => T} The next item, or the first after the last. */
const following = (items, item) => items[(items.indexOf(item) + 1) % items.length];

/**
 * If the next action advised is on this area, the choice that would follow the advice exactly.
 * @param {string} area
 * @param {string[]} moves
 * @returns {Choice | null}
 */
function advisedChoice(area, moves) {
  const next = moves.findIndex(areaOf);
  if (next < 0 || areaOf(moves[next]) !== area) return null;
  const [action, number] = moves[next].split(" ");
  const placement = moves.slice(0, next).findLast((move) => move.startsWith("place"));
  const [, worker, junction] = placement?.split(" ") ?? [];
  const logs = moves[next].split(" with ")[1];
  return { action, structure: Number(number) || undefined, worker, junction, newcomer: Boolean(worker), logs };
}

/** @type {(move: string) => string} The pane in which a move is made. */
export function paneOf(move) {
  return { demand: "demands", goal: "favors", favor: "favors", foresee: "weather" }[move.split(" ")[0]] ?? "province";
}
