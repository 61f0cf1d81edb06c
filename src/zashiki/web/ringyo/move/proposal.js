/** Turns what the player has chosen into moves, by filling in the rest from the guide. */

import { plural } from "../../shell/words.js";
import { contestWords } from "../panels/contest.js";
import { a, areaWords, between, logsWords, WORKERS } from "../words.js";
import { caption } from "./captions.js";

/** @import { Act, Assignment, Offer, Proposal, Situation } from "../types.js" */

/**
 * @param {Situation} situation
 * @returns {Proposal | null}
 */
export function propose(situation) {
  const { item, area, structure, junction, worker } = situation.choice;
  if (area) return onArea(situation, area);
  if (item) return onItem(situation, item);
  if (structure) return onStructure(situation, structure);
  if (junction) return onJunction(situation, junction);
  return worker ? onItem(situation, `worker ${worker}`) : null;
}

/** @param {Act} act */
export const isPossible = (act) => act.offer.moves.length > 0;

/**
 * The offer for a component or a special action. The active goal's is to score it.
 * @param {Situation} situation
 * @param {string} item
 */
export function offerFor({ acting, guide, view }, item) {
  return acting ? guide.offers[item === `goal ${view.solo?.goal}` ? "goal" : item] : undefined;
}

/** @type {(situation: Situation, item: string) => boolean} */
export const isPlayable = (situation, item) => Boolean(offerFor(situation, item)?.moves.length);

/** @type {(situation: Situation, item: string) => Proposal} */
function onItem(situation, item) {
  const offer = offerFor(situation, item);
  const { text, topic } = caption(situation, item);
  const [kind, number] = item.split(" ");
  const note = kind === "demand" ? contestWords(situation, Number(number)) : "";
  if (!offer?.moves.length) return { topic, text, note, offer, moves: [] };
  return { topic, text: offer.text, note, ...paid(situation, item, offer, 0) };
}

/**
 * An offer, paid with the wood that the player has picked if any species will do.
 * @param {Situation} situation
 * @param {string} key
 * @param {Offer} offer
 * @param {number} rowCost
 */
function paid({ guide, choice, legend }, key, offer, rowCost) {
  const payments = (guide.payments[key] ?? []).filter(({ rice_left }) => rice_left >= rowCost);
  const payment = payments.find(({ logs }) => logs === choice.logs) ?? payments[0];
  if (!payment) return { offer, moves: offer.moves };
  const moves = [...payment.moves, `${offer.moves.at(-1)?.split(" with ")[0]} with ${payment.logs}`];
  const sawing = `Pay with ${logsWords(legend, payment.logs.split("+"))}. ${payment.sawing}`.trim();
  return { offer: { ...offer, sawing }, moves, payments, payment };
}

/** @type {(situation: Situation, structure: number) => Proposal} */
function onStructure(situation, structure) {
  const proposal = onItem(situation, `structure ${structure}`);
  const buildable = proposal.offer && !proposal.offer.why_not;
  return buildable ? { ...proposal, text: "Choose one of the marked areas to build it on." } : proposal;
}

/** @type {(situation: Situation, junction: string) => Proposal | null} */
function onJunction(situation, junction) {
  const assignments = situation.acting && situation.guide.atJunction[junction];
  if (!assignments) return null;
  const assignment = assignments.find(({ worker }) => worker === situation.choice.worker) ?? assignments[0];
  const [stand] = assignment.stands;
  const hired = stand.moves[0] === "hire" ? ` hired for ${situation.legend.prices.hire} rice` : "";
  const text = `Place ${a(WORKERS[assignment.worker])}${hired} ${between(junction)}.`;
  const note = actionsGivenUp(situation, assignment);
  return { topic: "workers", text, note, moves: stand.moves, assignments, assignment, stand };
}

/** @type {(situation: Situation, name: string) => Proposal} */
function onArea(situation, name) {
  const { choice, guide, shown, acting, own, legend } = situation;
  const area = shown.areas.find((area) => area.name === name) ?? shown.areas[0];
  if (acting && shown.tile) return onItem(situation, `land ${name}`);
  if (!area.species) return onItem(situation, "expand");

  const risk = own ? guide.risks[name] : undefined;
  const note = risk && `${risk.percent}% flood risk. ${risk.text}`;
  const description = { topic: "actions", text: `${areaWords(legend, area)}.`, moves: [] };
  const acts = (acting && guide.acts[name]) || [];
  const fitting = acts.filter(
    (act) =>
      (!choice.action || act.action === choice.action) && (!choice.structure || act.structure === choice.structure),
  );
  const possible = fitting.filter(isPossible);
  // Study is rarely possible, and is then nearly always the reason for choosing the tree.
  const act = possible.find(({ action }) => action === "study") ?? possible[0] ?? fitting[0];
  if (!act) return { ...description, topic: risk ? "weather" : "province", note };
  if (!isPossible(act)) return { ...description, act, offer: act.offer };

  const { assignments } = act;
  const assignment = preferred(situation, assignments);
  const stand = assignment.stands.find(({ junction }) => junction === choice.junction) ?? assignment.stands[0];
  const payable = paid(situation, `structure ${act.structure}`, act.offer, area.row_cost);
  return {
    ...payable,
    topic: { build: "structures", study: "forestry" }[act.action] ?? "actions",
    // The last one, since a species' name could hold another.
    text: act.offer.text.replace(/\{worker\}(?!.*\{worker\})/, assignment.phrase),
    note: actionsGivenUp(situation, assignment) ?? (act.action === "cut" ? undefined : note),
    moves: [...stand.moves, ...payable.moves],
    act,
    assignments,
    assignment,
    stand,
  };
}

/** @type {(situation: Situation, assignments: Assignment[]) => Assignment} The first of those that best fit the choice. */
function preferred({ choice }, assignments) {
  /** @type {((assignment: Assignment) => boolean)[]} */
  const preferences = [
    (assignment) => assignment.stands.some(({ junction }) => junction === choice.junction),
    (assignment) => assignment.worker === choice.worker,
    (assignment) => Boolean(choice.newcomer) && assignment.source === "new",
  ];
  return preferences.reduce((left, fits) => (left.some(fits) ? left.filter(fits) : left), assignments)[0];
}

/** @type {(situation: Situation, assignment: Assignment) => string | undefined} */
function actionsGivenUp({ shown }, assignment) {
  const last = shown.placed.at(-1);
  if (!last || !shown.actions_left || assignment.source !== "new") return undefined;
  return `The ${WORKERS[last.worker]} at work gives up ${plural(shown.actions_left, "action")}.`;
}
