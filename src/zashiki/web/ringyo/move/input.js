/** Turns clicks and keys into presses of a control, known by its `data-key`. A swipe is no click, so it moves nothing. */

import { followArrow } from "../../shell/arrows.js";

/** @typedef {{keyboard: boolean, inMoveBar: boolean}} Press */

const CONTROLS = "button[data-key], [role=button], .sky";
/** Where the focus goes when its control has gone: to what must be chosen next, or else to anything. */
const NEXT = [".ringyo-picks .ready", "[data-phase=demands] .tile.ready", "[data-phase=demands] [data-key=done]"];
const ANYWHERE = [".area.invited", ".area[tabindex='0']", ".ringyo-move-bar button"];

/** @type {Record<string, string>} The control that each key presses. */
export const SHORTCUTS = {
  p: "pane province",
  b: "pane build",
  f: "pane forestry",
  d: "pane demands",
  g: "pane favors",
  w: "pane weather",
  s: "specials",
  u: "undo move",
  r: "redo",
  e: "done",
  Escape: "cancel",
};

/**
 * @param {HTMLElement} root
 * @param {(key: string, how: Press) => void} press
 */
export function listen(root, press) {
  /** @type {(event: Event, keyboard: boolean) => void} */
  const pressTarget = ({ target }, keyboard) => {
    const control = target instanceof Element ? target.closest(CONTROLS) : null;
    const key = control?.getAttribute("data-key");
    if (key) press(key, { keyboard, inMoveBar: Boolean(control?.closest(".ringyo-move-bar")) });
  };
  root.addEventListener("click", (event) => pressTarget(event, event.detail === 0));
  root.addEventListener("keydown", (event) => {
    const activates = event.key === "Enter" || event.key === " ";
    if (activates && event.repeat) {
      // A held key would go on to confirm what it had only chosen.
      event.preventDefault();
    } else if (activates && event.target instanceof SVGElement) {
      event.preventDefault();
      pressTarget(event, true);
    } else {
      followArrow(event);
    }
  });
}

/**
 * Moves the focus to the first of these controls that is on screen, or else to what is needed next.
 * @param {HTMLElement} root
 * @param {...(string | null)} keys
 */
export function focusOn(root, ...keys) {
  const wanted = keys.flatMap((key) => (key ? `:is(button, [role=button])[data-key="${CSS.escape(key)}"]` : []));
  const candidates = [...wanted, ...NEXT, ...ANYWHERE].flatMap((selector) => [...root.querySelectorAll(selector)]);
  /** @type {HTMLElement | undefined} */ (candidates.find((control) => control.checkVisibility()))?.focus();
}

/**
 * @param {HTMLElement} root
 * @param {string} pane
 */
export function focusPane(root, pane) {
  const control = root.querySelector(`.ringyo-${pane} .ready`) ?? root.querySelector(`.ringyo-${pane} .ringyo-card`);
  focusOn(root, control?.getAttribute("data-key") ?? null);
}
