/** The bar, the column and the small parts that most screens share. */

import { icon } from "./art.js";
import { button, html } from "./dom.js";
import { NAME_LENGTH } from "./names.js";

/** @typedef {import("./dom.js").Child} Child */

/** @param {string} [title] */
export function setTitle(title) {
  document.title = title ? `${title} · Zashiki` : "Zashiki";
}

/**
 * A button in a bar, whose label gives way to its icon on a narrow screen.
 * @param {string} symbol
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function tool(symbol, label, onclick, attributes = {}) {
  return button([icon(`shell-${symbol}`), html("span", {}, label)], onclick, {
    title: label,
    "data-key": label,
    ...attributes,
    class: ["quiet tool", attributes.class],
  });
}

/**
 * A link that looks like a tool.
 * @param {string} symbol
 * @param {string} label
 * @param {string} href
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function toolLink(symbol, label, href, attributes = {}) {
  const link = { class: "button quiet tool", href, title: label, ...attributes };
  return html("a", link, icon(`shell-${symbol}`), html("span", {}, label));
}

export const homeLink = () =>
  toolLink("back", "Zashiki", "/", { class: "button quiet tool home", title: "Start page" });

/**
 * A whole screen: a bar, a heading and a scrolling column.
 * @param {string} title
 * @param {...Child} content
 */
export function column(title, ...content) {
  setTitle(title);
  return [
    html("header", { class: "bar" }, homeLink()),
    html("main", { class: "column stack" }, html("h1", {}, title), ...content),
  ];
}

/**
 * @param {import("./contract.js").Game} game
 * @param {"cover" | "thumb"} [size]
 */
export const cover = (game, size = "cover") => html("div", { class: size, "aria-hidden": true }, game.cover());

/**
 * An icon of a person or a bot, in the seat's colour.
 * @param {number} seat
 * @param {string | null} bot
 */
export function seatMark(seat, bot) {
  const style = { "--seat": `var(--seat-${seat})` };
  return html("span", { class: "seat-mark", style }, icon(bot ? "shell-bot" : "shell-person"));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(name: string) => unknown} change Called as it is typed.
 * @param {import("./dom.js").Attributes} attributes
 */
export function nameField(label, value, change, attributes) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target.value);
  const field = { class: "field", maxlength: NAME_LENGTH, autocomplete: "off", placeholder: label };
  return html("input", { ...field, value, oninput, "aria-label": label, ...attributes });
}

/**
 * One choice among a few, as a row of joined buttons.
 * @template T
 * @param {string} legend
 * @param {{value: T, label: string}[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function segments(legend, choices, chosen, choose) {
  const labels = choices.map(({ value, label }) => {
    const radio = { type: "radio", name: legend, checked: value === chosen, onchange: () => choose(value) };
    return html("label", { "data-key": label }, html("input", radio), label);
  });
  const caption = html("legend", { class: "caption" }, legend);
  return html("fieldset", { class: "segments", "data-key": legend }, caption, html("div", {}, labels));
}
