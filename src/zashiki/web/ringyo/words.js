/** Names for workers, actions and areas, and moves in plain words. */

import { capital, listed, plural } from "../shell/words.js";
import { species } from "./pieces/species.js";

/** @import { CardPlayed, Slide } from "./province/weather-replay.js" */
/** @import { Area, Legend, View } from "./types.js" */

/** @type {Record<string, string>} */
export const WORKERS = { villager: "villager", artisan: "artisan", yellow: "yellow samurai", green: "green samurai" };

const MOST_WORKERS_NAMED = 2;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

/** The verbs that act on an area. */
const ACTIONS = ["plant", "grow", "cut", "harvest", "paddy", "build", "muster", "study"];

/** @param {string} move Whether it only makes ready for another: a split, a join, a hire or a placement. */
export const isPreparation = (move) => /^(split|join|hire|place)/.test(move);

/** @param {string} noun */
export const a = (noun) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

/** @type {(legend: Legend, logs: string[]) => string} As in "a sugi log 1 long and 2 matsu logs 3 long". */
export function logsWords(legend, logs) {
  const phrases = [...new Set(logs)].map((log) => {
    const count = logs.filter((other) => other === log).length;
    const noun = `${species(legend, log[0]).name} log`;
    return `${count === 1 ? a(noun) : plural(count, noun)} ${log[1]} long`;
  });
  return listed(phrases);
}

/** @param {string} junction */
export const between = (junction) => `between ${listed(junction.split("-"))}`;

/** @type {(legend: Legend, area: Area) => string} */
export function areaWords(legend, { name, species: letter, holds, height }) {
  if (!letter) return `${name}: a site for a bonus land`;
  const kind = species(legend, letter).name;
  if (holds === "tree") return `${name}: ${a(kind)}, ${height} tall`;
  return `${name}: ${holds ? `a ${holds} on` : "empty"} ${kind} land`;
}

/** @type {(played: CardPlayed) => string} What one weather card did to a province. */
export function effectWords({ effect, changed, slides }) {
  if (!effect) return "Nothing changed here.";
  const sentences =
    effect.kind === "flood"
      ? [`${listed(changed)} flooded.`, lossWords(slides)]
      : [changed.length > 0 && `${listed(changed)} grew.`, effect.data.rice > 0 && `It gave ${effect.data.rice} rice.`];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(slides: Slide[]) => string} What floods destroyed and how, or "" if nothing. */
export function lossWords(slides) {
  const lost = slides.filter(({ destroyed }) => destroyed);
  const things = listed(lost.map(({ destroyed, to }) => `the ${destroyed} on ${to}`));
  return things && `Flood water slid down from ${listed(lost.map(({ from }) => from))} and destroyed ${things}.`;
}

/**
 * The area that a move acts on, if any.
 * @param {string} move
 */
export function areaOf(move) {
  const [verb, first, second] = move.split(" ");
  if (verb === "build") return second;
  return ACTIONS.includes(verb) || verb === "land" ? first : undefined;
}

/** @type {(move: string, view: View) => string} */
export function moveWords(move, { pack, phase }) {
  const [verb, first = "", second] = move.split(" ");
  const index = Number(first) - 1;
  const lengths = first.split("+").map((log) => Number(log[1]));
  /** @type {Record<string, () => string>} */
  const phrases = {
    place: () => `place ${a(WORKERS[first])} ${between(second)}`,
    plant: () => `plant on ${first}`,
    harvest: () => `harvest ${first}`,
    paddy: () => `make a paddy on ${first}`,
    muster: () => `muster on ${first}`,
    build: () => `build the ${pack.structures[index].hp} HP ${pack.structures[index].kind} on ${second}`,
    split: () => `split ${a(pack.species[first[0]])} log into ${listed(lengths.map(String))}`,
    join: () => `join ${pack.species[first[0]]} logs of ${listed(lengths.map(String))}`,
    hire: () => "hire a villager",
    expand: () => "draw a bonus land",
    land: () => `add the land on ${first}`,
    foresee: () => `foresee weather card ${first}`,
    diplomat: () => `send diplomat ${first}`,
    gift: () => `take “${pack.gifts[index].name}”`,
    demand: () => `fulfil “${pack.demands[index].name}”`,
    choose: () => `choose the ${ORDINALS[index]} reward`,
    goal: () => "score the goal",
    favor: () => `spend “${pack.favors[index].name}” to discard the goal`,
    done: () => (phase === "demands" ? "claim no more" : "end the round"),
  };
  const paid = move.split(" with ")[1]?.split("+") ?? [];
  const wood = listed([...new Set(paid.map(([letter]) => pack.species[letter]))]);
  return `${phrases[verb]?.() ?? `${verb} the tree on ${first}`}${wood ? ` with ${wood}` : ""}`;
}

/**
 * Moves in words, with a sentence for each worker. A long plan leaves out its placements, which the board shows.
 * @param {string[]} moves
 * @param {View} view
 */
export function describe(moves, view) {
  const placed = moves.filter((move) => move.startsWith("place")).length;
  const actions = moves.filter((move) => !isPreparation(move));
  if (placed > MOST_WORKERS_NAMED && actions.length > 0) {
    const hired = moves.filter((move) => move === "hire").length;
    const workers = `With ${placed} workers${hired ? ` (${hired} hired)` : ""}`;
    return `${workers}: ${listed(actions.map((move) => moveWords(move, view)))}`;
  }
  /** @type {string[][]} */
  const sentences = [];
  moves.forEach((move, index) => {
    const opens = /^(place|hire|done)/.test(move) && moves[index - 1] !== "hire";
    if (opens || index === 0) sentences.push([]);
    sentences.at(-1)?.push(moveWords(move, view));
  });
  return sentences.map((phrases) => capital(listed(phrases))).join(". ");
}
