/** The chapters on working a province. Each begins after Edo, which a later one teaches. */

import { alone, rainOn, scripted } from "./steps.js";

const RICE_GIFT = ["diplomat 1", "gift 3"];
const ARTISAN_GIFT = ["diplomat 3", "gift 2"];

export const trees = scripted({
  setup: alone(
    { start: { samurai: 2 }, standing: { B2: "tree 3", C1: "tree 2" }, weather: rainOn("SHS") },
    ...RICE_GIFT,
  ),
  summary:
    "Rain fell twice on sugi, so the one you planted is already 3 tall: planting early pays. Your samurai are back for the next round.",
  steps: [
    {
      title: "Your mountain",
      text: "You are a daimyō, and this is your province. For five rounds you grow trees, fell them, and spend the timber on honor points.",
      brings: [],
    },
    {
      title: "Plant",
      text: "Each area suits one species. Choose the marked sugi land, then Confirm. The board sends one of your two samurai to plant there.",
      brings: ["stores"],
      moves: ["place yellow B1-C1-C2", "plant C2"],
    },
    {
      title: "Grow",
      text: "A worker stands where three areas meet, and a yellow samurai acts in two of them. Use his second action to make the matsu one taller.",
      moves: ["grow C1"],
    },
    {
      title: "Cut",
      text: "A tree gives one log, as long as the tree was tall. Send your other samurai to cut the sugi that is 3 tall.",
      moves: ["place yellow A1-B1-B2", "cut B2"],
    },
    {
      title: "Once in each area",
      text: "The log is in your stores. A worker acts only once in an area, so he cannot replant that one. Have him plant the hinoki land beside it.",
      moves: ["plant B1"],
    },
    {
      title: "Let it rain",
      text: "Your workers are spent, so end the round. The weather comes next, and rain makes each tree of one species taller, up to 5, for free.",
      moves: ["done"],
    },
  ],
});

export const rice = scripted({
  setup: alone(
    { start: { samurai: 1 }, standing: { B2: "flood", C3: "paddy" }, weather: rainOn("KMS") },
    ...ARTISAN_GIFT,
  ),
  summary:
    "Three rains on two paddies gave you 6 rice. The artisan and the villager have left, and the samurai is back.",
  steps: [
    {
      title: "Four kinds of worker",
      text: "Samurai return every round: a yellow one has two actions, a green one three. An artisan has two and a villager one, and both leave after the round.",
      brings: ["stores"],
      spotlight: ".ringyo-stores .workers",
    },
    {
      title: "Make a paddy",
      text: "You have an artisan and a samurai, and either can turn a flood into a rice paddy. Send the artisan.",
      moves: ["place artisan B2-C2-C3", "paddy B2"],
    },
    {
      title: "Harvest",
      text: "Harvesting a paddy gives 1 rice, and the paddy stays. Use his second action on the older one.",
      moves: ["harvest C3"],
    },
    {
      title: "A second pair of hands",
      text: "Several workers may act on the same area. Have your samurai harvest the new paddy, then plant the hinoki land beside it.",
      moves: ["place yellow A1-B1-B2", "harvest B2", "plant B1"],
    },
    {
      title: "Hire",
      text: "Every worker is placed, but your 2 rice will hire a villager. Choose your rice, then Confirm. Hiring is a special action: it takes no worker.",
      moves: ["hire"],
    },
    {
      title: "The villager",
      text: "A villager can only plant, grow, cut or harvest, and just once. Have him grow the young hinoki.",
      moves: ["place villager B1-C1-C2", "grow B1"],
    },
    {
      title: "Rain feeds paddies",
      text: "End the round. Every card of rain gives 1 rice for each paddy, whichever species it falls on.",
      moves: ["done"],
    },
  ],
});

export const building = scripted({
  setup: alone({ start: { samurai: 1, logs: ["S3", "M1", "M1"] }, standing: { D3: "paddy" } }, ...RICE_GIFT),
  summary:
    "Two structures, for 8 honor points, and the row above them is open. A structure keeps its points even if a flood destroys it.",
  steps: [
    {
      title: "Structures",
      text: "Each plan shows the logs that it costs and the honor points that it scores. The bottom row is open. Building a plan opens those beside and above it.",
      brings: ["stores", "build"],
      turnsTo: "build",
      spotlight: ".ringyo-build",
    },
    {
      title: "The sawmill",
      text: "Logs must be exactly as long as shown. The fortress takes a sugi 1 long, and yours is 3. Choose your logs and split it, which is free.",
      turnsTo: "province",
      moves: ["split S1+S2"],
    },
    {
      title: "Build a fortress",
      text: "A samurai or an artisan builds a fortress on empty land. The top rows cost rice as well, as their tags show, so choose the marked area lower down.",
      moves: ["place yellow C2-D2-D3", "build 1 D2"],
    },
    {
      title: "Join, and build a farm",
      text: "A farm goes on a paddy. It takes a matsu 2 long, and you have two of 1. Joining them costs 1 rice. Choose the paddy: the board does the sawing.",
      moves: ["join M1+M1", "build 2 D3"],
    },
    {
      title: "A bonus",
      text: "Some sets of plans give a bonus, as the small grids show. Finishing the bottom row has brought you another samurai.",
      turnsTo: "build",
      spotlight: ".ringyo-build .bonus.done",
    },
    {
      title: "Harvest the farm",
      text: "A new worker can start at once. Send him to the farm, which gives 2 rice where a paddy gives 1.",
      moves: ["place yellow C2-C3-D3", "harvest D3"],
    },
  ],
});

export const expanding = scripted({
  setup: alone(
    { start: { samurai: 3, military: 1, logs: ["S1"] }, standing: { B2: "tree 2", C1: "tree 1", C3: "tree 2" } },
    ...[...RICE_GIFT, "place yellow C2-D2-D3", "build 1 D2", "plant D3"],
  ),
  summary: "More land means more trees, and more junctions to work from. Each junction takes one worker a round.",
  steps: [
    {
      title: "Muster",
      text: "Your fortress gives 1 military token each round, before the weather. A samurai can also muster there, for 2 more. Send one.",
      brings: ["stores", "tokens"],
      moves: ["place yellow C1-C2-D2", "muster D2"],
    },
    {
      title: "Expand",
      text: "Three military tokens draw a bonus land from your pile, and it takes no worker. Choose your tokens, then Confirm.",
      moves: ["expand"],
    },
    {
      title: "Add the land",
      text: "You drew sugi land. It goes on a dotted site that touches your province. Put it on the left one.",
      moves: ["land D1"],
    },
    {
      title: "A new junction",
      text: "Your samurai has an action left: have him grow the matsu. Then send the last one to the new junction, to plant the new land.",
      moves: ["grow C1", "place yellow C1-D1-D2", "plant D1"],
    },
  ],
});

export const forestry = scripted({
  setup: alone({ start: { samurai: 3 }, standing: { C1: "tree 3", C2: "tree 1" } }, ...RICE_GIFT),
  summary:
    "Study pays twice: a reward at once, and on some steps points for your tall trees. So think before you fell them all.",
  steps: [
    {
      title: "The forestry track",
      text: "The track names trees to study, in order, each with its exact height. Every step pays a reward.",
      brings: ["stores", "tokens", "forestry"],
      turnsTo: "forestry",
      spotlight: ".ringyo-forestry",
    },
    {
      title: "Study",
      text: "The first step asks for a sugi 1 tall, and you have one. Only a samurai can study. The tree stays, and you gain a research token.",
      moves: ["place yellow B1-C1-C2", "study C2"],
    },
    {
      title: "Exactly that tall",
      text: "The next step asks for a matsu 4 tall, and yours is 3. Use his second action to grow it.",
      moves: ["grow C1"],
    },
    {
      title: "Study again",
      text: "He has acted there already, so send another samurai to study the matsu.",
      moves: ["place yellow C1-C2-D2", "study C1"],
    },
    {
      title: "Trees that score",
      text: "That turned your waiting samurai green, with three actions. This step scores too: at the end, 1 point for each standing tree at least 3 tall.",
      turnsTo: "forestry",
      spotlight: ".ringyo-forestry .study.done .earns",
    },
  ],
});

export const floods = scripted({
  setup: alone(
    {
      start: { samurai: 1, research: 1 },
      standing: { B1: "flood", C1: "tree 3", C3: "flood", D3: "tree 1" },
      weather: [{ event: "flood" }, { event: "flood", species: "S" }, ...rainOn("M")],
    },
    ...RICE_GIFT,
  ),
  summary:
    "The water swept the small matsu away, and left no wood. The empty sugi land flooded, but not where you planted. Planting also clears a flood.",
  steps: [
    {
      title: "The weather",
      text: "Three cards turn after each round. Each is rain or flood for one species: its own, or else the forecast’s. The table counts the cards still unseen.",
      brings: ["stores", "weather"],
      turnsTo: "weather",
      spotlight: ".ringyo-weather",
    },
    {
      title: "Floods slide",
      text: "A flood card floods its species’ empty land. Where it is flooded already, water slides downhill and destroys what it hits. The percentages are that risk.",
      turnsTo: "province",
    },
    {
      title: "Foresee",
      text: "A research token lets you look at one of this round’s cards. Choose the first, then Confirm.",
      brings: ["tokens"],
      moves: ["foresee 1"],
    },
    {
      title: "Stop the slide",
      text: "It floods the forecast’s species, hinoki, so both your floods will slide to the left. Make the upper one a paddy, to save the tall matsu.",
      moves: ["place yellow B1-C1-C2", "paddy B1"],
    },
    {
      title: "Keep land dry",
      text: "A flood card passes over land that has something on it. Use his second action to plant this sugi land.",
      moves: ["plant C2"],
    },
    {
      title: "Watch the water",
      text: "The small matsu is doomed. In a game you could hire a villager to cut it first. This time, end the round and watch.",
      moves: ["done"],
    },
  ],
});
