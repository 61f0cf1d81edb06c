/** Sprites. `art/<name>.svg` holds static symbols whose ids start with `<name>-`. */

import { loadOnce } from "./api.js";
import { html, svg } from "./dom.js";
import { asset } from "./host.js";

/** Puts a sprite's symbols in the document, where the theme's variables, gradients and patterns all reach them. */
export const loadArt = loadOnce(async (name) => {
  const response = await fetch(asset(`art/${name}.svg`));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const sprite = new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
  // Symbols need not be displayed to be used, as gradients and patterns must be. Hidden, they are never restyled.
  sprite.append(svg("g", { display: "none" }, ...sprite.querySelectorAll("symbol")));
  document.body.append(html("div", { class: "sprite", "aria-hidden": true }, sprite));
});

/**
 * A symbol, for use inside an SVG.
 * @param {string} id
 * @param {import("./dom.js").Attributes} [attributes] Such as x, y, width and height.
 */
export function use(id, attributes = {}) {
  return svg("use", { href: `#${id}`, ...attributes });
}

/** @type {Map<string, string>} By symbol id. */
const dataUrls = new Map();

/**
 * A symbol as a single image, which is cheaper than `use` when it is drawn by the hundred. The symbol must use no theme
 * colours, and no part of the sprite but simple symbols.
 * @param {string} id
 * @param {import("./dom.js").Attributes} attributes
 */
export function image(id, attributes) {
  if (!dataUrls.has(id)) {
    const parts = [...document.querySelectorAll(`#${id} use`)].map((part) => `symbol${part.getAttribute("href")}`);
    const symbols = [...document.querySelectorAll([`#${id}`, ...parts].join())].map((each) => each.cloneNode(true));
    const picture = new XMLSerializer().serializeToString(svg("svg", { viewBox: "0 0 1 1" }, symbols, use(id)));
    dataUrls.set(id, `data:image/svg+xml,${encodeURIComponent(picture)}`);
  }
  return svg("image", { href: dataUrls.get(id), ...attributes });
}

/**
 * A symbol the size of a letter, for use in HTML. Without a label, screen readers skip it.
 * @param {string} id
 * @param {string} [label]
 */
export function icon(id, label) {
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg("svg", { class: "icon", ...role }, use(id));
}
