/** The shapes that the server sends (see `view/parts.py` and `guide/` in `games/ringyo/`), and the board's own. Types only. */

// The pack

/**
 * @typedef {{logs?: string[], one_of?: Goods[], [kind: string]: any}} Goods With a number for each kind in the legend.
 * @typedef {{species: string, slide: string}} Forecast
 * @typedef {{event: string, species: string | null}} WeatherCard
 * @typedef {{row: number, column: number, kind: string, logs: string[], hp: number}} Structure
 *
 * @typedef {object} Pack
 * @property {Record<string, string>} species
 * @property {{name: string, reward: Goods}[]} gifts
 * @property {number} weather_per_round
 * @property {WeatherCard[]} weather
 * @property {Forecast[]} forecasts
 * @property {Structure[]} structures
 * @property {{needs: number[], reward: Goods}[]} structure_bonuses
 * @property {{tree: string, reward: Goods, scores_height: number | null}[]} forestry
 * @property {{name: string, cost: Goods}[]} demands
 * @property {{name: string, hp: number}[]} favors
 * @property {{name: string}[]} goals
 * @property {Record<"normal" | "hard", {diplomat_penalty: number}>} solo
 * @property {Record<string, {spots: number | null}>} players
 * @property {{rain_feeds: string, reopen: string, solo_favors_score: boolean}} rules
 */

// The catalogue: see `picture/legend.py` and `guide/captions.py`.

/**
 * @typedef {{letter: string, name: string, art: string, colour: string}} Species
 * @typedef {{kind: string, art: string, name: string, use: string, payable: boolean}} GoodsKind
 * @typedef {Record<"diplomat" | "join" | "hire" | "expand" | "foresee", number>} Prices
 * @typedef {{species: Record<string, Species>, goods: GoodsKind[], prices: Prices}} Legend
 * @typedef {{legend: Legend, captions: Record<string, string>}} Catalogue
 */

// The view. Items of the pack are known by their position, from 1.

/**
 * @typedef {object} Area
 * @property {string} name
 * @property {number} row
 * @property {number} column
 * @property {number} row_cost
 * @property {string | null} species Null for an expansion site.
 * @property {string | null} holds
 * @property {number} height
 *
 * @typedef {object} Seat
 * @property {Area[]} areas
 * @property {string[]} logs
 * @property {number} rice
 * @property {number} military
 * @property {number} research
 * @property {Record<string, number>} unplaced
 * @property {{worker: string, junction: string}[]} placed
 * @property {number} actions_left
 * @property {string[]} reach
 * @property {number[]} built
 * @property {number[]} unlocked
 * @property {number[]} bonuses
 * @property {number} studied
 * @property {number[]} diplomats
 * @property {number | null} bid
 * @property {boolean} finished
 * @property {number} favor_count
 * @property {number[] | null} favors
 * @property {number[]} foreseen
 * @property {string[]} lands_left
 * @property {string | null} tile
 * @property {Goods[]} choice The options of a reward that waits to be chosen.
 * @property {Record<"structures" | "trees" | "demands" | "goals" | "rewards" | "total", number> & {favors: number | null}} score
 *
 * @typedef {{demand: number | null, spots: number[], claims: number[]}} Tile
 *
 * @typedef {object} Solo
 * @property {number} samurai
 * @property {number[][]} links
 * @property {number[]} closed
 * @property {number[]} open
 * @property {number | null} goal
 * @property {number | null} next_goal
 * @property {number} goals_left
 * @property {number} goals_scored
 * @property {number} target
 * @property {number} target_at_most
 *
 * @typedef {{number: number, name: string} | null} DealtBoard
 *
 * @typedef {object} Table
 * @property {Pack} pack
 * @property {Record<"province" | "structure_board" | "forestry_track", DealtBoard> | null} setup
 * @property {number} round
 * @property {"diplomat" | "gift" | "province" | "demands" | "over"} phase
 * @property {number[]} order
 * @property {{gift: number, taken_by: number | null}[]} gifts
 * @property {number} forecast
 * @property {(number | null)[]} weather
 * @property {number[]} weather_left
 * @property {Tile[]} demands
 * @property {Solo | null} solo
 * @property {Seat[]} seats
 *
 * @typedef {Omit<import("../shell/contract.js").View, "pack"> & Table} View
 */

// The guide

/**
 * @typedef {{text: string, moves: string[], why_not: string, sawing: string, final: string, warnings: string[]}} Offer
 * @typedef {{action: string, structure: number | null, offer: Offer, assignments: Assignment[]}} Act
 * @typedef {{logs: string, moves: string[], sawing: string, rice_left: number}} Payment
 * @typedef {{junction: string, moves: string[], undo: number}} Stand
 * @typedef {{worker: string, phrase: string, source: "standing" | "moved" | "new", stands: Stand[]}} Assignment
 *
 * @typedef {object} SentGuide
 * @property {Record<string, Offer>} offers
 * @property {Record<string, Omit<Act, "assignments">[]>} acts By area, for a worker who knows the action and can reach it.
 * @property {{worker: string, phrase: string, hired: boolean}[]} newcomers Who could be placed, the best first.
 * @property {Record<string, {workers: string[], why_not: string}>} skills By action.
 * @property {string[]} junctions Those that are free.
 * @property {Record<string, string[]>} near The free junctions beside each area, the best first.
 * @property {Record<string, Assignment>} last_placed The last worker placed, by each area that he could still work.
 * @property {Record<string, Payment[]>} payments For wood of any species: "demand 3", "structure 3".
 * @property {Record<string, {percent: number, text: string, chain: string[]}>} risks By area.
 * @property {number[][]} rivals_afford By seat: the demands that it could claim with its stores as they are.
 * @property {Record<string, {holds: boolean, text: string}>} progress
 * @property {string} target In solo, sentences on what the target is made of.
 * @property {Record<"move" | "worker" | "round", number>} undo
 *
 * The guide with who could do each act, and who could be placed on each free junction.
 * @typedef {Omit<SentGuide, "acts"> & {acts: Record<string, Act[]>, atJunction: Record<string, Assignment[]>}} Guide
 *
 * @typedef {import("../shell/contract.js").Frame<View, Guide>} Frame
 */

// The board

/**
 * What the player has chosen so far. Whatever is left out, the board proposes.
 * @typedef {object} Choice
 * @property {string} [item] A component or special action, by its key: "demand 3", "hire".
 * @property {string} [area]
 * @property {string} [action]
 * @property {number} [structure]
 * @property {string} [worker]
 * @property {boolean} [newcomer] Another worker is wanted, though one of that kind is at work.
 * @property {string} [junction]
 * @property {string} [logs] The wood to pay with, where any species will do.
 */

/**
 * What confirming a choice would do.
 * @typedef {object} Proposal
 * @property {string} topic The topic of the rules that explains it.
 * @property {string} text
 * @property {string} [note]
 * @property {Offer} [offer]
 * @property {string[]} moves None if there is nothing to confirm.
 * @property {Act} [act]
 * @property {Assignment[]} [assignments] All who could do it.
 * @property {Assignment} [assignment]
 * @property {Stand} [stand]
 * @property {Payment[]} [payments] All the ways in which it could be paid.
 * @property {Payment} [payment]
 */

/**
 * A frame as one player is looking at it.
 * @typedef {object} Viewpoint
 * @property {Pack} pack
 * @property {number} seat Whose province is shown.
 * @property {Seat} shown
 * @property {boolean} own Whether that is the viewer's seat.
 * @property {boolean} acting Whether it is, and the viewer may move.
 * @property {Choice} choice
 *
 * @typedef {Frame & Catalogue & Viewpoint} Situation
 * @typedef {Situation & {proposal: Proposal | null, pane: string, cursor: string,
 *   replay: import("./province/weather-replay.js").CardPlayed | null}} Scene
 */

export {};
