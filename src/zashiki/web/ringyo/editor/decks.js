/** The decks of cards, the demand tiles and the forestry track. */

import { deck } from "../../editor/deck.js";
import {
  addButton,
  choice,
  group,
  number,
  numberInput,
  removeButton,
  row,
  select,
  text,
  upTo,
} from "../../editor/fields.js";
import { remarkList } from "../../editor/remarks.js";
import { html } from "../../shell/dom.js";
import { goodsRow, honor } from "../pieces/goods.js";
import { species, treeIcon } from "../pieces/species.js";
import { forecastCard, weatherFace } from "../pieces/weather.js";
import { alternatives, FORESTRY_TRACKS, shownBoard } from "./alternatives.js";
import { costForm, LENGTHS, legendOf, pictured, rewardForm, speciesChoices } from "./goods.js";
import { freshNeed, needsForm } from "./needs.js";

/** @import {Section} from "../../editor/contract.js" */
/** @import {Ref} from "../../editor/ref.js" */
/** @import {Child} from "../../shell/dom.js" */

/** @param {Ref} card */
const name = (card) => html("span", { class: "name" }, card.value.name);
/** @param {Ref} card */
const nameField = (card) => text(card.at("name"), "Name");
/** @param {Ref} card */
const nameKey = (card) => card.at("name").key;
/** @param {Ref} pack */
const firstSpecies = (pack) => Object.keys(pack.value.species)[0] ?? "S";
/** @type {(card: Ref) => HTMLElement} */
const sentence = (card) => html("p", { class: "sentence" }, card.caption || null);

/** @type {Section} */
export const gifts = {
  title: "Gifts",
  keys: ["gifts"],
  about: "The cards on offer in Edo. A deck that runs out is reshuffled, so it may be short.",
  draw: (pack) =>
    deck(pack.at("gifts"), {
      noun: "gift",
      fresh: () => ({ name: "Gift", reward: {} }),
      first: nameKey,
      tile: (gift) => [name(gift), goodsRow(legendOf(gift), gift.value.reward)],
      form: (gift) => [nameField(gift), rewardForm(gift.at("reward"))],
    }),
};

/** @type {Section} */
export const weather = {
  title: "Weather",
  keys: ["weather", "weather_per_round"],
  about: "The cards that lie face down each round. A deck that runs out is reshuffled.",
  draw(pack) {
    const perRound = pack.at("weather_per_round");
    const targets = [...speciesChoices(pack), { value: undefined, label: "The forecast’s" }];
    return deck(pack.at("weather"), {
      noun: "card",
      fresh: (last) => ({ event: "rain", ...last }),
      tile: (card) => weatherFace(legendOf(card), card.value),
      form: (card) => [
        choice(card.at("event"), "Weather", pictured("rain", "flood")),
        choice(card.at("species"), "Falls on", targets),
      ],
      lead: [number(perRound, "Cards a round", { most: 20 }), remarkList(perRound)],
    });
  },
};

const SLIDES = [
  { value: "left", label: "Down to the left" },
  { value: "right", label: "Down to the right" },
];

/** @type {Section} */
export const forecasts = {
  title: "Forecasts",
  keys: ["forecasts"],
  about: "One lies face up each round. A deck that runs out is reshuffled.",
  draw: (pack) =>
    deck(pack.at("forecasts"), {
      noun: "forecast",
      fresh: (last) => ({ species: firstSpecies(pack), slide: "left", ...last }),
      tile: (card) => forecastCard(legendOf(card), card.value),
      form: (card) => [
        choice(card.at("species"), "Species", speciesChoices(card)),
        choice(card.at("slide"), "Floods slide", SLIDES),
      ],
    }),
};

/** @type {Section} */
export const forestry = {
  title: "Forestry",
  keys: ["forestry"],
  variants: { list: FORESTRY_TRACKS.list, key: "steps" },
  about: "The track, in order. Each step is reached by studying a tree of exactly that kind.",
  draw: (pack) => [
    alternatives(pack, FORESTRY_TRACKS),
    deck(shownBoard(pack, FORESTRY_TRACKS)?.at("steps") ?? pack.at("forestry"), {
      noun: "step",
      fresh: () => ({ tree: `${firstSpecies(pack)}1`, reward: {} }),
      tile({ value: { tree, reward, scores_height: height } }) {
        const shown = legendOf(pack);
        return [
          html("span", { class: "picture" }, treeIcon(shown, tree)),
          html("span", { class: "name" }, `${species(shown, tree[0]).name} ${tree[1]}`),
          goodsRow(shown, reward),
          height && html("small", {}, honor("+1"), ` each ${height}+ tall`),
        ];
      },
      form: stepForm,
    }),
  ],
};

/** @type {(step: Ref) => Child} */
function stepForm(step) {
  const tree = step.at("tree");
  const [letter, height] = tree.value;
  const heights = LENGTHS.map((value) => ({ value: `${letter}${value}`, label: `${value}` }));
  const kinds = speciesChoices(step).map((each) => ({ ...each, value: `${each.value}${height}` }));
  const scoring = upTo(5).map(({ value }) => ({ value, label: `1 HP for each tree ${value} or more tall` }));
  const kind = { key: `${tree.key} species`, value: tree.value, set: tree.set.bind(tree) };
  return [
    row(choice(kind, "Tree to study", kinds), choice(tree, "Its height", heights)),
    ...rewardForm(step.at("reward")),
    select(step.at("scores_height"), "Scores at the end", [{ value: undefined, label: "Nothing" }, ...scoring]),
  ];
}

/** @type {Section} */
export const demands = {
  title: "Demands",
  keys: ["demands"],
  about: "The shogun’s tiles: what each costs, and the HP of each claim in turn.",
  draw: (pack) =>
    deck(pack.at("demands"), {
      noun: "demand",
      fresh: (last) => ({ name: "Demand", cost: {}, spots: [...(last?.spots ?? [5, 4, 3])] }),
      first: nameKey,
      tile: (demand) => [
        name(demand),
        goodsRow(legendOf(demand), demand.value.cost),
        html("small", {}, honor(demand.value.spots.join(" · "))),
      ],
      form: (demand) => [nameField(demand), costForm(demand.at("cost")), spotsForm(demand.at("spots"))],
    }),
};

/** @param {Ref} spots */
function spotsForm(spots) {
  const { length } = spots.items;
  const controls = [
    spots.items.map((spot, index) => numberInput(spot, `Spot ${index + 1}`)),
    length > 0 && removeButton("Remove the last spot", () => spots.drop(length - 1)),
    length < 12 && addButton("Add spot", () => spots.push(1, spots.at(length).key), spots.key),
  ];
  return group("HP of each spot", html("div", { class: "tokens" }, controls));
}

/** @type {Section} */
export const favors = {
  title: "Favors",
  keys: ["favors"],
  about: "Secret cards that score at the end if all their needs are met.",
  draw: (pack) =>
    deck(pack.at("favors"), {
      noun: "favor",
      fresh: (last) => ({ name: "Favor", hp: last?.hp ?? 4, needs: [freshNeed()] }),
      first: nameKey,
      tile: (favor) => [name(favor), html("small", {}, favor.caption), honor(favor.value.hp ?? "?")],
      form: (favor) => [
        row(nameField(favor), number(favor.at("hp"), "HP")),
        needsForm(favor.at("needs")),
        sentence(favor),
      ],
    }),
};

/** @type {Section} */
export const goals = {
  title: "Goals",
  keys: ["goals"],
  about: "The solo game’s goals. It deals ten of them.",
  draw: (pack) =>
    deck(pack.at("goals"), {
      noun: "goal",
      fresh: () => ({ name: "Goal", needs: [freshNeed()] }),
      first: nameKey,
      tile: (goal) => [name(goal), html("small", {}, goal.caption)],
      form: (goal) => [nameField(goal), needsForm(goal.at("needs")), sentence(goal)],
    }),
};
