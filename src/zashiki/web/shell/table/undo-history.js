/**
 * Which moves each Confirm played and replaced, so that it can be undone in one step, and which each undo took back,
 * so that it can be redone. The service knows only single moves. This browser keeps the history of its latest table.
 */

import { recall, remember } from "../memory.js";

/**
 * @import {View} from "../contract.js"
 * @typedef {{undo: number, moves: string[]}} Change Take back `undo` of the seat's moves, then play `moves`.
 * @typedef {{seat: number | null, isUndo: boolean, kept: number, removed: string[], added: string[]}} Entry
 *   The seat's first `kept` moves stood, and `added` took the place of `removed` after them.
 */

const KEY = "undo-history";
const MOST_ENTRIES = 60;

/** @param {View} view */
export const ownMoves = (view) => view.history.flatMap(({ seat, move }) => (seat === view.seat && move ? move : []));

export class UndoHistory {
  #table;
  /** @type {Entry[]} Oldest first. One applies only to the position that it led to, so none needs removing. */
  #entries;

  /** @param {string} table */
  constructor(table) {
    const stored = recall(KEY);
    this.#table = table;
    this.#entries = stored?.table === table ? stored.entries : [];
  }

  /**
   * @param {View} view Before the change.
   * @param {Change} change
   * @param {boolean} isUndo
   */
  record(view, { undo, moves }, isUndo) {
    const own = ownMoves(view);
    const kept = own.length - undo;
    const entry = { seat: view.seat, isUndo, kept, removed: own.slice(kept), added: moves };
    this.#entries = [...this.#entries, entry].slice(-MOST_ENTRIES);
    remember(KEY, { table: this.#table, entries: this.#entries });
  }

  /** @param {View} view The change that reverses the Confirm that led here, if this browser made it. */
  undo(view) {
    return reversal(
      this.#entries.filter(({ isUndo }) => !isUndo),
      view,
    );
  }

  /** @param {View} view The change that reverses the undo that led here, unless the seat has played since. */
  redo(view) {
    const lastPlay = this.#entries.findLastIndex(({ seat, isUndo }) => seat === view.seat && !isUndo);
    return reversal(this.#entries.slice(lastPlay + 1), view);
  }
}

/**
 * @param {Entry[]} entries
 * @param {View} view
 * @returns {Change | null}
 */
function reversal(entries, view) {
  const own = ownMoves(view);
  const entry = entries.findLast(
    ({ seat, kept, added }) =>
      seat === view.seat && own.length === kept + added.length && added.every((move, i) => move === own[kept + i]),
  );
  return entry && entry.added.length <= view.undoable ? { undo: entry.added.length, moves: entry.removed } : null;
}
