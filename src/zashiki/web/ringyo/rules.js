/** The rules, by topic, as the pack in play has them. */

import { icon } from "../shell/art.js";
import { html } from "../shell/dom.js";
import { plural } from "../shell/words.js";
import { WORKER_SKILLS } from "./move/captions.js";
import { crestIcon, species } from "./pieces/species.js";

/** @import { Catalogue, Legend, Pack } from "./types.js" */

/** @param {string[][]} entries Each is a picture and its text. */
function pictured(entries) {
  const items = entries.map(([picture, text]) => html("li", {}, icon(`ringyo-${picture}`), text));
  return html("ul", { class: "ringyo-legend" }, items);
}

/** @param {string} text A point that the rulebook leaves open. */
const ours = (text) => html("p", {}, html("span", { class: "chip" }, "Our ruling"), ` ${text}`);

/** @type {(pack: Pack, legend: Legend) => HTMLElement} */
function speciesKey(pack, legend) {
  const items = Object.keys(pack.species).map((letter) =>
    html("li", {}, crestIcon(species(legend, letter)), pack.species[letter]),
  );
  return html("ul", { class: "ringyo-legend species" }, items);
}

/** @type {import("../shell/contract.js").Rules} */
export default (/** @type {Pack} */ pack, /** @type {Catalogue} */ { legend, legend: { prices } }) => [
  {
    id: "aim",
    title: "The aim",
    body: [
      "You rule a mountain province for five rounds. Grow trees, cut them into logs, and spend the logs on structures and the shogun’s demands. The most honor points (HP) win.",
      "Each round you bid for a gift at Edo, set your workers to work, and meet the weather. With rivals, you then take turns at the demands.",
      "This is an unofficial edition: the map, cards and pictures are our own.",
    ],
  },
  {
    id: "province",
    title: "The province",
    body: [
      "Each area suits one species, shown by its crest. It holds one thing at most: a tree from 1 to 5 tall, a flood, a paddy, a farm or a fortress. Dotted sites can take bonus lands.",
      speciesKey(pack, legend),
    ],
  },
  {
    id: "edo",
    title: "Edo: diplomats and gifts",
    body: [
      `Pick one of your six diplomats in secret. Each serves once a game, and number 6 costs ${prices.diplomat} rice. The highest takes a gift first, and goes first at the demands.`,
      "Alone, 1 or 2 reaches only the right gift, 3 or 4 the middle one too, and 5 or 6 any.",
      ours("A tie goes to whoever was later in the last order. A gift pays at once, so its workers serve this round."),
    ],
  },
  {
    id: "rewards",
    title: "Rewards and costs",
    body: [
      pictured([
        ...legend.goods.filter(({ use }) => use).map(({ art, use }) => [art, use]),
        ["any-crest", "A log with this crest may be of any species. Wood picks which you pay with."],
      ]),
      "Where a reward says “or”, you choose one of its options at once.",
    ],
  },
  {
    id: "workers",
    title: "Workers",
    body: [
      "A worker stands on a junction, where three areas meet, and acts in the areas around it, once at most in each.",
      pictured(Object.entries(WORKER_SKILLS)),
      "Choose an area and the board proposes a worker and a junction; Change and Stand pick others. If you then choose an area nearby, the same worker moves over to reach both. You can also start from a junction.",
      ours(
        "A junction takes one worker a round, and placing a worker ends the turn of the one before. Several workers may act on one area.",
      ),
    ],
  },
  {
    id: "actions",
    title: "Actions",
    body: [
      pictured([
        ["plant", "Plant a tree, 1 tall, on an empty or flooded area."],
        ["grow", "Grow a tree by 1, up to 5."],
        ["cut", "Cut a tree for one log as long as it was tall."],
        ["harvest", "Harvest 1 rice from a paddy, or 2 from a farm."],
        ["make-paddy", "Turn a flood into a paddy. Artisans and samurai."],
        ["build", "Build a farm or a fortress. Artisans and samurai."],
        ["muster", "Muster 2 military tokens at a fortress. Samurai only."],
        ["study", "Study the next tree of your forestry track. Samurai only."],
      ]),
    ],
  },
  {
    id: "specials",
    title: "Special actions",
    body: [
      "These take no worker, and are open whenever you are to move.",
      pictured([
        ["cut", `Split a log in two, free. Join logs of one species, up to 5 long, for ${prices.join} rice.`],
        ["villager", `Hire a villager for the round, for ${prices.hire} rice.`],
        [
          "land",
          `Expand: draw a bonus land for ${plural(prices.expand, "military token")}, and add it beside your land.`,
        ],
        ["foresee", `Foresee one of the round’s weather cards, for ${plural(prices.foresee, "research token")}.`],
      ]),
      ours("There is no hiring or foreseeing in the Demands phase."),
    ],
  },
  {
    id: "structures",
    title: "Structures",
    body: [
      "A structure costs exactly the logs shown, and in the highest rows the rice shown beside the row. The bottom row of the board is unlocked; building one unlocks those above and beside it. The small patterns show the sets that earn a bonus.",
      pictured([
        ["farm", "A farm stands on a paddy and doubles its rice."],
        ["fortress", "A fortress stands on an empty area, and gives 1 military token before each weather."],
      ]),
      ours("A structure lost to a flood still scores, unlocks and counts for bonuses."),
    ],
  },
  {
    id: "forestry",
    title: "The forestry track",
    body: [
      "A samurai may study a tree of the species and height shown on your next step, to take its reward. Some steps also make standing trees score: 1 HP for each tree at least as tall as shown, added up over the steps you have reached.",
      ours("The height must match exactly, and the tree stays standing."),
    ],
  },
  {
    id: "weather",
    title: "Weather",
    body: [
      `After the work, ${pack.weather_per_round} cards are turned one by one. Each strikes one species; a card marked ? takes the forecast’s.`,
      pictured([
        [
          "rain",
          `Rain grows that species’ trees by 1. ${pack.rules.rain_feeds === "all" ? "Every paddy" : "Each paddy on that species’ land"} gives 1 rice, and a farm 2.`,
        ],
        [
          "flood",
          "A flood fills that species’ empty areas. From one already flooded, water slides down to the forecast’s side and destroys what stands there.",
        ],
      ]),
      ...(pack.weather.length < 5 * pack.weather_per_round ? ["When the cards run out, they are shuffled again."] : []),
      "A percentage on an area is the chance that water slides onto it this round, over every order of the cards you have not seen. Planting on the flood above, or making it a paddy, stops it.",
      ours("Water slides one area for each card, and is lost if there is no land below or that land is flooded."),
    ],
  },
  {
    id: "demands",
    title: "Demands, with rivals",
    body: [
      "After the weather, players take turns to pay a demand’s cost and take the HP of its first free spot, until all have stopped.",
      ours(
        `${Object.values(pack.players).some(({ spots }) => spots) ? "The pack sets how many spots are in play" : "A demand has one spot fewer than there are players"}, and you may hold one spot on each. Once you stop, you are out for the round.`,
      ),
    ],
  },
  {
    id: "favors",
    title: "Favors",
    body: [
      "Favors are secret. At the end, the best three whose conditions hold score their HP. Alone, you may spend one to discard the active goal.",
      ours(pack.rules.solo_favors_score ? "Alone, the favors you keep score too." : "Alone, favors do not score."),
    ],
  },
  {
    id: "scoring",
    title: "Scoring",
    body: [
      "After five rounds, add up your structures, your standing trees as the forestry track allows, your demands, your favors and any HP from rewards. A tie goes to the most demands fulfilled.",
    ],
  },
  {
    id: "solo",
    title: "Solo: demands and the target",
    body: [
      "At any time you may fulfil a demand linked to where your samurai stands. He moves there, it closes, and the demands linked to it turn face up. He can be stranded, so look ahead.",
      `To win, score more than the target: 20 for each demand you never fulfilled, 10 for each you did, and your unused diplomat times ${pack.solo.normal.diplomat_penalty} (on the hard side, ${pack.solo.hard.diplomat_penalty}).`,
    ],
  },
  {
    id: "goals",
    title: "Solo: goals",
    body: [
      "While your samurai is on an outer demand (a corner) and your province meets the active goal, score it for 4 HP. He returns to the centre, and the next goal becomes active. Spending a favor discards the active goal.",
      ours(
        pack.rules.reopen === "again"
          ? "Scoring a goal reopens closed demands, which can be fulfilled again while they have a free spot."
          : "Each demand is fulfilled once, and from the centre every face-up demand counts as linked.",
      ),
    ],
  },
  {
    id: "keyboard",
    title: "Keyboard",
    body: [
      "Tab reaches every part of the table, and the arrow keys move within one. Enter chooses, Enter again confirms, and Escape cancels.",
      "Letters jump: P province, B build, F forestry, D demands, G goals and favors, W weather, S special actions. U undoes a move, R redoes it, and E ends the round.",
    ],
  },
];
