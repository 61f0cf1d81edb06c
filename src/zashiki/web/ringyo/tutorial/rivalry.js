/** The chapters on playing against a rival. */

import { listed } from "../../shell/words.js";
import { objective } from "./pack.js";
import { by, rainOn, scripted, withTanuki } from "./steps.js";

/** @import { View } from "../types.js" */

/** @type {(own: number, rival: number, gift: number) => [number, string][]} An Edo in which the player bids higher. */
const edo = (own, rival, gift) => [
  [0, `diplomat ${own}`],
  [1, `diplomat ${rival}`],
  [0, `gift ${gift}`],
  [1, `gift ${gift - 1}`],
];

export const bidding = scripted({
  setup: withTanuki({ start: { samurai: 2, rice: 1 }, standing: { B2: "tree 2", C1: "tree 1" } }),
  summary:
    "Your 5 is gone for good, so save high diplomats for the rounds that matter. A tied bid goes to whoever was later in the last order.",
  steps: [
    {
      title: "A rival",
      text: "Tanuki has a province just like yours. Choose his name to look at it, and your own to come back. You compete for gifts and demands, never for land.",
      brings: ["scores"],
      spotlight: ".ringyo-seats .rival",
    },
    {
      title: "Edo",
      text: "A round opens with gifts. Everyone sends a diplomat in secret, and the highest chooses first. Each serves once a game, and the 6 costs 2 rice.",
      brings: ["edo", "stores"],
      spotlight: ".ringyo-picks",
    },
    {
      title: "Bid",
      text: "The Retainer is a samurai who will work in all five rounds, and Tanuki can see that too. Send your 5.",
      moves: ["diplomat 5"],
      replies: ["diplomat 4"],
    },
    {
      title: "Take a gift",
      text: "Tanuki sent his 4, so you choose first. Take the Retainer, and he will pick from what is left.",
      moves: ["gift 1"],
      replies: ["gift 2"],
    },
    {
      title: "The order holds",
      text: "You have a third samurai, and Tanuki took an artisan, for this round only. Your bid also puts you first for this round’s demands.",
      spotlight: ".ringyo-seats .seat",
    },
  ],
});

export const demands = scripted({
  setup: withTanuki(
    { start: { samurai: 1 }, standing: { C1: "tree 4", C2: "tree 2", D3: "tree 1" }, weather: rainOn("KHK") },
    edo(5, 4, 3),
  ),
  summary:
    "17 points to 6. With three or four players a demand has more spots, each worth less than the last, and nobody may hold two on the same one.",
  steps: [
    {
      title: "The shogun’s demands",
      text: "These eight lie open all game. After each round’s weather, players take turns to pay for them. With two players, only one can have each.",
      brings: ["stores", "demands"],
      turnsTo: "demands",
      spotlight: ".ringyo-demands",
    },
    {
      title: "Everyone works at once",
      text: "Fell your sugi and your tall matsu. Meanwhile, Tanuki is at work in his own province.",
      brings: ["scores"],
      moves: ["place yellow B1-C1-C2", "cut C2", "cut C1"],
      replies: ["place yellow C2-D2-D3", "cut C2", "cut D3", "done"],
    },
    {
      title: "Know your rival",
      text: "His rice and wood show with his name: 2 of sugi and 1 of matsu. His ring marks each demand that he can afford, the Sake barrels and the Oars.",
      turnsTo: "demands",
      spotlight: ".ringyo-seats .rival, .ringyo-demands .contenders",
    },
    {
      title: "On to the demands",
      text: "Your samurai is spent. End the round: the weather comes first, and then the demands.",
      moves: ["done"],
    },
    {
      title: "Win the race",
      text: "You bid higher, so you claim first. The Ship’s mast is worth more, but only you can pay for it, so it can wait. Take the Sake barrels before he does.",
      moves: ["demand 1"],
      replies: ["demand 5"],
    },
    {
      title: "One claim a turn",
      text: "Tanuki had to make do with the Oars, and his banner is on them. It is your turn again, and the Ship’s mast is still there.",
      moves: ["demand 3"],
      replies: ["done"],
    },
    {
      title: "Drop out",
      text: "He has dropped out, and you have no wood left. Claim no more, and the next round begins. Any logs that you keep carry over.",
      moves: ["done"],
    },
  ],
});

/** @type {(hp: number, ...condition: Parameters<typeof objective>) => object} */
const favor = (hp, ...condition) => ({ ...objective(...condition), hp });

/** The player has the first four. */
const FAVORS = [
  favor(4, "Cedar avenue", "trees", 2, { species: "S" }),
  favor(3, "Border watch", "fortresses", 1),
  favor(2, "Full granary", "rice", 5),
  favor(8, "Deep forest", "trees", 7),
  favor(6, "Lean years", "rice", 5),
  favor(5, "Old pine", "trees", 1, { min_height: 4 }),
  favor(4, "Terraces", "paddies", 3),
  favor(4, "Two farms", "farms", 2),
];
const ALL_DONE = [...by(0, "done"), ...by(1, "done")];
/** In which the player builds, studies and claims, and Tanuki claims. */
const FIRST_ROUND = [
  ...edo(2, 1, 3),
  ...by(0, "place yellow B1-C1-C2", "study C2", "study C1", "place green C2-D2-D3", "build 1 D2"),
  ...[...ALL_DONE, ...by(0, "demand 5"), ...by(1, "demand 2"), ...ALL_DONE],
];
const IDLE_ROUNDS = [2, 3, 4].flatMap((round) => [...edo(round + 1, round, 3 * round), ...ALL_DONE, ...ALL_DONE]);

/** @param {View} view */
function finalCount({ seats: [own, rival] }) {
  const sources = /** @type {const} */ (["structures", "trees", "demands", "favors"]);
  const parts = listed(sources.map((source) => `${own.score[source]} from ${source}`));
  return `You have ${parts}: ${own.score.total}. Tanuki’s favors were worth ${rival.score.favors}, making ${rival.score.total}. That sugi won you the game.`;
}

export const scoring = scripted({
  setup: withTanuki(
    {
      start: { samurai: 2, favor: 4, logs: ["S1", "M1", "H2"] },
      standing: { C1: "tree 4", C2: "tree 1" },
      weather: rainOn("K".repeat(15)),
    },
    [...FIRST_ROUND, ...IDLE_ROUNDS, ...edo(6, 5, 15), ...by(1, "done")],
    { favors: FAVORS, gifts: Array(15).fill({ name: "Rice stipend", reward: { rice: 2 } }) },
  ),
  summary:
    "The most honor points win, and a tie goes to whoever fulfilled more demands. So count on rivals’ favors before you trust a lead.",
  steps: [
    {
      title: "Favors",
      text: "This is the last round. Favors are secret cards that come from rewards. At the end, the best three that hold will score. Two of yours hold now.",
      brings: ["stores", "favors"],
      turnsTo: "favors",
      spotlight: ".ringyo-favors",
    },
    {
      title: "Is the lead safe?",
      text: "You lead by 16 to 7, but his score leaves out his favors, and he has four. Choose your own score to see what it is made of.",
      brings: ["scores"],
      spotlight: ".ringyo-seats .seat",
    },
    {
      title: "Meet a favor",
      text: "Cedar avenue is worth 4, and asks for two sugi. You have one, so plant another.",
      moves: ["place yellow A1-B1-B2", "plant B2"],
    },
    {
      title: "The last weather",
      text: "That makes three, the most that score. They are judged after the last weather, so a flood could still spoil one. Leave the rest undone, and end the round.",
      moves: ["done"],
    },
    {
      title: "The last demands",
      text: "You can afford none of those that are left. Claim no more, and once Tanuki has done the same, the game is over.",
      brings: ["demands"],
      moves: ["done"],
      replies: ["done"],
    },
    { title: "The final count", text: finalCount, turnsTo: "province", spotlight: ".ringyo-seats .seat" },
  ],
});
