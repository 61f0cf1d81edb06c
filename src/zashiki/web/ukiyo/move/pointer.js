/** Mouse, pen and touch. These only ever move the draft: nothing here plays a move. */

import { html } from "../../shell/dom.js";
import { preventFling } from "../../shell/table/motion.js";
import { DOUBLE_TAP_MS } from "../../shell/widgets/double-tap.js";
import { drawnAt, pointAt } from "../tableau/geometry.js";
import { boxOf, centreOf, contains } from "./placement.js";

/** @import {UkiyoBoard} from "../board.js" */

/** Pixels that a press may move and still be a tap. */
const TAP_TOLERANCE = 7;
/** Pixels by which a card dragged from the hand is drawn above a finger, which would hide it. */
const FINGER_OFFSET = 44;
/** Milliseconds between turns by the wheel, since a trackpad sends a stream of events for one flick. */
const WHEEL_PAUSE = 220;

/**
 * Follows one press to its end.
 * @param {HTMLElement} captor Captures the pointer, so it must stay on the page until the press ends.
 * @param {PointerEvent} press
 * @param {{drag: (event: PointerEvent) => void, end: (dragged: boolean) => void}} handlers
 */
function track(captor, press, { drag, end }) {
  const pressed = new AbortController();
  let dragged = false;
  /** @param {PointerEvent} event */
  const listener = (event) => {
    if (event.pointerId !== press.pointerId) return;
    if (event.type !== "pointermove") {
      pressed.abort();
      end(dragged || event.type === "pointercancel");
    } else if (dragged || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_TOLERANCE) {
      if (!dragged && captor.isConnected) captor.setPointerCapture(press.pointerId);
      dragged = true;
      drag(event);
    }
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    window.addEventListener(type, listener, { signal: pressed.signal });
  }
  captor.addEventListener("touchmove", (event) => dragged && preventFling(event), { signal: pressed.signal });
}

/**
 * Lets cards be dragged from the hand, and returns the tableau's listeners. There a card follows the mouse until it is
 * put down. It can then be dragged, and a tap on it turns it.
 * @param {UkiyoBoard} board
 */
export function followPointer(board) {
  const { draft, root } = board;
  let lastWheelTurn = -Infinity;
  let lastPutDown = -Infinity;
  root.addEventListener("pointerdown", (press) => dragFromHand(board, press));
  return {
    /** @param {PointerEvent} press */
    onpointerdown(press) {
      const start = pointAt(board, press);
      if (press.button !== 0 || !press.isPrimary || !start || !board.requireCard()) return;
      const { placement } = draft;
      const grabbed = draft.resting && placement && contains(boxOf(drawnAt(placement, board.frame.guide.room)), start);
      const centre = grabbed ? centreOf(placement) : start;
      if (!grabbed) {
        lastPutDown = press.timeStamp;
        board.adjust(() => draft.putDown(start));
      }
      track(root, press, {
        drag(event) {
          const point = pointAt(board, event);
          if (!point) return;
          board.preview(() => draft.putDown({ x: centre.x + point.x - start.x, y: centre.y + point.y - start.y }));
        },
        // A double tap only puts the card down.
        end: (dragged) => !dragged && press.timeStamp - lastPutDown > DOUBLE_TAP_MS && board.turn(1),
      });
    },
    /** @param {PointerEvent} event */
    onpointermove(event) {
      const point = event.pointerType === "mouse" && !draft.resting && pointAt(board, event);
      if (point) board.preview(() => draft.hover(point));
    },
    onpointerleave: () => draft.resting || board.preview(() => draft.lift()),
    /** @param {PointerEvent} event */
    oncontextmenu(event) {
      if (!draft.placement) return;
      event.preventDefault();
      if (event.pointerType !== "touch") board.turn(1);
    },
    /** @param {WheelEvent} event */
    onwheel(event) {
      if (!draft.placement || event.ctrlKey || !event.deltaY) return;
      event.preventDefault();
      if (event.timeStamp - lastWheelTurn < WHEEL_PAUSE) return;
      lastWheelTurn = event.timeStamp;
      board.turn(event.deltaY > 0 ? 1 : -1);
    },
  };
}

/**
 * A card dragged from the hand follows the pointer, and snaps to the table once it is over it.
 * @param {UkiyoBoard} board
 * @param {PointerEvent} press
 */
function dragFromHand(board, press) {
  const { draft, root } = board;
  const source = press.target instanceof Element && press.target.closest("[data-pick]");
  const card = source && Number(source.getAttribute("data-pick"));
  if (!card || press.button !== 0 || !press.isPrimary || !draft.cards.includes(card)) return;
  const carried = html("div", { class: "ukiyo-carried" }, source.querySelector("svg")?.cloneNode(true));
  track(root, press, {
    drag({ clientX, clientY: touched, pointerType }) {
      const clientY = pointerType === "touch" ? touched - FINGER_OFFSET : touched;
      const point = pointAt(board, { clientX, clientY });
      board.preview(() => {
        draft.pick(card);
        if (point) draft.putDown(point);
        else draft.lift();
      });
      const origin = root.getBoundingClientRect();
      Object.assign(carried.style, { left: `${clientX - origin.x}px`, top: `${clientY - origin.y}px` });
      if (point) carried.remove();
      else if (!carried.isConnected) root.append(carried);
    },
    end: () => carried.remove(),
  });
}
