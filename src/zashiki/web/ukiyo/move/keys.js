/** The keyboard. */

/** @import {UkiyoBoard} from "../board.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Listens on the whole page, since a mouse player who presses R has focused nothing.
 * @param {UkiyoBoard} board
 * @returns {() => void} Stops listening.
 */
export function listenToKeys(board) {
  const { root } = board;
  /** @param {KeyboardEvent} event */
  function listener(event) {
    const { target } = event;
    const ours = target instanceof Node && (root.contains(target) || target.contains(root));
    if (!ours || event.ctrlKey || event.metaKey || event.altKey || !board.frame?.playable) return;
    const act = actionFor(event, target.contains(root.querySelector(".ukiyo-tableau")));
    if (!act) return;
    event.preventDefault();
    act();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} free No button has the focus, so Enter and Space are ours.
   */
  function actionFor({ key, shiftKey, repeat }, free) {
    if (key in ARROWS) return () => board.nudge(...ARROWS[key]);
    if (key === "r" || key === "R") return () => board.turn(shiftKey ? -1 : 1);
    if (key === "c" || key === "C") return () => board.pickNext(shiftKey ? -1 : 1);
    if (key === "Escape") return () => board.takeBack();
    // A held key must not place one card after another.
    if (free && (key === "Enter" || key === " ")) return () => repeat || board.place();
    return null;
  }

  document.addEventListener("keydown", listener);
  return () => document.removeEventListener("keydown", listener);
}
