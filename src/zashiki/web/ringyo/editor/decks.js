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
import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { goodsRow, honor } from "../pieces/goods.js";
import { treeIcon } from "../pieces/species.js";
import { forecastCard, weatherFace } from "../pieces/weather.js";
import { costForm, LENGTHS, legendOf, rewardForm, speciesChoices } from "./goods.js";
import { freshNeed, needsForm } from "./needs.js";

/** @import {Section} from "../../editor/contract.js" */
/** @import {Ref} from "../../editor/ref.js" */
/** @import {Child} from "../../shell/dom.js" */

/** @type {(key: string, title: string, about: string, parts: (pack: Ref) => import("../../editor/deck.js").Deck) => Section} */
const section = (key, title, about, parts) => ({
  title,
  keys: [key],
  about,
  draw: (pack) => deck(pack.at(key), parts(pack)),
});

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

export const gifts = section(
  "gifts",
  "Gifts",
  "The cards on offer in Edo. A deck that runs out is reshuffled, so it may be short.",
  () => ({
    noun: "gift",
    fresh: () => ({ name: "Gift", reward: {} }),
    first: nameKey,
    tile: (gift) => [name(gift), goodsRow(legendOf(gift), gift.value.reward)],
    form: (gift) => [nameField(gift), ...rewardForm(gift.at("reward"))],
  }),
);

const EVENTS = [
  { value: "rain", label: "Rain" },
  { value: "flood", label: "Flood" },
];

/** @type {Section} */
export const weather = {
  ...section(
    "weather",
    "Weather",
    "The cards that lie face down each round. A deck that runs out is reshuffled.",
    (pack) => ({
      noun: "card",
      fresh: (last) => ({ event: "rain", ...last }),
      tile: (card) => weatherFace(legendOf(card), card.value),
      form: (card) => [
        choice(
          card.at("event"),
          "Weather",
          EVENTS.map((event) => ({ ...event, picture: icon(`ringyo-${event.value}`) })),
        ),
        choice(card.at("species"), "Falls on", [
          ...speciesChoices(card),
          { value: undefined, label: "The forecast’s" },
        ]),
      ],
      lead: [
        number(pack.at("weather_per_round"), "Cards a round", { most: 20 }),
        remarkList(pack.at("weather_per_round")),
      ],
    }),
  ),
  keys: ["weather", "weather_per_round"],
};

const SLIDES = [
  { value: "left", label: "Down to the left" },
  { value: "right", label: "Down to the right" },
];

export const forecasts = section(
  "forecasts",
  "Forecasts",
  "One lies face up each round. A deck that runs out is reshuffled.",
  (pack) => ({
    noun: "forecast",
    fresh: (last) => ({ species: firstSpecies(pack), slide: "left", ...last }),
    tile: (card) => forecastCard(legendOf(card), card.value),
    form: (card) => [
      choice(card.at("species"), "Species", speciesChoices(card)),
      choice(card.at("slide"), "Floods slide", SLIDES),
    ],
  }),
);

export const forestry = section(
  "forestry",
  "Forestry",
  "The track, in order. Each step is reached by studying a tree of exactly that kind.",
  (pack) => ({
    noun: "step",
    fresh: () => ({ tree: `${firstSpecies(pack)}1`, reward: {} }),
    tile({ value: { tree, reward, scores_height: height } }) {
      const shown = legendOf(pack);
      return [
        html("span", { class: "picture" }, treeIcon(shown, tree)),
        html("span", { class: "name" }, `${shown.species[tree[0]]} ${tree[1]}`),
        goodsRow(shown, reward),
        height && html("small", {}, honor("+1"), ` each ${height}+ tall`),
      ];
    },
    form: stepForm,
  }),
);

/** @type {(step: Ref) => Child} */
function stepForm(step) {
  const tree = step.at("tree");
  const [letter, height] = tree.value;
  const heights = LENGTHS.map((value) => ({ value: `${letter}${value}`, label: `${value}` }));
  const kinds = speciesChoices(step).map((kind) => ({ ...kind, value: `${kind.value}${height}` }));
  const scoring = upTo(5).map(({ value }) => ({ value, label: `1 HP for each tree ${value} or more tall` }));
  return [
    row(
      choice(
        { key: `${tree.key} species`, value: tree.value, set: (value) => tree.set(value) },
        "Tree to study",
        kinds,
      ),
      choice(tree, "Its height", heights),
    ),
    ...rewardForm(step.at("reward")),
    select(step.at("scores_height"), "Scores at the end", [{ value: undefined, label: "Nothing" }, ...scoring]),
  ];
}

export const demands = section(
  "demands",
  "Demands",
  "The shogun’s tiles: what each costs, and the HP of each claim in turn.",
  () => ({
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
);

/** @param {Ref} spots */
function spotsForm(spots) {
  const { length } = spots.items;
  return group(
    "HP of each spot",
    html(
      "div",
      { class: "tokens" },
      spots.items.map((spot, index) => numberInput(spot, `Spot ${index + 1}`)),
      length > 0 && removeButton("Remove the last spot", () => spots.drop(length - 1)),
      length < 12 && addButton("Add spot", () => spots.push(1, spots.at(length).key), spots.key),
    ),
  );
}

export const favors = section(
  "favors",
  "Favors",
  "Secret cards that score at the end if all their needs are met.",
  () => ({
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
);

export const goals = section("goals", "Goals", "The solo game’s goals. It deals ten of them.", () => ({
  noun: "goal",
  fresh: () => ({ name: "Goal", needs: [freshNeed()] }),
  first: nameKey,
  tile: (goal) => [name(goal), html("small", {}, goal.caption)],
  form: (goal) => [nameField(goal), needsForm(goal.at("needs")), sentence(goal)],
}));
