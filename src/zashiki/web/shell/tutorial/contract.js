/**
 * What a game supplies for its tutorial, and what its board is told during one. This file holds types only.
 *
 * The default export of `web/<game>/tutorial.js` is its `Chapter[]`. The start page loads it, so it imports little.
 */

/**
 * @typedef {object} Chapter
 * @property {string} id One word. Progress is stored under it, so it never changes. "solo" is the chapter that was once
 *   the whole tutorial: its deal and the order of its lessons must stay, for those who are part of the way through.
 * @property {string} title
 * @property {string} about One short sentence, for the list.
 * @property {() => Promise<Script>} load
 */

/**
 * A fixed deal played on the real board. The table and the lesson reached are kept, so it resumes.
 * @typedef {object} Script
 * @property {import("../contract.js").Setup} setup The player has seat 0. Any other seat is a rival, given as `{name}`,
 *   who plays only what the lessons `reply`.
 * @property {Lesson[]} lessons
 * @property {string} summary Shown once the chapter is done.
 * @property {boolean} [playOut] Whether the player may then play the game to its end. Only without rivals.
 */

/**
 * One step. Without `until` it is to be read: it has a Next button, and the board's frames are not playable.
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string | ((view: any) => string)} text Up to about 200 characters, to fit a phone.
 * @property {string} [spotlight] A selector within the board; what it matches is outlined.
 * @property {string[]} [brings] The board's panels, by its own names, that come in with this lesson and then stay.
 * @property {string} [turnsTo] The panel to put in front, on a board too small to show them all.
 * @property {(view: any) => string[]} [advice] Moves to draw, which "Do it for me" plays.
 * @property {(moves: string[], view: any) => string | null} [refuse] Why the lesson does not accept these moves, or null.
 * @property {(view: any) => string[]} [reply] Given a rival's own view whenever he is to move during this lesson. It
 *   returns his next moves, or none to make him wait.
 * @property {(view: any) => boolean} [until] The lesson ends when this holds.
 * @property {boolean} [lingers] It stays on show while the board replays its end (`Host.setStage`), so that the next
 *   does not tell the outcome early.
 */

/**
 * `Frame.lesson`, during a tutorial.
 * @typedef {object} LessonLimits
 * @property {(moves: string[]) => string | null} objection Why these moves would be refused, or null. An undo has no
 *   moves. The board asks before it draws any control that sends moves, and hides or disables one that meets an objection.
 * @property {string[] | null} panels Those brought in so far, or null for all, in a chapter that `brings` none.
 * @property {string} [turnsTo] As in the lesson.
 * @property {number} index Of the lesson.
 */

export {};
