/** The bar and column that most screens share. */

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
 */
export function tool(symbol, label, onclick) {
  return button([icon(`shell-${symbol}`), html("span", {}, label)], onclick, { class: "quiet tool", title: label });
}

export function homeLink() {
  const name = html("span", {}, "Zashiki");
  return html("a", { class: "button quiet tool home", href: "/", title: "Start page" }, icon("shell-back"), name);
}

/**
 * A whole screen: a bar, a heading and a scrolling column.
 * @param {string} title
 * @param {...Child} content
 */
export function column(title, ...content) {
  setTitle(title);
  return [
    html("header", { class: "bar" }, homeLink()),
    html("main", { class: "column" }, html("h1", {}, title), ...content),
  ];
}

/**
 * @param {string} label
 * @param {string} value
 */
export function nameField(label, value) {
  return html("input", { class: "field", value, maxlength: NAME_LENGTH, autocomplete: "off", "aria-label": label });
}

let groups = 0;

/**
 * One choice among a few, as a row of joined buttons.
 * @template T
 * @param {string} legend
 * @param {{value: T, label: string}[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function segments(legend, choices, chosen, choose) {
  const name = `segments-${++groups}`;
  const labels = choices.map(({ value, label }) => {
    const state = { name, checked: value === chosen, "data-key": `${legend}/${label}` };
    return html("label", {}, html("input", { type: "radio", ...state, onchange: () => choose(value) }), label);
  });
  return html("fieldset", { class: "segments" }, html("legend", { class: "caption" }, legend), html("div", {}, labels));
}
