/** The structure board and its bonuses. */

import { deck } from "../../editor/deck.js";
import { choice, group, number, row, select, toggled, upTo } from "../../editor/fields.js";
import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { listed } from "../../shell/words.js";
import { goodsRow, honor } from "../pieces/goods.js";
import { alternatives, STRUCTURE_BOARDS, shownBoard } from "./alternatives.js";
import { legendOf, logsForm, pictured, rewardForm } from "./goods.js";

/** @import {Section} from "../../editor/contract.js" */
/** @import {Ref} from "../../editor/ref.js" */
/** @import {Structure} from "../types.js" */

const SIDE = 20;

/**
 * The structure board as a grid of controls, with row 1 at the bottom.
 * @param {Structure[]} all
 * @param {HTMLElement[]} controls
 * @param {(row: number, column: number) => HTMLElement} [vacancy] Draws each free place, out to one row and column beyond the last.
 */
function board(all, controls, vacancy) {
  /** @param {"row" | "column"} axis */
  const extent = (axis) => Math.min(Math.max(0, ...all.map((structure) => structure[axis])) + (vacancy ? 1 : 0), SIDE);
  const [rows, columns] = [extent("row"), extent("column")];
  /** @type {(control: HTMLElement, at: {row: number, column: number}) => HTMLElement} */
  const lay = (control, { row, column }) => {
    control.style.gridArea = `${rows + 1 - row} / ${column}`;
    return control;
  };
  const places = upTo(rows).flatMap(({ value: row }) => upTo(columns).map(({ value: column }) => ({ row, column })));
  const free = places.filter(({ row, column }) => !all.some((each) => each.row === row && each.column === column));
  return html(
    "div",
    { class: "ringyo-plans", "data-arrows": true, "data-scroll": true, style: { "--columns": columns } },
    controls.map((control, index) => lay(control, all[index])),
    vacancy && free.map((place) => lay(vacancy(place.row, place.column), place)),
  );
}

/** @param {Structure} structure */
const structurePicture = ({ kind, hp }) =>
  html("span", { class: "picture" }, icon(`ringyo-${kind}`, kind), honor(hp ?? "?"));

/** @param {Ref} pack Gives the two lists of the board being edited. */
function listsOf(pack) {
  const dealt = shownBoard(pack, STRUCTURE_BOARDS);
  return {
    structures: (dealt ?? pack).at("structures"),
    bonuses: dealt?.at("bonuses") ?? pack.at("structure_bonuses"),
  };
}

/** @type {(pack: Ref, index: number) => void} Bonuses refer to structures by number, so theirs are adjusted. */
function removeStructure(pack, index) {
  const lists = listsOf(pack);
  pack.edit(() => {
    lists.structures.value.splice(index, 1);
    for (const bonus of lists.bonuses.value) {
      const others = /** @type {number[]} */ (bonus.needs).filter((needed) => needed !== index + 1);
      bonus.needs = others.map((needed) => (needed > index + 1 ? needed - 1 : needed));
    }
  });
}

/** @type {Section} */
export const structures = {
  title: "Structures",
  keys: ["structures"],
  variants: { list: STRUCTURE_BOARDS.list, key: "structures" },
  about: "The structure board. The bottom row is open from the start. Tap a free place to add one.",
  draw(pack) {
    const list = listsOf(pack).structures;
    /** @type {(row: number, column: number) => HTMLElement} */
    function vacancy(row, column) {
      const onclick = () => {
        pack.editor.item = list.value.length;
        list.push({ row, column, kind: "farm", logs: [], hp: 1 }, `tile ${list.value.length}`);
      };
      const state = {
        "aria-label": `Add a structure in row ${row}, column ${column}`,
        tabindex: list.value.length ? -1 : 0,
      };
      return html("button", { type: "button", class: "tile vacant", ...state, onclick }, icon("shell-plus"));
    }
    const plans = deck(list, {
      noun: "structure",
      arrange: (tiles) => board(list.value, tiles, vacancy),
      remove: (index) => removeStructure(pack, index),
      tile: ({ value }) => [structurePicture(value), goodsRow(legendOf(pack), { logs: value.logs })],
      form: (structure) => [
        row(choice(structure.at("kind"), "Kind", pictured("farm", "fortress")), number(structure.at("hp"), "HP")),
        logsForm(structure),
        row(select(structure.at("row"), "Row", upTo(SIDE)), select(structure.at("column"), "Column", upTo(SIDE))),
      ],
    });
    return [alternatives(pack, STRUCTURE_BOARDS), plans];
  },
};

/** @type {Section} */
export const bonuses = {
  title: "Bonuses",
  keys: ["structure_bonuses"],
  variants: { list: STRUCTURE_BOARDS.list, key: "bonuses" },
  about: "Each is gained once, when all the structures that it needs have been built.",
  draw: (pack) => [
    alternatives(pack, STRUCTURE_BOARDS),
    deck(listsOf(pack).bonuses, {
      noun: "bonus",
      fresh: () => ({ needs: [], reward: {} }),
      tile: ({ value }) => [
        html("small", {}, `Build ${listed(value.needs.map(String)) || "…"}`),
        goodsRow(legendOf(pack), value.reward),
      ],
      form: (bonus) => [
        neededStructures(bonus.at("needs"), listsOf(pack).structures.value),
        ...rewardForm(bonus.at("reward")),
      ],
    }),
  ],
};

/** @type {(needs: Ref, all: Structure[]) => HTMLElement} */
function neededStructures(needs, all) {
  const toggles = all.map((structure, index) => {
    const state = { "aria-pressed": needs.value.includes(index + 1), "data-key": `needs ${index}` };
    const onclick = () => needs.set(toggled(needs.value, index + 1));
    const seal = html("span", { class: "seal" }, index + 1);
    return html("button", { type: "button", class: "tile", ...state, onclick }, seal, structurePicture(structure));
  });
  return group("Structures to build", board(all, toggles));
}
