/**
 * The interface between the shared editor and a game's forms. This file holds types only.
 *
 * The editor never asks which game it is showing. It loads `web/<game>/editor.js`, whose default export is an `Editor`,
 * with `board.css` and `editor.css`. A game's forms know the pack's format but no rules: every problem, warning and
 * sentence comes from the server.
 */

/**
 * @typedef {(string | number)[]} Path Keys, and positions in lists from 0.
 * @typedef {{path: Path, place: string, message: string}} Problem
 *
 * @typedef {object} Remarks What the server says of a draft.
 * @property {Problem[]} problems
 * @property {Problem[]} warnings Only for a draft with no problems.
 * @property {Record<string, any>} captions Sentences from the game's description in Python, by path: "cards.0".
 *   Other keys may hold other data that the game's forms need.
 * @property {Record<string, any>} pictures By path too, in a form that the game's own editor knows.
 *
 * @typedef {Remarks & {id: string, game: string, revision: number, draft: any}} Stored
 */

/**
 * One tab of the editor.
 * @typedef {object} Section
 * @property {string} title
 * @property {string[]} keys The pack's keys that it edits, so that a problem can lead to it.
 * @property {{list: string[], key?: string}} [variants] If the pack may have a list of boards, of which it shows one at
 *   a time: the list's path, and the key that it edits in each.
 * @property {string} about A line or two on what this part of the box is.
 * @property {(pack: import("./ref.js").Ref) => import("../shell/dom.js").Child} draw
 * @property {(pack: import("./ref.js").Ref, event: KeyboardEvent) => boolean} [onKey] For a key that no control has
 *   used, wherever the focus is. Returns whether it was used.
 * @property {(pack: import("./ref.js").Ref) => import("../shell/contract.js").Setup | null} [testGame] The game that
 *   Play starts from this section. By default, one against a bot.
 */

/**
 * @typedef {object} Editor
 * @property {Section[]} sections
 * @property {(path: Path, value: any) => Partial<Problem> | null} [reword] Given a problem's path and the value there,
 *   replaces what suits a file but not a form.
 */

export {};
