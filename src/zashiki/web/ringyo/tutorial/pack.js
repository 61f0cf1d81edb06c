/** A small province with cards of its own, so that the lessons stay true whatever the standard pack becomes. */

/** @type {<T>(times: number, items: T[]) => T[]} */
const repeated = (times, items) => Array.from({ length: times }, () => items).flat();

/** @type {(name: string, logs: string[], first: number) => object} */
const demand = (name, logs, first) => ({ name, cost: { logs }, spots: [first, first - 2, first - 4] });

/** @type {(name: string, count: string, at_least: number, more?: object) => object} */
export const objective = (name, count, at_least, more) => ({ name, needs: [{ count, at_least, ...more }] });

/** @param {string} links Pairs of places: "01 02". */
const linking = (links) => links.split(" ").map((link) => [...link].map(Number));

export const pack = {
  format: 1,
  game: "ringyo",
  name: "Tutorial",
  species: { S: "sugi", H: "hinoki", M: "matsu", K: "keyaki" },
  province: {
    map: ["   K", "  H S", " M S H", "+ K M +"].join("\n"),
    row_costs: [2, 1],
    start: { B1: "flood", B2: "tree 2", C1: "tree 3", C2: "tree 1", C3: "flood", D3: "tree 1" },
  },
  lands: ["S", "K"],
  start: { samurai: 2, rice: 1, favor: 1 },
  gifts: repeated(5, [
    { name: "Retainer", reward: { samurai: 1 } },
    { name: "Carpenter", reward: { artisan: 1 } },
    { name: "Rice stipend", reward: { rice: 3 } },
    { name: "Woodcutters", reward: { villager: 3 } },
    { name: "Promotion", reward: { upgrade: 1, rice: 2 } },
  ]),
  weather_per_round: 3,
  weather: [
    { event: "rain", species: "S" },
    { event: "flood" },
    { event: "rain", species: "M" },
    ...[..."KSHM"].flatMap((species) => [{ event: "rain", species }, { event: "rain" }, { event: "flood", species }]),
    ...repeated(2, [{ event: "flood" }]),
  ],
  forecasts: [..."HSKMS"].map((species, round) => ({ species, slide: round % 2 ? "right" : "left" })),
  structures: [
    { row: 1, column: 1, kind: "fortress", logs: ["S1"], hp: 4 },
    { row: 1, column: 2, kind: "farm", logs: ["M2"], hp: 4 },
    { row: 2, column: 1, kind: "farm", logs: ["H3"], hp: 9 },
    { row: 2, column: 2, kind: "fortress", logs: ["K2", "S2"], hp: 11 },
  ],
  structure_bonuses: [
    { needs: [1, 2], reward: { samurai: 1 } },
    { needs: [1, 3], reward: { artisan: 2 } },
  ],
  forestry: [
    { tree: "S1", reward: { research: 1 } },
    { tree: "M4", reward: { upgrade: 1 }, scores_height: 3 },
    { tree: "K2", reward: { samurai: 1 }, scores_height: 2 },
  ],
  demands: [
    demand("Sake barrels", ["S2"], 7),
    demand("Noh stage", ["H2"], 7),
    demand("Ship’s mast", ["M4"], 10),
    demand("Temple gate", ["K2"], 7),
    demand("Oars", ["M1"], 6),
    demand("Shrine", ["H3"], 9),
    demand("Tea room", ["S3"], 9),
    demand("River bridge", ["K1", "M2"], 9),
  ],
  favors: [{ ...objective("Cedar avenue", "trees", 2, { species: "S" }), hp: 4 }],
  goals: repeated(2, [
    objective("Watchtower", "fortresses", 1),
    objective("Young forest", "trees", 4),
    objective("Wet fields", "paddies", 2),
    objective("Three woods", "species", 3),
    objective("Grove", "grove", 3),
  ]),
  solo: {
    normal: { diplomat_penalty: 2, links: linking("01 02 03 04 15 25 26 36 37 47 48 18") },
    hard: { diplomat_penalty: 8, links: linking("01 02 03 04 15 26 37 48") },
  },
};

/** @param {number} cards */
const inOrder = (cards) => Array.from({ length: cards }, (_, index) => index + 1);

export const deal = {
  order: [0],
  gifts: inOrder(15),
  weather: inOrder(15),
  forecasts: inOrder(5),
  demands: inOrder(8),
  favors: [[1]],
  lands: [pack.lands],
  goals: inOrder(10),
};
