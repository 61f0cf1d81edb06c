/** Lists of cards that change little from frame to frame. Drawing all their symbols afresh would make a move lag. */

/**
 * Gives `parent` one child for each item, making only those that it does not have already.
 * @template T
 * @param {Element} parent
 * @param {T[]} items Each different, as JSON.
 * @param {(item: T) => Element} make
 */
export function arrange(parent, items, make) {
  const keys = items.map((item) => JSON.stringify(item));
  for (const child of [...parent.children]) {
    if (!keys.includes(child.getAttribute("data-item") ?? "")) child.remove();
  }
  keys.forEach((key, index) => {
    const present = parent.children.item(index);
    if (present?.getAttribute("data-item") === key) return;
    const child = make(items[index]);
    child.setAttribute("data-item", key);
    parent.insertBefore(child, present);
  });
  while (parent.children.length > keys.length) parent.lastElementChild?.remove();
}
