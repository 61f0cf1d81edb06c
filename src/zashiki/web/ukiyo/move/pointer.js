/** Mouse, pen and touch. These only ever move the draft: nothing here plays a move. */

import { html, set } from "../../shell/dom.js";
import { centreOf } from "./placement.js";

/** @import {Draft} from "./draft.js" */
/** @import {Tableau} from "../tableau/tableau.js" */
/** @import {Actions} from "../board.js" */

/** Pixels that a press may wander and still be a tap. */
const SLOP = 7;
/** Pixels by which a card dragged from the hand rides above a finger, which would hide it. */
const FINGER = 44;
/** Milliseconds between turns by the wheel, since a trackpad sends a stream of events for one flick. */
const WHEEL_PAUSE = 220;

/**
 * Follows one press to its end.
 * @param {HTMLElement} captor An element that outlives the press.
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
    } else if (dragged || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP) {
      if (!dragged && captor.isConnected) captor.setPointerCapture(press.pointerId);
      dragged = true;
      drag(event);
    }
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    window.addEventListener(type, listener, { signal: pressed.signal });
  }
}

/**
 * On the table, a card follows the mouse until it is put down. It can then be dragged, and a tap on it turns it.
 * @param {Tableau} tableau
 * @param {Draft} draft
 * @param {Actions} actions
 */
export function pointAtTable(tableau, draft, actions) {
  let wheeled = -Infinity;

  /** @param {PointerEvent} press */
  function onpointerdown(press) {
    const start = tableau.pointAt(press);
    if (press.button !== 0 || !press.isPrimary || !start || !actions.ready()) return;
    const placement = draft.placement;
    const grabbed = draft.resting && placement && tableau.covers(placement, start);
    const centre = grabbed ? centreOf(placement) : start;
    if (!grabbed) actions.adjust(() => draft.putDown(start));
    track(tableau.surface, press, {
      drag(event) {
        const point = tableau.pointAt(event);
        if (!point) return;
        actions.glide(() => draft.putDown({ x: centre.x + point.x - start.x, y: centre.y + point.y - start.y }));
      },
      end: (dragged) => grabbed && !dragged && actions.turn(1),
    });
  }

  set(tableau.surface, {
    onpointerdown,
    /** @param {PointerEvent} event */
    onpointermove(event) {
      const point = event.pointerType === "mouse" && !draft.resting && tableau.pointAt(event);
      if (point) actions.glide(() => draft.hover(point));
    },
    onpointerleave: () => draft.resting || actions.glide(() => draft.lift()),
    /** @param {PointerEvent} event */
    oncontextmenu(event) {
      if (!draft.placement) return;
      event.preventDefault();
      if (event.pointerType !== "touch") actions.turn(1);
    },
    /** @param {WheelEvent} event */
    onwheel(event) {
      if (!draft.placement || event.ctrlKey || !event.deltaY) return;
      event.preventDefault();
      if (event.timeStamp - wheeled < WHEEL_PAUSE) return;
      wheeled = event.timeStamp;
      actions.turn(event.deltaY > 0 ? 1 : -1);
    },
  });
}

/**
 * A card dragged from the hand rides with the pointer, and snaps to the table once it is over it.
 * @param {HTMLElement} root
 * @param {Tableau} tableau
 * @param {Draft} draft
 * @param {Actions} actions
 */
export function dragFromHand(root, tableau, draft, actions) {
  root.addEventListener("pointerdown", (press) => {
    const source = press.target instanceof Element && press.target.closest("[data-pick]");
    const card = source && Number(source.getAttribute("data-pick"));
    if (!card || press.button !== 0 || !press.isPrimary || !draft.cards.includes(card)) return;
    const carried = html("div", { class: "ukiyo-carried" }, source.querySelector("svg")?.cloneNode(true));
    track(root, press, {
      drag({ clientX, clientY: touched, pointerType }) {
        const clientY = pointerType === "touch" ? touched - FINGER : touched;
        const point = tableau.pointAt({ clientX, clientY });
        actions.glide(() => {
          draft.pick(card);
          if (point) draft.putDown(point);
          else draft.lift();
        });
        const origin = root.getBoundingClientRect();
        set(carried, {
          hidden: point !== null,
          style: { left: `${clientX - origin.x}px`, top: `${clientY - origin.y}px` },
        });
        if (!carried.isConnected) root.append(carried);
      },
      end: () => carried.remove(),
    });
  });
}
