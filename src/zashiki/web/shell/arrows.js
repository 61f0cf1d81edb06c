/** Arrow keys move the focus within a group marked `data-arrows`, to whichever control lies that way on screen. */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event */
export function followArrow(event) {
  const direction = DIRECTIONS[event.key];
  const from = event.target;
  if (!direction || !(from instanceof Element)) return;
  const group = from.closest("[data-arrows]");
  if (!group) return;
  event.preventDefault();
  event.stopPropagation();
  const start = centre(from);
  const ahead = [...group.querySelectorAll("button, [role=button]")].flatMap((control) => {
    const [x, y] = centre(control).map((value, axis) => value - start[axis]);
    const forward = x * direction[0] + y * direction[1];
    const aside = Math.abs(x * direction[1] + y * direction[0]);
    return forward > 4 ? [{ control, distance: forward + 2 * aside }] : [];
  });
  const nearest = ahead.sort((one, other) => one.distance - other.distance)[0]?.control;
  /** @type {HTMLElement | undefined} */ (nearest)?.focus();
}

/** @param {Element} control If it has a `.ground`, only that is measured, since a tall tree would shift the centre. */
function centre(control) {
  const box = (control.querySelector(".ground") ?? control).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}
