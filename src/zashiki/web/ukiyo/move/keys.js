/** The keyboard. */

/** @import {Actions} from "../board.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Listens on the whole page, since a mouse player who presses R has focused nothing.
 * @param {HTMLElement} root
 * @param {HTMLElement} surface The tableau.
 * @param {Actions} actions
 * @returns {() => void} Stops listening.
 */
export function listenToKeys(root, surface, actions) {
  /** @param {KeyboardEvent} event */
  function listener(event) {
    const { target } = event;
    const ours = target instanceof Node && (root.contains(target) || target.contains(root));
    if (!ours || event.ctrlKey || event.metaKey || event.altKey || !actions.playable()) return;
    const act = actionFor(event, target.contains(surface));
    if (!act) return;
    event.preventDefault();
    act();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} free No button has the focus, so Enter and Space are ours.
   */
  function actionFor({ key, shiftKey, repeat }, free) {
    if (key in ARROWS) return () => actions.nudge(...ARROWS[key]);
    if (key === "r" || key === "R") return () => actions.turn(shiftKey ? -1 : 1);
    if (key === "c" || key === "C") return () => actions.nextCard(shiftKey ? -1 : 1);
    if (key === "Escape") return actions.takeBack;
    // A held key must not place one card after another.
    if (free && (key === "Enter" || key === " ")) return () => repeat || actions.place();
    return null;
  }

  document.addEventListener("keydown", listener);
  return () => document.removeEventListener("keydown", listener);
}
