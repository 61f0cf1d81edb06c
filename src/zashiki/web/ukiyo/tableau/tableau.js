/** The tableau: the room left, the cards played, and the card being tried. */

import { html, svg } from "../../shell/dom.js";
import { listed } from "../../shell/words.js";
import { drawnWords, isRival, standingOf } from "../contest.js";
import { boxOf, centreOf, readMove } from "../move/placement.js";
import { CELL, face } from "../pieces/face.js";
import { roomWords, rowWords } from "../words.js";
import { camera, drawnAt, EMPTY_TABLE } from "./geometry.js";
import {
  adviceFrame,
  completedTasks,
  dimAllBut,
  lastMove,
  nearTask,
  placeHandle,
  progressMarks,
  rectangle,
  rectOf,
} from "./marks.js";

/**
 * @import {UkiyoBoard} from "../board.js"
 * @import {Box, Frame, Placement} from "../types.js"
 */

/** The side of the picture, in SVG units. */
const SIDE = 1000;
const ADVICE_TAGS = {
  hint: "Hint",
  lesson: "Here",
  better: "Better",
  played: "Played",
  other: "Other",
  next: "Next",
  reply: "Reply",
};
const KEYS = "C picks a card, arrow keys move it, R turns it, Enter places it and Escape takes it back.";

/** @param {UkiyoBoard} board */
export function tableau(board) {
  const { draft, frame } = board;
  const { room } = frame.guide;
  const { x, y, span } = camera(room);
  const transform = `scale(${SIDE / CELL / span}) translate(${-x * CELL}px, ${-y * CELL}px)`;
  const words = room ? [roomWords(room), ...rowWords(frame.view, room), ...drawnWords(frame)] : ["The table is empty."];
  const description = [...words, KEYS].map((text) => html("p", {}, text));
  return html(
    "div",
    { class: "ukiyo-stage", "data-key": "tableau" },
    html(
      "div",
      {
        class: "ukiyo-tableau",
        role: "application",
        tabindex: 0,
        "aria-label": "Tableau",
        "aria-describedby": "ukiyo-tableau-words",
        "data-holding": draft.card !== null,
        "data-trying": draft.placement !== null,
        ...board.pointer,
      },
      svg(
        "svg",
        { viewBox: `${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}`, "aria-hidden": true },
        svg("g", { class: "ukiyo-camera", style: { transform } }, layers(board)),
      ),
    ),
    html("div", { id: "ukiyo-tableau-words", class: "visually-hidden" }, description),
  );
}

/** @param {UkiyoBoard} board From the mat upwards. */
function layers(board) {
  const { frame, draft, effect, inspected, standing, climax } = board;
  const { view, guide, advice } = frame;
  const { room } = guide;
  const tried = draft.placement;
  const roomAfter = tried && guide.rooms_after[`${tried.x},${tried.y},${tried.turn}`];
  const marked = inspected === null && (!climax || climax.concluded);
  const held = view.holding.filter(({ card }) => board.completeTasks.includes(card));
  const won = view.result && marked ? held.filter(({ card }) => !standing.threats[card]) : [];
  const winning = won.flatMap(({ cells }) => cells);
  const drawn = guide.contest?.drawn ?? [];
  const kept = drawn.filter(({ card }) => standing.rivals[card] === standingOf(frame).rivals[card]);
  const near = kept.find(({ card }) => standing.rivals[card] === "near");
  const rivalsHeld = kept.filter((marks) => marks !== near);
  const lookOf = looks(board);
  const last = view.placed.at(-1);
  const advised = readMove(advice?.moves[0] ?? "");
  const ghost = advised && advised.move !== tried?.move && card(frame, drawnAt(advised, room), "ukiyo-ghost");
  // A lesson talks about what is to be covered, so its card is drawn underneath.
  const beneath = advice?.kind === "lesson";
  const placed = view.placed.map((placement) => card(frame, placement, "ukiyo-card"));
  const draftLook = `ukiyo-card ukiyo-draft${draft.resting ? " resting" : ""}`;
  const completing = room && completedTasks([...standing.lit, ...effect.completes], lookOf);
  const instead = readMove(advice?.instead?.[0] ?? "");
  const adviceMark =
    advice &&
    advised &&
    adviceFrame(drawnAt(advised, room), ADVICE_TAGS[advice.kind], instead && drawnAt(instead, room));
  return [
    svg("g", { class: "ukiyo-room" }, room ? roomCells(room) : emptyTable()),
    svg("path", { class: "ukiyo-lost", d: room && roomAfter && `${rectangle(room)}${rectangle(roomAfter)}` }),
    svg("g", { class: "ukiyo-target" }, beneath && ghost),
    svg("g", { class: "ukiyo-placed" }, placed),
    svg(
      "g",
      {},
      room && winning.length > 0 && dimAllBut(winning, room, "final"),
      marked && [near && nearTask(near), completedTasks([...rivalsHeld, ...held], lookOf)],
      last && lastMove(last),
      !beneath && ghost,
    ),
    svg("g", {}, tried && card(frame, drawnAt(tried, room), draftLook, draft.angle)),
    svg("g", {}, room && inspected !== null ? inspection(board, inspected, room) : [completing, adviceMark]),
    tried && draft.resting && !board.objection && placeHandle(drawnAt(tried, room), () => board.place()),
  ];
}

/**
 * @param {UkiyoBoard} board
 * @returns {Parameters<typeof completedTasks>[1]}
 */
function looks({ frame, standing }) {
  return (card) => (isRival(frame, card) ? "rival" : standing.threats[card] ? "contested" : null);
}

/**
 * Where a task holds, or else where it is nearest to complete.
 * @param {UkiyoBoard} board
 * @param {number} card
 * @param {Box} room
 */
function inspection(board, card, room) {
  const { view, guide } = board.frame;
  const cells = view.holding.find((holding) => holding.card === card)?.cells;
  if (!cells) return progressMarks(guide.progress[card], room);
  const { area } = guide.progress[card];
  return [
    ...progressMarks({ helping: cells, spoiling: [], wanted: [], area }, room),
    ...completedTasks([{ card, cells }], looks(board)),
  ];
}

/**
 * A card keeps its element from one drawing to the next, so the one being tried glides and turns.
 * @param {Frame} frame
 * @param {Placement} placement
 * @param {string} look Its classes.
 */
function card({ view }, placement, look, angle = placement.turn) {
  const { x, y } = centreOf(placement);
  const shadow = svg("rect", { ...rectOf([-1.5, -1, 3, 2]), class: "ukiyo-shadow" });
  return svg(
    "g",
    {
      class: look,
      "data-key": placement.card,
      "data-card": placement.card,
      "data-box": boxOf(placement).join(" "),
      "data-turn": placement.turn,
      style: { transform: `translate(${x * CELL}px, ${y * CELL}px)`, "--angle": `${angle}deg` },
    },
    svg("g", {}, shadow, face(view.pack.cards[placement.card - 1].face)),
  );
}

/**
 * The layout that a solo hint aims at.
 * @param {Frame} frame
 * @param {string[]} moves The hint's, then one for each card to come.
 */
export function aimSheet(frame, moves) {
  const coming = moves.flatMap((move) => readMove(move) ?? []);
  const all = [...frame.view.placed, ...coming];
  const boxes = all.map(boxOf);
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  const { x, y, width, height } = rectOf([left, top, right - left, bottom - top], 24);
  const cards = all.map((placement) => card(frame, placement, "ukiyo-card"));
  const picture = {
    class: "ukiyo-aim",
    viewBox: `${x} ${y} ${width} ${height}`,
    role: "img",
    "aria-label": "The layout",
  };
  const order = listed(coming.slice(1).map((placement) => String(placement.card)));
  const condition = ` if the cards come in the order ${order}. Another order may need another layout`;
  const words = `This layout completes every task. It can follow from the hint${coming.length > 2 ? condition : ""}.`;
  return html(
    "div",
    { class: "stack" },
    svg("svg", picture, cards, adviceFrame(coming[0], ADVICE_TAGS.hint)),
    html("p", {}, words),
  );
}

/** @param {HTMLElement} root The board's. Lets the top card fall into place. */
export function dropLastCard(root) {
  const falling = { opacity: 0, scale: 1.35, translate: `0 ${-CELL}px` };
  const top = root.querySelector(".ukiyo-placed > :last-child > g");
  return top?.animate([falling, {}], { duration: 380, easing: "ease-out" });
}

/** @param {Box} room */
function roomCells(room) {
  const [left, top, width, height] = room;
  const cells = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [left + (index % width), top + Math.floor(index / width)];
    return svg("rect", { ...rectOf([x, y, 1, 1], -4), "data-cell": `${x},${y}` });
  });
  const fixed = width === 6 && height === 6;
  return [svg("rect", { ...rectOf(room, 12), class: ["mat", fixed && "fixed"] }), ...cells];
}

/** A mat with no cells, and the outline of the first card. */
function emptyTable() {
  const mat = rectOf(EMPTY_TABLE, 12);
  return [
    svg("rect", { ...mat, class: "mat" }),
    svg("rect", { ...mat, class: "waves" }),
    svg("rect", { ...rectOf([0, 0, 3, 2]), class: "first" }),
  ];
}
