/**
 * The one way to update the page: build what the state should look like with `html` and `svg`, and give it to `render`.
 * A string child always becomes a text node, so users' text stays text.
 *
 * `render` keeps the elements that are on the page and discards their new twins. So never hold on to an element that
 * was given to it: a listener finds its own element as `event.currentTarget`.
 */

import { urlOf } from "./host.js";

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {Child[]} Children
 */

/**
 * Attributes by name. `onclick` and the like take listeners, `style` takes an object (custom properties too) and
 * `class` may be a list with gaps. Null and undefined leave an attribute out, and so does false, except for `aria-*`.
 * Three attributes guide `render`: `data-key` identifies an element among its siblings, and `data-region` marks one whose
 * attributes and children are drawn by a `render` of their own, such as a board. `data-plain` marks one that holds no
 * listeners or fields, so that any part of it whose markup is unchanged can be skipped.
 * @typedef {Record<string, any>} Attributes
 */

/** @type {WeakMap<EventTarget, Record<string, EventListener>>} Each element's current listeners, by event type. */
const listeners = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  // Without a tabindex, Safari does not focus a clicked control, so the keys that follow would go astray.
  if (tag === "button" || tag === "input") element.tabIndex = 0;
  return append(setAttributes(element, attributes), children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return append(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

/** @type {WeakMap<Element, () => Child>} */
const drawings = new WeakMap();

/**
 * An SVG group whose content follows from `key` alone. `render` calls `draw` only when the group is new to the page,
 * which saves rebuilding a detailed drawing that is already there.
 * @param {string} key
 * @param {() => Child} draw
 */
export function drawnOnce(key, draw) {
  const group = svg("g", { "data-region": key });
  drawings.set(group, draw);
  return group;
}

/**
 * @template {ParentNode} P
 * @param {P} parent
 * @param {Child[]} children
 */
function append(parent, children) {
  for (const child of children) {
    if (Array.isArray(child)) append(parent, child);
    else if (child !== null && child !== undefined && child !== false)
      parent.append(typeof child === "object" ? child : String(child));
  }
  return parent;
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      if (value) listen(element, { ...listeners.get(element), [name.slice(2)]: value });
    } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else if (name === "style") {
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    } else if (name === "href" && value.startsWith("/")) {
      element.setAttribute(name, urlOf(value));
    } else if (Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(" "));
    } else {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
    }
  }
  return element;
}

/**
 * @param {Element} element
 * @param {Record<string, EventListener>} current
 */
function listen(element, current) {
  listeners.set(element, current);
  for (const type of Object.keys(current)) element.addEventListener(type, dispatch);
}

/** @param {Event} event */
function dispatch(event) {
  listeners.get(/** @type {Element} */ (event.currentTarget))?.[event.type]?.(event);
}

/** @type {(() => void)[]} Removing a focused field fires events, whose own renders must wait for this one to end. */
const waiting = [];

/**
 * Makes `parent` show `children`, changing only what differs. Frames arrive at any moment, and replacing elements
 * would lose a half-made click, the focus, the caret and the scroll position, and would restart animations.
 * @template {Element} E
 * @param {E} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const model = append(document.createDocumentFragment(), children);
  waiting.push(() => {
    updateChildren(parent, model);
    for (const group of parent.querySelectorAll("g[data-region]:empty")) append(group, [drawings.get(group)?.()]);
  });
  if (waiting.length > 1) return parent;
  try {
    for (const draw of waiting) draw();
  } finally {
    waiting.length = 0;
  }
  return parent;
}

/** @param {Node} node */
const identity = (node) =>
  node instanceof Element
    ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.getAttribute("data-region") ?? ""}`
    : node.nodeName;

/**
 * @param {Element} parent
 * @param {ParentNode} model
 * @param {boolean} [plain] Whether it is within `data-plain`.
 */
function updateChildren(parent, model, plain = false) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (let node = parent.lastChild; node; node = node.previousSibling) {
    const key = identity(node);
    spare.get(key)?.push(node) ?? spare.set(key, [node]);
  }
  const pairs = [...model.childNodes].map((wanted) => ({ wanted, kept: spare.get(identity(wanted))?.pop() }));
  for (const nodes of spare.values()) for (const node of nodes) node.remove();

  const focused = document.activeElement;
  let next = parent.firstChild;
  for (const { wanted, kept } of pairs) {
    if (kept && !(plain && kept.isEqualNode(wanted))) update(kept, wanted, plain);
    // Moving an element takes its focus away, so its neighbours move round it.
    if (kept && (kept === next || kept.contains(focused))) next = kept.nextSibling;
    else parent.insertBefore(kept ?? wanted, next);
  }
}

/**
 * @param {ChildNode} node
 * @param {ChildNode} model
 * @param {boolean} plain
 */
function update(node, model, plain) {
  if (!(node instanceof Element && model instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  if (model.hasAttribute("data-region")) return;
  const choice = model instanceof HTMLSelectElement ? model.value : null;
  for (const name of node.getAttributeNames()) {
    // A <details> that the player has opened stays open.
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (listeners.has(node) || listeners.has(model)) listen(node, listeners.get(model) ?? {});
  if (node instanceof HTMLInputElement && model instanceof HTMLInputElement) {
    node.checked = model.checked;
    // What is being typed is left alone, and so is a field that is given no value.
    if (model.hasAttribute("value") && node !== document.activeElement) node.value = model.value;
  }
  if (node instanceof HTMLTextAreaElement && node !== document.activeElement) node.value = model.textContent;
  if (node.firstChild || model.firstChild) updateChildren(node, model, plain || model.hasAttribute("data-plain"));
  if (node instanceof HTMLSelectElement && choice !== null) node.value = choice;
}

/** @param {(Node | string)[]} parts Each string becomes a paragraph. */
export const paragraphs = (parts) => parts.map((part) => (typeof part === "string" ? html("p", {}, part) : part));

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes] `class` adds to "button": primary, quiet, small.
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", ...attributes, class: ["button", attributes.class].flat(2), onclick }, label);
}
