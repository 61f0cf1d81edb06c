/**
 * Redrawing in place. Rivals' moves bring frames at any moment; replacing elements then would lose a click that is
 * half made, the focus and the scroll position, and would restart animations.
 */

/**
 * Makes `old` look like `next`, keeping every element that has the same tag and `data-key`.
 * @param {Element} old
 * @param {Element} next
 */
export function patch(old, next) {
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const wanted = [...next.childNodes];
  wanted.forEach((node, index) => {
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (present.isEqualNode(node)) return;
    else if (present instanceof Element && node instanceof Element && alike(present, node)) patch(present, node);
    else present.replaceWith(node);
  });
  while (old.childNodes.length > wanted.length) old.lastChild?.remove();
}

/** @type {(one: Element, other: Element) => boolean} */
const alike = (one, other) =>
  one.tagName === other.tagName && one.getAttribute("data-key") === other.getAttribute("data-key");
