/** Turns what the player has pointed at into moves, by filling in the rest from the guide. */

import { plural } from "../../shell/words.js";
import { a, areaWords, between, WORKERS } from "../words.js";
import { caption } from "./captions.js";

/** @import { Act, Crew, Offer, Proposal, Situation } from "../types.js" */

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
 * The offer that goes with an item, which for the active goal is to score it.
 * @param {Situation} situation
 * @param {string} item
 */
export function offerFor({ acting, guide, view }, item) {
  return acting ? guide.offers[item === `goal ${view.solo?.goal}` ? "goal" : item] : undefined;
}

/** @type {(situation: Situation, item: string) => Proposal} */
function onItem(situation, item) {
  const offer = offerFor(situation, item);
  const { text, topic } = caption(situation, item);
  if (!offer?.moves.length) return { topic, text, offer, moves: [] };
  return { topic, text: offer.text, ...paid(situation, item, offer) };
}

/**
 * An offer, paid with the wood that the player has picked if any species will do.
 * @param {Situation} situation
 * @param {string} key
 * @param {Offer} offer
 */
function paid({ guide, choice }, key, offer) {
  const payments = guide.payments[key] ?? [];
  const payment = payments.find(({ logs }) => logs === choice.logs) ?? payments[0];
  if (!payment) return { offer, moves: offer.moves };
  const moves = [...payment.moves, `${offer.moves.at(-1)?.split(" with ")[0]} with ${payment.logs}`];
  return { offer: { ...offer, sawing: payment.text }, moves, payments, payment };
}

/** @type {(situation: Situation, structure: number) => Proposal} */
function onStructure(situation, structure) {
  const proposal = onItem(situation, `structure ${structure}`);
  const buildable = proposal.offer && !proposal.offer.why_not;
  return buildable ? { ...proposal, text: "Choose one of the marked areas to build it on." } : proposal;
}

/** @type {(situation: Situation, junction: string) => Proposal | null} */
function onJunction(situation, junction) {
  const crews = situation.acting && situation.guide.placements[junction];
  if (!crews) return null;
  const crew = crews.find(({ worker }) => worker === situation.choice.worker) ?? crews[0];
  const [spot] = crew.spots;
  const text = `Place ${who(crew)} ${between(junction)}.`;
  return { topic: "workers", text, note: givenUp(situation, crew), moves: spot.moves, crews, crew, spot };
}

/** @type {(situation: Situation, name: string) => Proposal} */
function onArea(situation, name) {
  const { choice, guide, shown, acting, own, legend } = situation;
  const area = shown.areas.find((area) => area.name === name) ?? shown.areas[0];
  if (acting && shown.tile) return onItem(situation, `land ${name}`);
  if (!area.species) return onItem(situation, "expand");

  const risk = own ? guide.risks[name] : undefined;
  const note = risk && `${risk.percent}% flood risk. ${risk.text}`;
  const looking = { topic: "actions", text: `${areaWords(legend, area)}.`, moves: [] };
  const acts = (acting && guide.acts[name]) || [];
  const fitting = acts.filter(
    (act) =>
      (!choice.action || act.action === choice.action) && (!choice.structure || act.structure === choice.structure),
  );
  const possible = fitting.filter(isPossible);
  // Study is rarely possible, and is then nearly always the reason for pointing at the tree.
  const act = possible.find(({ action }) => action === "study") ?? possible[0] ?? fitting[0];
  if (!act) return { ...looking, topic: risk ? "weather" : "province", note };
  if (!isPossible(act)) return { ...looking, act, offer: act.offer };

  const { crews } = act;
  const crew = preferred(situation, crews);
  const spot = crew.spots.find(({ junction }) => junction === choice.junction) ?? crew.spots[0];
  const deed = paid(situation, `structure ${act.structure} ${area.row_cost}`, act.offer);
  return {
    ...deed,
    topic: { build: "structures", study: "forestry" }[act.action] ?? "actions",
    text: `${act.offer.text}, with ${who(crew)}.`,
    note: givenUp(situation, crew) ?? (act.action === "cut" ? undefined : note),
    moves: [...spot.moves, ...deed.moves],
    act,
    crews,
    crew,
    spot,
  };
}

/** @type {(situation: Situation, crews: Crew[]) => Crew} */
function preferred({ choice }, crews) {
  /** @type {((crew: Crew) => boolean)[]} */
  const wishes = [
    (crew) => crew.spots.some(({ junction }) => junction === choice.junction),
    (crew) => crew.worker === choice.worker,
    (crew) => Boolean(choice.newcomer) && crew.source === "new",
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), crews)[0];
}

/** @param {Crew} crew */
function who({ worker, source, price }) {
  const name = WORKERS[worker];
  if (source === "new") return price ? `a ${name} hired for ${price} rice` : a(name);
  return source === "standing" ? `the same ${name}` : `the same ${name}, moved over`;
}

/** @type {(situation: Situation, crew: Crew) => string | undefined} */
function givenUp({ shown }, crew) {
  const last = shown.placed.at(-1);
  if (!last || !shown.actions_left || crew.source !== "new") return undefined;
  return `The ${WORKERS[last.worker]} at work gives up ${plural(shown.actions_left, "action")}.`;
}
