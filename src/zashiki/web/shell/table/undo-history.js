/**
 * How to reverse each Confirm, so that it is undone in one step, and each undo, so that it can be redone. The service
 * knows only single moves. This browser keeps its latest changes, at whichever tables.
 */

import { recall, remember } from "../memory.js";

/**
 * @import {View} from "../contract.js"
 * @typedef {{undo: number, moves: string[]}} Change Take back `undo` of the seat's moves, then play `moves`.
 * @typedef {{table: string, seat: number | null, isUndo: boolean, fixed: number, led: string, reversal: Change}} Entry
 *   It applies only where the seat's moves have the `fingerprint` that the change `led` to, so none needs removing.
 */

const KEY = "reversals";
const MOST_ENTRIES = 200;

/** @param {View} view */
export const ownMoves = (view) => view.history.flatMap(({ seat, move }) => (seat === view.seat && move ? move : []));

/** @type {(moves: string[], fixed: number) => string} The first `fixed` can never be undone, so they are left out. */
const fingerprint = (moves, fixed) => `${moves.length} ${moves.slice(fixed)}`;

/** @type {() => Entry[]} Oldest first. */
const stored = () => recall(KEY) ?? [];

export class UndoHistory {
  #table;
  #entries;

  /** @param {string} table */
  constructor(table) {
    this.#table = table;
    this.#entries = stored().filter((entry) => entry.table === table);
  }

  /**
   * @param {View} view Before the change.
   * @param {Change} change
   * @param {boolean} isUndo
   */
  record(view, { undo, moves }, isUndo) {
    const own = ownMoves(view);
    const [kept, fixed] = [own.length - undo, own.length - view.undoable];
    const led = fingerprint([...own.slice(0, kept), ...moves], fixed);
    const reversal = { undo: moves.length, moves: own.slice(kept) };
    const entry = { table: this.#table, seat: view.seat, isUndo, fixed, led, reversal };
    this.#entries.push(entry);
    remember(KEY, [...stored(), entry].slice(-MOST_ENTRIES));
  }

  /** @param {View} view The change that reverses the Confirm that led here, if this browser made it. */
  undo(view) {
    return allowed(view, reversalAt(view, this.#confirms));
  }

  /** @param {View} view How many moves the Confirm that led here played, if this browser made it. */
  lastPlayed(view) {
    return reversalAt(view, this.#confirms)?.undo;
  }

  get #confirms() {
    return this.#entries.filter(({ isUndo }) => !isUndo);
  }

  /** @param {View} view The change that reverses the undo that led here, unless the seat has played since. */
  redo(view) {
    const lastPlay = this.#entries.findLastIndex(({ seat, isUndo }) => seat === view.seat && !isUndo);
    return allowed(view, reversalAt(view, this.#entries.slice(lastPlay + 1)));
  }
}

/** @type {(view: View, entries: Entry[]) => Change | null} */
function reversalAt(view, entries) {
  const own = ownMoves(view);
  const entry = entries.findLast(({ seat, fixed, led }) => seat === view.seat && fingerprint(own, fixed) === led);
  return entry?.reversal ?? null;
}

/** @type {(view: View, change: Change | null) => Change | null} */
const allowed = (view, change) => (change && change.undo <= view.undoable ? change : null);
