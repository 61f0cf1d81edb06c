/** The fields that say what a task is about: its symbols, and its place in the square. */

import { choice, select, toggled } from "../../editor/fields.js";
import { html } from "../../shell/dom.js";
import { anySymbol, symbolChoices } from "./cells.js";

/** @import {Ref} from "../../editor/ref.js" */

const PLACES = Object.entries({
  "": "Anywhere",
  corners: "In the corners",
  edge: "On the edge",
  centre: "In the centre (2×2)",
  inside: "Away from the edge (4×4)",
  diagonals: "On the long diagonals",
  side: "Along one side",
  quarter: "In one quarter (3×3)",
}).map(([value, label]) => ({ value, label }));
const TALLIES = [
  { value: "one", label: "A symbol" },
  { value: "sum", label: "A sum" },
  { value: "filled", label: "Filled cells" },
  { value: "hole", label: "Holes" },
];

/** @type {(ref: Ref, label?: string, any?: string) => HTMLElement} `any` says what "any" means in this field. */
export function symbolChoice(ref, label = "Symbol", any = anySymbol().label) {
  return choice(ref, label, [...symbolChoices(), { ...anySymbol(), label: any }], "bare");
}

/** @type {(ref: Ref, label: string, any?: string) => HTMLElement} A symbol, a sum of symbols, filled cells or holes. */
export function countedChoice(ref, label, any) {
  const { value } = ref;
  const tally = Array.isArray(value) ? "sum" : value === "filled" || value === "hole" ? value : "one";
  const first = symbolChoices().find((each) => [value].flat().includes(each.value))?.value ?? "crane";
  /** @type {Record<string, unknown>} */
  const fresh = { one: first, sum: [first, first === "acorn" ? "crane" : "acorn"].sort() };
  const set = (/** @type {string} */ chosen) => ref.set(fresh[chosen] ?? chosen);
  return html(
    "div",
    { class: "row", role: "group", "aria-label": label },
    select({ key: `${ref.key} tally`, value: tally, set }, label, TALLIES),
    tally === "one" && symbolChoice(ref, "Symbol", any),
    tally === "sum" && sumChoice(ref),
  );
}

/** @param {Ref} ref */
function sumChoice(ref) {
  const labels = symbolChoices().map(({ value, label, picture }) => {
    const state = { checked: ref.value.includes(value), "data-key": `${ref.key}+${value}` };
    const box = html("input", { type: "checkbox", ...state, onchange: () => ref.set(toggled(ref.value, value)) });
    return html("label", { title: label }, box, picture, html("span", { class: "visually-hidden" }, label));
  });
  const legend = html("legend", { class: "caption" }, "Symbols to add up");
  return html("fieldset", { class: "group swatches bare" }, legend, html("div", {}, labels));
}

/** @param {Ref} ref */
export function placeChoice(ref) {
  const set = (/** @type {string} */ place) => ref.set(place || undefined);
  return select({ key: ref.key, value: ref.value ?? "", set }, "Where", PLACES);
}

/** @param {Ref} ref */
export function nextPlace(ref) {
  const index = PLACES.findIndex(({ value }) => value === (ref.value ?? ""));
  ref.set(PLACES[(index + 1) % PLACES.length].value || undefined);
}
