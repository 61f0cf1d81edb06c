/** The species, what each seat starts with, and how the table is laid for each number of players. */

import { group, input, number, removeButton, row, select } from "../../editor/fields.js";
import { remarkList } from "../../editor/remarks.js";
import { html } from "../../shell/dom.js";
import { plural } from "../../shell/words.js";
import { crestIcon, species, treeIcon } from "../pieces/species.js";
import { holding, LETTERS, legendOf, removable, rewardForm, speciesChoices, token } from "./goods.js";

/** @import {Section} from "../../editor/contract.js" */
/** @import {Ref} from "../../editor/ref.js" */
/** @import {Child} from "../../shell/dom.js" */

const MOST_SPECIES = 12;

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export function panel(title, ...content) {
  const header = html("header", {}, html("h2", {}, title));
  return html("section", { class: "item-form panel", "aria-label": title }, header, content);
}

/** @type {(...panels: Child[]) => HTMLElement} Side by side, where there is room. */
export const sides = (...panels) => html("div", { class: "ringyo-sides" }, panels);

/** @type {Section} */
export const speciesSection = {
  title: "Species",
  keys: ["species", "lands"],
  about: "The kinds of tree, and the bonus land tiles. Sugi, hinoki, matsu and keyaki have pictures of their own.",
  draw: (pack) => sides(speciesPanel(pack.at("species")), landsPanel(pack.at("lands"))),
};

/** @param {Ref} all */
function speciesPanel(all) {
  const letters = Object.keys(all.value);
  const lines = letters.map((letter) => {
    const name = all.at(letter);
    return html(
      "div",
      { class: "ringyo-species", "data-key": letter },
      html("span", { class: "picture" }, treeIcon(legendOf(all), `${letter}4`)),
      html("b", {}, letter),
      input(name, String, { "aria-label": `Name of species ${letter}`, maxlength: 120 }),
      letters.length > 1 && removeButton(`Remove species ${letter}`, () => name.set(undefined)),
    );
  });
  const free = LETTERS.filter((letter) => !letters.includes(letter)).map((value) => ({ value, label: value }));
  const adding = {
    key: "new species",
    value: "",
    set: (/** @type {string} */ letter) => all.at(letter).set("tree", all.at(letter).key),
  };
  const add =
    letters.length < MOST_SPECIES &&
    select(adding, "Add a species", [{ value: "", label: "Choose its letter" }, ...free]);
  return panel("Species", lines, add, remarkList(all));
}

/** @param {Ref} lands */
function landsPanel(lands) {
  const legend = legendOf(lands);
  const held = lands.items.map(({ value }, index) => {
    const kind = species(legend, value);
    return removable(lands, index, `${kind.name} land`, [crestIcon(kind), kind.name]);
  });
  const adders = speciesChoices(lands).map(({ value, label, picture }) =>
    token(`land ${value}`, `Add ${label} land`, () => lands.push(value), [picture, html("small", {}, label)]),
  );
  return panel(
    "Bonus lands",
    group("Each seat’s pile", holding(held, "None.")),
    group("Add a tile", html("div", { class: "adders", "data-repeat": true }, adders)),
    remarkList(lands),
  );
}

/** @type {Section} */
export const start = {
  title: "Start",
  keys: ["start"],
  about: "What each seat gains before round 1.",
  draw: (pack) => sides(panel("Each seat’s start", rewardForm(pack.at("start")), remarkList(pack.at("start")))),
};

/** @type {Section} */
export const players = {
  title: "Players",
  keys: ["players"],
  about: "How the table is laid for each number of players. Leave a number empty to follow the rulebook.",
  draw: (pack) => sides([1, 2, 3, 4].map((count) => playerCountPanel(pack.at("players", `${count}`), count))),
};

/** @type {(ref: Ref, count: number) => HTMLElement} */
function playerCountPanel(ref, count) {
  const usual = "usual";
  return panel(
    count === 1 ? "Solo" : plural(count, "player"),
    row(
      count > 1 && number(ref.at("gifts"), "Gifts on offer", { least: count, most: 12, usual }),
      count > 1 && number(ref.at("demands"), "Demand tiles", { least: 1, most: 15, usual }),
      number(ref.at("spots"), "Spots in play", { least: 1, most: 12, usual }),
    ),
    remarkList(ref),
  );
}
