/**
 * A double tap does one thing. The first tap often puts another control under the finger, so for a moment afterwards
 * an invisible shield covers that spot and absorbs the second. Keys, and taps anywhere else, are not held up.
 * It covers buttons, links and anything marked `data-control`.
 * A control that is meant to be tapped in quick succession opts out with `data-repeat`, on it or on an ancestor.
 */

import { html } from "../dom.js";
import { topLayer } from "../notices.js";

export const DOUBLE_TAP_MS = 400;
/** How far, in pixels, the second tap of a pair may land from the first. */
const REACH = 30;

/** @type {HTMLElement | undefined} */
let shield;
let timer = 0;

function removeShield() {
  shield?.remove();
  shield = undefined;
}

/** Puts the shield above all else. */
export function raiseShield() {
  if (!shield) return;
  topLayer().append(shield);
  shield.showPopover();
}

/** @type {(tap: number, start: number, end: number) => number[]} Where the shield starts and ends on one axis. */
function span(tap, start, end) {
  return [Math.min(tap - 2, Math.max(start, tap - REACH)), Math.max(tap + 2, Math.min(end, tap + REACH))];
}

/** @param {MouseEvent} click */
function shieldTap({ target, detail, clientX: x, clientY: y }) {
  const control = target instanceof Element && target.closest("button, a, [role=button], [data-control]");
  const byKeyboard = detail === 0;
  if (!control || byKeyboard || control.closest("[data-repeat]")) return;
  // It stays within the control, so that a quick tap on a neighbour counts.
  const box = control.getBoundingClientRect();
  const [left, right] = span(x, box.left, box.right);
  const [top, bottom] = span(y, box.top, box.bottom);
  removeShield();
  shield = html("div", {
    class: "tap-shield",
    popover: "manual",
    style: { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` },
    // The focus stays where the first tap put it.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });
  raiseShield();
  clearTimeout(timer);
  timer = setTimeout(removeShield, DOUBLE_TAP_MS);
}

addEventListener("click", shieldTap, { capture: true });
