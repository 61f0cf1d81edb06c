/**
 * What the shell and a game's folder promise each other. This file holds types only.
 *
 * The shell never asks which game it is showing. It loads these from `web/<game>/`:
 *
 * | file          | default export | loaded                                               |
 * |---------------|----------------|------------------------------------------------------|
 * | `game.js`     | `Game`         | on the start page, so it is small and imports little |
 * | `board.js`    | `Mount`        | with `board.css`, when a table opens                 |
 * | `rules.js`    | `Rules`        | with `board.css`, when the rules are opened          |
 * | `tutorial.js` | `Chapter[]`    | as `tutorial/contract.js` says                       |
 * | `editor.js`   | `Editor`       | as `web/editor/contract.js` says                     |
 *
 * The symbols of `art/<game>.svg` are in the document before any of them is called.
 * A board knows no rules and no network: it draws frames and hands moves to its host.
 * The second tap of a double tap never reaches a control, unless it has `data-repeat` (see widgets/double-tap.js).
 */

// What the server sends

/**
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {number | null} seat Whom it concerns, or null for the whole table.
 * @property {string} text Without a seat, a whole sentence.
 * @property {any} data Whatever the board needs to animate it.
 *
 * @typedef {object} Step
 * @property {number | null} seat
 * @property {string | null} move
 * @property {GameEvent[]} events
 * @property {string[][]} sentences By event, split where its seat's name goes: ["", " planted a sugi on C1."].
 *
 * @typedef {{winners: number[], scores: number[], target?: number | null}} Result
 */

/**
 * The fields that every view has. A game adds its own: `View & {hand: number[]}`.
 * @typedef {object} View
 * @property {string} game
 * @property {number | null} seat Null for an onlooker, such as the table between two turns of pass-and-play.
 * @property {number} players
 * @property {Record<string, any>} options
 * @property {any} pack The same object in every frame of a table.
 * @property {number[]} to_move
 * @property {string[]} legal_moves
 * @property {number} undoable How many of the seat's moves can be taken back now.
 * @property {Result | null} result
 * @property {any} match
 * @property {any} score_sheet
 * @property {Step[]} history
 */

// The board

/**
 * Moves to draw on the board, as a faint preview or as numbered marks. The shell shows the reason beside the board.
 * @typedef {object} Advice
 * @property {string[]} moves Legal in this order from the frame's view.
 * @property {"hint" | "lesson" | "better" | "played" | "other" | "next" | "reply"} kind Only a reply is a rival's move.
 * @property {string[]} [instead] What was played in their place, for a board that has room to mark it too.
 */

/**
 * Everything a board draws. Any frame may follow any other: another seat's, an earlier one, the same one again.
 * @template {View} [V=any]
 * @template [G=any]
 * @typedef {object} Frame
 * @property {V} view
 * @property {G} guide What the game's `guide` in Python worked out from the view.
 * @property {any} catalogue As in `Lobby`, for the pack in play. The same object in every frame of a table.
 * @property {string[]} names By seat, from `shownNames`, so each is safe in any sentence.
 * @property {(string | null)[]} bots By seat: the bot's level, or null for a person.
 * @property {boolean} playable False while others move, at the end and in a review: look, but offer no move.
 * @property {Step[]} fresh The steps since the last frame, to animate. Empty after a load, an undo or a jump.
 * @property {Advice | null} advice
 * @property {boolean} canRedo Whether `Host.redo` has an undo to reverse.
 * @property {boolean} [canTakeBack] Whether `Host.undoLast` works though `undoable` is 0. The shell asks first.
 * @property {import("./tutorial/contract.js").LessonLimits} [lesson] During a tutorial.
 */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string | Node} [text]
 * @property {string} [yes] The label of the button that agrees, as a verb: "End the round".
 * @property {string} [no]
 * @property {() => unknown} [onYes] Called before the question closes. Closing restyles the whole page, and a move
 *   that is sent from here is on its way meanwhile.
 */

/**
 * What a board may ask of the shell. The shell itself reads fresh steps out to screen readers.
 * @typedef {object} Host
 * @property {(moves: string[], undo?: number) => Promise<boolean>} play One Confirm: takes back `undo` of the seat's
 *   moves and plays `moves`, all or none. Resolves to true once the new frame has been shown, or to false once the shell
 *   has said why not. Until then the shell locks the board, which goes on showing the move as it was confirmed.
 * @property {(count: number) => Promise<boolean>} undo Takes back that many of the seat's moves, all or none.
 * @property {(count?: number) => Promise<boolean>} undoLast Reverses the last Confirm, or takes back `count` moves if
 *   that was made in another browser. If nothing can be taken back, the shell says why.
 * @property {() => Promise<boolean>} redo Reverses the last undo.
 * @property {(question: Question) => Promise<boolean>} confirm
 * @property {(title: string, content: Node) => () => void} openSheet Opens a dialog to read, and returns a function that closes it.
 * @property {(topic?: string) => void} openRules At the `Topic` with this id.
 * @property {(text: string | null, status?: string) => void} setStage Replaces `Game.stage` in the bar, and holds back the result, while
 *   the board replays something that the frame is already past. Null ends that. `status` replaces whose turn it is.
 * @property {(text: string) => void} announce To screen readers only.
 * @property {(text: string) => void} toast On screen for a moment, and to screen readers.
 */

/**
 * @typedef {object} Board
 * @property {(frame: Frame) => void | Promise<void>} show Draws the frame at once, cutting short any animation. It may
 *   return a promise of its own animation's end, which holds back the next bot's turn and the score sheet but no input.
 *   Rivals' moves bring frames at any moment, so it keeps the focus and a half-made move that is still legal.
 * @property {(moves: string[]) => unknown} [playAdvice] Plays a hint's moves, after any question that the board would
 *   ask had the player chosen them. A board that never asks one may leave it out.
 * @property {(moves: string[]) => void} [showAim] Shows where a hint's moves, and those of its aim after them, lead.
 * @property {(key: string, event: KeyboardEvent) => unknown} [shortcut] A key pressed anywhere but in a text field or a
 *   dialog. A letter comes as lower-case Latin on any layout. Returns true if the board used it.
 * @property {() => void} [skip] Ends the running animation now.
 * @property {() => void} [destroy] Releases anything outside the root, such as listeners on the document.
 */

/**
 * Builds a board in `root`, which has the class `board-<game>` and fills the screen below a 48px bar. It shrinks when
 * a lesson, hint or review is docked beside it (224px to 300px of width) or below it (up to 150px of height). It is a size
 * container named `board`: lay out with `@container board (...)`, `cqw` and `cqh`, not by the viewport.
 * In a review, a solution or a look back, where no frame is playable, it also has the class `studying`.
 * @typedef {(root: HTMLElement, host: Host) => Board} Mount
 */

// The game's place in the shell

/**
 * What a new table is made from.
 * @typedef {object} Setup
 * @property {{name?: string, bot?: string | null}[]} seats One `{}` is a solo game.
 * @property {Record<string, any>} [options] As for `zashiki.new_game`: challenge, tasks, hard, match.
 * @property {string} [daily] A date, "2027-01-31": that day's deal, which brings its own options.
 * @property {object} [pack] In place of the lobby's. Each pack has a ladder and bests of its own.
 * @property {boolean} [rated] Only for one person against the built-in levels, with the best pack for that many.
 * @property {{hints: boolean, pace?: import("./online/pace.js").Pace | null}} [shared] Makes it an online table, with the first person as its host.
 * @property {object} [deal] With this or `moves`, the game is practice, and cannot be shared.
 * @property {[number, string][]} [moves] Already played when the table opens.
 */

/**
 * A game that this visitor has finished, other than practice and uploads. Deleting the game keeps it.
 * @typedef {object} Outcome
 * @property {string} table
 * @property {number} players
 * @property {Record<string, any>} options
 * @property {Result} result
 * @property {boolean} hinted With hints or take-backs.
 * @property {number[]} [resigned] The seats that did. The scores then mean nothing.
 * @property {string | null} daily
 * @property {string} finished An ISO time.
 */

/**
 * A solo game that this visitor has begun, other than practice and uploads.
 * @typedef {{table: string, options: Record<string, any>, daily: string | null}} Unfinished
 */

/**
 * A solo position copied from a real table.
 * @typedef {{options: Record<string, any>, moves: string[], turned_up: number | null}} Copied
 */

/**
 * What a game's own screens may ask of the shell.
 * @typedef {object} Lobby
 * @property {any} pack The chosen pack, or on a page without `anyPack` the standard one.
 * @property {string | null} packId Null for a pack that is known only from a table.
 * @property {boolean} builtIn
 * @property {any} catalogue What `zashiki.games.<game>.guide.catalogue(pack)` says of it, if there is such a function.
 * @property {() => Promise<Outcome[]>} outcomes This game's with this pack, oldest first.
 * @property {() => Promise<Unfinished[]>} unfinished This game's with this pack, latest first.
 * @property {(options: Record<string, any>) => Promise<void>} playSolo Goes to the unfinished solo game with these
 *   options, or starts one.
 * @property {(setup: Setup) => Promise<void>} start Makes a table and goes to it, or says why not. An unfinished
 *   table for the same daily deal is resumed.
 * @property {(copied: Copied) => Promise<any>} position As a frame, for `unpack`.
 * @property {(copied: Copied) => Promise<{moves: string[], reason: string, chance: number, exact: boolean}>} advice
 * @property {(text: string) => Promise<void>} share Copies text, or shows it for copying where that is not allowed.
 */

/**
 * A screen of the game's own at `/games/<game>/<path>`, linked from its card on the start page.
 * The shell draws the bar and the heading, loads `board.css`, and gives it a scrolling column up to 60rem wide.
 * @typedef {object} Page
 * @property {string} path
 * @property {string} title
 * @property {(outcomes: Outcome[]) => string} note A few words under the link: "7 of 20 won".
 * @property {boolean} [anyPack] The shell offers the choice of packs above it.
 * @property {() => Promise<{default: (root: HTMLElement, lobby: Lobby, signal: AbortSignal) => unknown}>} load
 */

/**
 * One choice on the new-game screen, drawn by the shell. The first is the default; undefined leaves the option out.
 * A choice's `note` is shown while it is chosen.
 * @typedef {{name: string, label: string, choices: {value: any, label: string, note?: string}[]}} Option
 */

/**
 * The top of the score sheet. The shell adds the scores, a match's standings, "Play again" and "Review".
 * @typedef {object} Ending
 * @property {string} [headline] In place of "<name> wins".
 * @property {string} [detail] Why: "Task 12 was the highest to hold."
 * @property {{label: string, run: () => Promise<void>}[]} [actions] Such as "Next challenge". The first is the main button.
 */

/**
 * How a solo result is told, to a friend who is dealt the same game or on the calendar.
 * @typedef {object} Solo
 * @property {(score: number, won: boolean) => string} words "87 HP"
 * @property {boolean} [winIsPerfect] A win can be matched, but not beaten.
 */

/**
 * The game's part of the shell's screen at `/games/<game>/daily`.
 * @typedef {object} Daily
 * @property {string} about One sentence.
 * @property {string} symbol For the start page.
 * @property {"won" | "played"} done What a day's deal must be, to count in a streak.
 * @property {boolean} [hasPar]
 * @property {(outcome: Outcome, pack: any) => import("./dom.js").Child} mark For a day on the calendar.
 * @property {(outcome: Outcome, pack: any) => string} line The start of the text to share.
 * @property {() => Promise<{default: (options: Record<string, any>, lobby: Lobby) => Node}>} [loadPreview] Draws the
 *   day's options, with `board.css` in force.
 */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} japanese The name. `style/japanese-names.woff` must have its letters, for devices that lack them.
 * @property {string} tagline One sentence.
 * @property {string} facts "1–4 players · 10 minutes"
 * @property {string} credit Who made the original.
 * @property {() => SVGElement} cover A picture for the start page, which is cropped to between 2:1 and about 4:1.
 * @property {number[]} players The player counts, ascending.
 * @property {(players: number, pack: any) => Option[]} options
 * @property {(players: number, pack: any) => string | null} [detour] The path of the game's own page, if such a game must be set up there.
 * @property {(options: Record<string, any>, players: number) => string} variant For lists: "Challenge 3", or "".
 * @property {(view: any) => string} stage For the bar: "Round 2 · Province".
 * @property {(moves: string[], view: any) => string} describe Moves from this view in plain words, with no notation:
 *   "Plant a sugi on C1, then grow it". For hints and reviews.
 * @property {(frame: Frame, lobby: Lobby, table: import("./api.js").TableInfo) => Ending} ending A game whose
 *   `origin` is "practice" or "upload" counts for nothing, and must not read as if it did.
 * @property {Page[]} pages
 * @property {Solo} solo
 * @property {Daily} [daily]
 * @property {(steps: Step[]) => boolean} [watchedByAll] Whether everyone at a shared device will want to watch these
 *   steps, such as the weather. They are then shown in the onlooker's view, even if the same player moves next.
 * @property {boolean} [countsUp] The score sheet's rows above the total are whole numbers that add up to it, and are
 *   counted in one by one.
 * @property {boolean} [ownUndo] The board has its own undo buttons, so the bar shows none.
 */

/**
 * The rules in our own words, made from the pack in play.
 * @typedef {{id: string, title: string, body: (Node | string)[]}} Topic A string is a paragraph.
 * @typedef {(pack: any, catalogue: any) => Topic[]} Rules
 */

export {};
