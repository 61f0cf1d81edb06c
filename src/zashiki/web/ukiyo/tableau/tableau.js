/** The table: the room left, the cards played, and the card being tried. */

import { fill, html, set, svg } from "../../shell/dom.js";
import { reducedMotion } from "../../shell/motion.js";
import { arrange } from "../arrange.js";
import { boxOf, centreOf, contains, isUpright, middleOf, readMove } from "../move/placement.js";
import { CELL, face } from "../pieces/face.js";
import { roomWords, rowWords } from "../words.js";
import { adviceFrame, confirmHandle, frameOf, lastMove, lights, nearestWay, rectangle, veil } from "./marks.js";

/** @import {Box, Frame, Moment, Placement, Point} from "../types.js" */

/** The side of the picture, in SVG units. */
const SIDE = 1000;
/** Cells of margin round the room, for seals and tags that overhang it. */
const MARGIN = 0.24;
const ADVICE = { hint: "Hint", better: "Better", lesson: "Here" };
/** @type {Box} What is in sight while the table is empty: a square about the first card. */
const EMPTY = [-1.5, -2, 6, 6];

export class Tableau {
  #room = svg("g", { class: "ukiyo-room" });
  #lost = svg("path", { class: "ukiyo-lost" });
  #target = svg("g", { class: "ukiyo-target" });
  #cards = svg("g", { class: "ukiyo-placed" });
  #under = svg("g");
  #draft = svg("g");
  #over = svg("g");
  #handle = svg("g");
  #camera = svg(
    "g",
    { class: "ukiyo-camera" },
    this.#room,
    this.#lost,
    this.#target,
    this.#cards,
    this.#under,
    this.#draft,
    this.#over,
    this.#handle,
  );
  #picture = svg("svg", { viewBox: `${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}`, "aria-hidden": true }, this.#camera);
  #description = html("div", { id: "ukiyo-tableau-words", class: "visually-hidden" });
  #sight = EMPTY;
  #place;

  /** The square that takes the pointer and the keys. */
  surface = html(
    "div",
    { class: "ukiyo-tableau", role: "application", tabindex: 0, "aria-label": "Tableau" },
    this.#picture,
  );
  element = html("div", { class: "ukiyo-stage" }, this.surface, this.#description);

  /** @param {() => void} place Plays the card being tried. */
  constructor(place) {
    this.#place = place;
  }

  /** @param {Frame} frame */
  show({ view, guide: { room } }) {
    this.#look(room ?? EMPTY);
    fill(this.#room, room ? roomCells(room) : openWater());
    arrange(this.#cards, view.placed, (placement) => lay(card(view.pack.cards[placement.card - 1].face), placement));
    const words = room ? [roomWords(room), ...rowWords(view, room)] : ["The table is empty."];
    fill(
      this.#description,
      [...words, "C picks a card, arrow keys move it, R turns it, Enter places it and Escape takes it back."].map(
        (text) => html("p", {}, text),
      ),
    );
    set(this.surface, { "aria-describedby": this.#description.id });
  }

  /** @param {Moment} moment */
  update(moment) {
    const { frame, draft } = moment;
    const { room, rooms_after } = frame.guide;
    const placement = draft.placement;
    const after = placement && rooms_after[`${placement.x},${placement.y},${placement.turn}`];
    set(this.#lost, { d: room && after ? `${rectangle(room)}${rectangle(after)}` : "" });
    set(this.surface, { "data-holding": draft.card !== null, "data-trying": placement !== null });
    this.#drawDraft(moment);
    this.#drawMarks(moment);
  }

  /**
   * Lets the top card fall into place.
   * @returns {Animation | undefined}
   */
  dropLast() {
    if (reducedMotion()) return;
    const falling = { opacity: 0, scale: 1.35, translate: `0 ${-CELL}px` };
    return this.#cards.lastElementChild?.firstElementChild?.animate([falling, {}], {
      duration: 380,
      easing: "ease-out",
    });
  }

  /**
   * Where a pointer is, in cells.
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point | null} Null if it is off the table.
   */
  pointAt({ clientX, clientY }) {
    const stage = this.element.getBoundingClientRect();
    if (!contains([stage.x, stage.y, stage.width, stage.height], { x: clientX, y: clientY })) return null;
    const square = this.#picture.getBoundingClientRect();
    const [middle, cell] = [middleOf(this.#sight), square.width / span(this.#sight)];
    return {
      x: middle.x + (clientX - square.x - square.width / 2) / cell,
      y: middle.y + (clientY - square.y - square.height / 2) / cell,
    };
  }

  /**
   * Whether a card, as it is drawn, lies under a point.
   * @param {Placement} placement
   * @param {Point} point
   */
  covers(placement, point) {
    return contains(boxOf(this.#shown(placement)), point);
  }

  /**
   * The first card has no place of its own, so it is shown turning about the middle of the table.
   * @param {Placement} placement
   */
  #shown(placement) {
    return this.#sight === EMPTY && isUpright(placement) ? { ...placement, x: 0.5, y: -0.5 } : placement;
  }

  /** @param {Box} sight */
  #look(sight) {
    this.#sight = sight;
    const { x, y } = middleOf(sight);
    this.#camera.style.transform = `scale(${SIDE / CELL / span(sight)}) translate(${-x * CELL}px, ${-y * CELL}px)`;
  }

  /**
   * The same element is kept while the same card is tried, so that it glides and turns.
   * @param {Moment} moment
   */
  #drawDraft({ frame, draft }) {
    const placement = draft.placement;
    fill(this.#handle, placement && draft.resting && confirmHandle(this.#shown(placement), this.#place));
    if (!placement) return void fill(this.#draft);
    const kept = this.#draft.querySelector(`[data-card="${placement.card}"]`);
    const element = kept instanceof SVGElement ? kept : card(frame.view.pack.cards[placement.card - 1].face);
    lay(element, this.#shown(placement), draft.angle);
    set(element, { class: ["ukiyo-card ukiyo-draft", draft.resting && "resting"] });
    if (!kept) fill(this.#draft, element);
  }

  /** @param {Moment} moment */
  #drawMarks({ frame: { view, guide, advice }, draft, effect, inspected }) {
    const held = view.holding.filter(({ card }) => guide.watched.includes(card) && !effect.breaks.includes(card));
    const last = view.placed.at(-1);
    const advised = readMove(advice?.moves[0] ?? "");
    const ghost =
      advised &&
      advised.move !== draft.placement?.move &&
      set(lay(card(view.pack.cards[advised.card - 1].face), this.#shown(advised)), { class: "ukiyo-ghost" });
    // A lesson talks about what is to be covered, so its card waits underneath.
    const beneath = advice?.kind === "lesson";
    fill(this.#target, beneath && ghost);
    const winning = view.result && inspected === null ? held.flatMap(({ cells }) => cells) : [];
    fill(
      this.#under,
      guide.room && winning.length > 0 && set(veil(winning, guide.room), { class: "ukiyo-veil final" }),
      inspected === null && lights(held),
      last && lastMove(last),
      !beneath && ghost,
    );
    if (guide.room && inspected !== null) {
      const cells = view.holding.find(({ card }) => card === inspected)?.cells;
      const progress = cells ? { helping: cells, spoiling: [], wanted: [] } : guide.progress[inspected];
      fill(this.#over, nearestWay(progress, guide.room), cells && lights([{ card: inspected, cells }]));
    } else {
      const tag = advice && advised && adviceFrame(this.#shown(advised), ADVICE[advice.kind]);
      fill(this.#over, guide.room && lights(effect.completes), tag);
    }
  }
}

/** @param {string[]} rows */
function card(rows) {
  const shadow = svg("rect", { ...frameOf([-1.5, -1, 3, 2]), class: "ukiyo-shadow" });
  return svg("g", { class: "ukiyo-card" }, svg("g", {}, shadow, face(rows)));
}

/**
 * @param {SVGElement} element
 * @param {Placement} placement
 * @param {number} [angle]
 */
function lay(element, placement, angle = placement.turn) {
  const { x, y } = centreOf(placement);
  return set(element, {
    "data-card": placement.card,
    "data-box": boxOf(placement).join(" "),
    "data-turn": placement.turn,
    style: { transform: `translate(${x * CELL}px, ${y * CELL}px)`, "--angle": `${angle}deg` },
  });
}

/** @param {Box} room */
function roomCells(room) {
  const [left, top, width, height] = room;
  const cells = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [left + (index % width), top + Math.floor(index / width)];
    return svg("rect", { ...frameOf([x, y, 1, 1], -4), "data-cell": `${x},${y}` });
  });
  const fixed = width === 6 && height === 6;
  return [svg("rect", { ...frameOf(room, 12), class: ["mat", fixed && "fixed"] }), ...cells];
}

/** The open water of an empty table, on which the first card floats. */
function openWater() {
  const mat = frameOf(EMPTY, 12);
  return [
    svg("rect", { ...mat, class: "mat" }),
    svg("rect", { ...mat, class: "waves" }),
    svg("rect", { ...frameOf([0, 0, 3, 2]), class: "first" }),
  ];
}

/** @param {Box} sight How many cells lie across the picture. */
function span([, , width, height]) {
  return Math.max(width, height) + 2 * MARGIN;
}
