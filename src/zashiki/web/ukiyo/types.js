/** The shapes of Ukiyo's pack, view and guide as they reach the browser. This file holds types only. */

/**
 * @typedef {"crane" | "sakura" | "acorn" | "butterfly"} SymbolName
 * @typedef {{mark: "grid", rows: string[], x: number, y: number, cell: number, zoom: number, blanks: boolean}
 *   | {mark: "label", text: string, x: number, y: number, size: number}
 *   | {mark: "stroke", path: string, thin: boolean}
 *   | {mark: "arrow", x: number, y: number, degrees: number}
 *   | {mark: "inset", picture: Mark[], x: number, y: number, size: number}} Mark
 * @typedef {{marks: Mark[], shapes: string[][]}} Picture `shapes` are read out to those who cannot see it.
 * @typedef {{text: string, picture: Picture} | {text: string, parts: Explanation[]}} Explanation
 * @typedef {{number: number, face: string[]}} Card
 * @typedef {object} Pack
 * @property {Card[]} cards In number order.
 * @property {{tier: string, tasks: number[]}[]} challenges
 * @property {{must_touch: boolean, tiebreak: string}} rules
 * @typedef {object} Catalogue
 * @property {string[]} sentences In card order, as are the other lists.
 * @property {string[]} labels The sentences without their full stops.
 * @property {{picture: Picture, explanation: Explanation, generated: string}[]} tasks `generated` is the sentence that
 *   a card's own wording replaces, or empty.
 * @typedef {{pack: Pack, catalogue: Catalogue}} Components
 */

/**
 * @typedef {[x: number, y: number]} Cell
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 * @typedef {{x: number, y: number}} Point In cells, which need not be whole.
 * @typedef {{card: number, x: number, y: number, turn: number}} Placement
 * @typedef {Placement & {move: string}} PlacementMove
 * @typedef {{card: number, cells: Cell[]}} Holding
 */

/**
 * @typedef {object} Fields
 * @property {Pack} pack
 * @property {"play" | "tiebreak" | "over"} phase
 * @property {number} left
 * @property {number} top
 * @property {string[]} rows
 * @property {(Placement & {seat: number})[]} placed
 * @property {Holding[]} holding
 * @property {number[]} hand
 * @property {number[]} unseen
 * @property {number[]} tasks
 * @property {number} first
 * @property {number[]} hand_sizes
 * @property {number[]} last_cards
 * @property {number[]} locked_in
 * @typedef {Omit<import("../shell/contract.js").View, "pack"> & Fields} View
 */

/**
 * @typedef {{text: string, sentence: string, share: number, helping: Cell[], spoiling: Cell[],
 *   wanted: [number, number, string][], area: Cell[]}} Progress `text` is a short label: "3 of 5". `area` is the
 *   place to which the task is tied.
 * @typedef {{completes: Holding[], breaks: number[]}} Effect
 *
 * @typedef {"held" | "near" | "locked"} RivalState
 * @typedef {object} Standing
 * @property {Record<number, RivalState>} rivals By card, for the rival tasks that are in the race.
 * @property {Record<number, number>} threats By the seat's complete task, the card that may beat it or has beaten it.
 * @property {Holding[]} lit A rival task that the placement would complete.
 * @typedef {Holding & Pick<Progress, "wanted" | "spoiling">} RivalMarks
 * @typedef {object} Contest
 * @property {number[]} rivals The tasks that a rival may hold.
 * @property {RivalMarks[]} drawn The few of them to draw.
 * @property {Standing[]} standings The first is how things stand.
 * @property {Record<string, number[]>} after By "x,y,turn" and then as the hand is ordered, an index in `standings`.
 * @property {number[]} unpreviewed
 *
 * @typedef {object} Guide
 * @property {number[]} watched The tasks that matter to this seat now.
 * @property {number[]} [unpreviewed] Those of them that are too costly to work out `effects` for.
 * @property {Box | null} room Null while the table is empty.
 * @property {Record<number, Progress>} progress By card.
 * @property {Record<string, Box>} rooms_after By "x,y,turn".
 * @property {Record<string, Effect>} effects By move, for the moves that have any.
 * @property {Contest | null} contest Null in solo.
 * @property {string | null} finish In solo, a move that begins a sure win by cards laid out of the way.
 * @typedef {import("../shell/contract.js").Frame<View, Guide>} Frame
 */

export {};
