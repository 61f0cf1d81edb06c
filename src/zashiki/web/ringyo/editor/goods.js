/** Forms for species, logs, costs and rewards. */

import { addButton, choice, group, nested, setting, stepper } from "../../editor/fields.js";
import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";
import { ANY_WOOD, crestIcon, logIcon, logName, species } from "../pieces.js";

/** @import {Choice} from "../../editor/fields.js" */
/** @import {Place} from "../../editor/place.js" */
/** @import {Child} from "../../shell/dom.js" */

export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const LENGTHS = [1, 2, 3, 4, 5];
const PAYABLE = ["rice", "military", "research"];
const GAINABLE = [...PAYABLE, "villager", "artisan", "samurai", "upgrade", "favor", "hp"];
/** @type {Record<string, string>} */
const PICTURES = { samurai: "yellow", hp: "honor" };

/**
 * The draft as the boards' drawing code needs it: a species that was removed but is still used goes by its letter.
 * @param {Place} place
 * @returns {import("../types.js").Pack}
 */
export function drawable({ pack }) {
  const letters = new Set([...Object.keys(pack.species), ...LETTERS]);
  return {
    ...pack,
    species: Object.fromEntries([...letters].map((letter) => [letter, pack.species[letter] || letter])),
  };
}

/** @type {(place: Place, ...others: string[]) => Choice[]} */
export function speciesChoices(place, ...others) {
  const pack = drawable(place);
  return [...Object.keys(place.pack.species), ...others].map((letter) => {
    const kind = species(pack, letter);
    return { value: letter, label: capital(kind.name), picture: crestIcon(kind) };
  });
}

/** @type {(key: string, label: string, onclick: () => void, ...content: Child[]) => HTMLElement} */
export function token(key, label, onclick, ...content) {
  return html(
    "button",
    { type: "button", class: "token", "aria-label": label, title: label, "data-key": key, onclick },
    ...content,
  );
}

/** @type {(list: Place, label: (item: string) => string, picture: (item: string) => Child) => HTMLElement[]} */
export function removable(list, label, picture) {
  return list.items.map(({ key, value }, index) => {
    const element = token(key, `Remove ${label(value)}`, () => list.drop(index), picture(value), icon("shell-close"));
    element.classList.add("held");
    return element;
  });
}

/** @type {(goods: Place, label: string, kinds: string[], open?: () => void) => HTMLElement} With `open` it is folded. */
function goodsForm(goods, label, kinds, open) {
  const pack = drawable(goods);
  const logs = goods.at("logs");
  const woods = speciesChoices(goods, ...(kinds === GAINABLE ? [] : [ANY_WOOD]));
  const wood = setting(goods, "wood", woods[0]?.value ?? "S");
  /** @param {string} kind */
  const name = (kind) => (kind === "hp" ? "HP" : capital(kind));
  /** @param {string} kind */
  const picture = (kind) => icon(`ringyo-${PICTURES[kind] ?? kind}`);

  const held = [
    kinds
      .filter((kind) => goods.at(kind).value)
      .map((kind) => html("span", { class: "amount" }, picture(kind), stepper(goods.at(kind), name(kind)))),
    removable(
      logs,
      (log) => logName(pack, log),
      (log) => logIcon(pack, log),
    ),
  ].flat();
  const adders = kinds.map((kind) => {
    const amount = goods.at(kind);
    const add = () => amount.set((Number(amount.value) || 0) + 1);
    return token(`${amount.key} add`, `Add ${name(kind)}`, add, picture(kind), html("small", {}, name(kind)));
  });
  const lengths = LENGTHS.map((length) => {
    const log = `${wood.value}${length}`;
    return token(`${logs.key} add ${length}`, `Add ${logName(pack, log)}`, () => logs.push(log), logIcon(pack, log));
  });
  const holding = html(
    "div",
    { class: "holding" },
    held.length ? held : html("i", { class: "soft" }, "Nothing yet."),
    open && button([icon("shell-plus"), "Add"], open, { class: "small add", "data-key": `${goods.key} fill` }),
  );
  const palette = [
    adders.length > 0 && html("div", { class: "adders" }, adders),
    html("div", { class: "logs" }, choice(wood, "Add a log", woods, "bare"), html("div", { class: "tokens" }, lengths)),
  ];
  return group(label, html("div", { class: "ringyo-goods-form" }, holding, !open && palette));
}

/** @param {Place} cost */
export const costForm = (cost) => goodsForm(cost, "Cost", PAYABLE);

/** @param {Place} structure */
export const timberForm = (structure) => goodsForm(structure, "Logs to build it", []);

/** @param {Place} reward Where it has a choice, only the part being filled shows what can be added. */
export function rewardForm(reward) {
  const options = reward.at("one_of");
  if (!options.items.length) {
    const offer = addButton("Add a choice of rewards", () => options.set([{}, {}]), options.key);
    return [goodsForm(reward, "Reward", GAINABLE), html("div", {}, offer)];
  }
  const filling = setting(reward, "filling", options.at(0).key);
  /** @type {(goods: Place, label: string) => HTMLElement} */
  function part(goods, label) {
    const open = () => filling.set(goods.key, `${goods.at(GAINABLE[0]).key} add`);
    return goodsForm(goods, label, GAINABLE, filling.value === goods.key ? undefined : open);
  }
  const parts = { noun: "option", joiner: "or", least: 0, most: 6, fresh: () => ({}) };
  return [
    part(reward, "Always gains"),
    group(
      "And one of these",
      nested(options, parts, (option) => part(option, "Option")),
    ),
  ];
}
