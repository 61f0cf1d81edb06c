/** Keyboard shortcuts. They work wherever the focus is, except in a text field or while a dialog is open. */

const TEXT_FIELD = "input:not([type=checkbox], [type=radio], [type=range]), textarea, select";

/**
 * The key's name, such as "Escape", or its lower-case letter whatever the state of Shift and Caps Lock.
 * A letter of another script gives the Latin letter in the same place on the keyboard, so "к" gives "r".
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  if (/^[A-Z][A-Za-z\d]+$/.test(key)) return key;
  const position = /^Key([A-Z])$/.exec(code)?.[1];
  return (position && /[^ -~]/.test(key) ? position : key).toLowerCase();
}

/** @type {Node | null} What was last pressed with a pointer, unless Tab has been used since. */
let pointedAt = null;
addEventListener(
  "pointerdown",
  ({ target }) => {
    // A dialog gives the focus back to the button that opened it.
    if (target instanceof Element && !target.closest("dialog, .tap-shield")) pointedAt = target;
  },
  { capture: true },
);
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") pointedAt = null;
});

/** Whether Enter and Space may be shortcuts: no control has the focus, or one has it only because it was clicked. */
export function enterIsFree() {
  const control = document.activeElement?.closest("button, a, input, summary, [role=button]");
  return !control || control.contains(pointedAt);
}

/**
 * @param {(key: string, event: KeyboardEvent) => unknown} handle Returns true if it used the key.
 * @param {AbortSignal} signal
 */
export function onShortcut(handle, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]") || document.activeElement?.matches(TEXT_FIELD)) return;
    if (handle(keyOf(event), event) === true) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}
