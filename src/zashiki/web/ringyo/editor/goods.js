/** Forms for species, logs, costs and rewards. */

import { addButton, choice, group, nested, setting, stepper } from "../../editor/fields.js";
import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";
import { ANY_WOOD, crestIcon, logIcon, logName, species } from "../pieces/species.js";

/** @import {Choice} from "../../editor/fields.js" */
/** @import {Ref} from "../../editor/ref.js" */
/** @import {Child} from "../../shell/dom.js" */

export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const LENGTHS = [1, 2, 3, 4, 5];

/** @type {(ref: Ref) => import("../types.js").Legend} The look of the draft's species and goods. */
export const legendOf = (ref) => ref.editor.draft.remarks.captions.legend;

/** @type {(ref: Ref, ...others: string[]) => Choice[]} */
export function speciesChoices(ref, ...others) {
  const legend = legendOf(ref);
  return [...Object.keys(ref.pack.species), ...others].map((letter) => {
    const kind = species(legend, letter);
    return { value: letter, label: capital(kind.name), picture: crestIcon(kind) };
  });
}

/** @type {(...values: string[]) => Choice[]} For values that each have a symbol of their own name. */
export const pictured = (...values) =>
  values.map((value) => ({ value, label: capital(value), picture: icon(`ringyo-${value}`) }));

/** @type {(key: string, label: string, onclick: () => void, content: Child, variant?: string) => HTMLElement} */
export function token(key, label, onclick, content, variant) {
  const names = { "aria-label": label, title: label, "data-key": key };
  return html("button", { type: "button", class: ["token", variant], ...names, onclick }, content);
}

/** @type {(list: Ref, index: number, name: string, picture: Child) => HTMLElement} An item that a press removes. */
export const removable = (list, index, name, picture) =>
  token(list.at(index).key, `Remove ${name}`, () => list.drop(index), [picture, icon("shell-close")], "held");

/** @type {(held: Child[], ifEmpty: string, add?: Child) => HTMLElement} */
export const holding = (held, ifEmpty, add) =>
  html("div", { class: "holding" }, held.length ? held : html("i", { class: "soft" }, ifEmpty), add);

/**
 * @param {Ref} goods
 * @param {string} label
 * @param {"reward" | "cost" | "logs"} use Decides what can be added.
 * @param {() => void} [open] If given, an Add button that calls it replaces the palette.
 */
function goodsForm(goods, label, use, open) {
  const legend = legendOf(goods);
  const kinds = legend.goods
    .filter(({ payable }) => use === "reward" || (use === "cost" && payable))
    .map(({ kind }) => kind);
  const logs = goods.at("logs");
  const woods = speciesChoices(goods, ...(use === "reward" ? [] : [ANY_WOOD]));
  const wood = setting(goods, "wood", woods[0]?.value ?? "S");
  /** @param {string} kind */
  const name = (kind) => (kind === "hp" ? "HP" : capital(kind));
  /** @param {string} kind */
  const picture = (kind) => icon(`ringyo-${legend.goods.find((each) => each.kind === kind)?.art}`);
  /** @param {string} kind */
  const field = (kind) => stepper(goods.at(kind), name(kind), { usual: "0" });

  const held = [
    kinds
      // An amount stays while its field is being retyped, and so is empty or 0 for a moment.
      .filter((kind) => goods.at(kind).value || goods.editor.typedKey === goods.at(kind).key)
      .map((kind) => html("span", { class: "amount", "data-key": kind }, picture(kind), field(kind))),
    logs.items.map(({ value }, index) => removable(logs, index, logName(legend, value), logIcon(legend, value))),
  ].flat();
  const adders = kinds.map((kind) => {
    const amount = goods.at(kind);
    const add = () => amount.set((Number(amount.value) || 0) + 1);
    return token(`${amount.key} add`, `Add ${name(kind)}`, add, [picture(kind), html("small", {}, name(kind))]);
  });
  const lengths = LENGTHS.map((length) => {
    const log = `${wood.value}${length}`;
    const add = () => logs.push(log);
    return token(`${logs.key} add ${length}`, `Add ${logName(legend, log)}`, add, logIcon(legend, log));
  });
  const fill =
    open && button([icon("shell-plus"), "Add"], open, { class: "small add", "data-key": `${goods.key} fill` });
  const palette = [
    adders.length > 0 && html("div", { class: "adders", "data-repeat": true }, adders),
    html(
      "div",
      { class: "logs" },
      choice(wood, "Add a log", woods, "bare"),
      html("div", { class: "tokens", "data-repeat": true }, lengths),
    ),
  ];
  return group(
    label,
    html("div", { class: "ringyo-goods-form" }, holding(held, "Nothing yet.", fill), !open && palette),
  );
}

/** @param {Ref} cost */
export const costForm = (cost) => goodsForm(cost, "Cost", "cost");

/** @param {Ref} structure */
export const logsForm = (structure) => goodsForm(structure, "Logs to build it", "logs");

/** @param {Ref} reward If it offers a choice, only the option being edited shows the palette. */
export function rewardForm(reward) {
  const options = reward.at("one_of");
  if (!options.items.length) {
    const offer = addButton("Add a choice of rewards", () => options.set([{}, {}]), options.key);
    return [goodsForm(reward, "Reward", "reward"), html("div", {}, offer)];
  }
  const filling = setting(reward, "filling", options.at(0).key);
  /** @type {(goods: Ref, label: string) => HTMLElement} */
  function part(goods, label) {
    const open = () => filling.set(goods.key, `${goods.at(legendOf(goods).goods[0].kind).key} add`);
    return goodsForm(goods, label, "reward", filling.value === goods.key ? undefined : open);
  }
  const parts = { noun: "option", joiner: "or", least: 0, most: 6, fresh: () => ({}) };
  const choices = nested(options, parts, (option) => part(option, "Option"));
  return [part(reward, "Always gains"), group("And one of these", choices)];
}
