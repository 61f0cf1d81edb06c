/** The provinces, structure boards and forestry tracks of which set-up deals one: choosing, adding and removing them. */

import { addButton, select, text } from "../../editor/fields.js";
import { remarkList } from "../../editor/remarks.js";
import { button, html } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";

/** @import {Ref} from "../../editor/ref.js" */

/**
 * @typedef {object} Kind
 * @property {string} noun
 * @property {string[]} list The path of the list that set-up deals from.
 * @property {(pack: any) => object} take Removes a pack's only board, and returns it as an item of that list.
 * @property {(pack: any, board: any) => void} put The reverse.
 */

const MOST = 12;

/** @type {Kind} */
export const PROVINCES = {
  noun: "province",
  list: ["setup", "provinces"],
  take(pack) {
    const { province } = pack;
    delete pack.province;
    return province;
  },
  put: (pack, province) => Object.assign(pack, { province }),
};

/** @type {Kind} */
export const STRUCTURE_BOARDS = {
  noun: "structure board",
  list: ["setup", "structure_boards"],
  take: (pack) => ({ structures: pack.structures.splice(0), bonuses: pack.structure_bonuses.splice(0) }),
  put: (pack, { structures, bonuses }) => Object.assign(pack, { structures, structure_bonuses: bonuses }),
};

/** @type {Kind} */
export const FORESTRY_TRACKS = {
  noun: "forestry track",
  list: ["setup", "forestry_tracks"],
  take: (pack) => ({ steps: pack.forestry.splice(0) }),
  put: (pack, { steps }) => Object.assign(pack, { forestry: steps }),
};

/** @type {(pack: Ref, kind: Kind) => Ref | undefined} The one being edited, if the pack has a list of them. */
export function shownBoard(pack, kind) {
  const { editor } = pack;
  const { items } = pack.at(...kind.list);
  editor.variant = Math.max(0, Math.min(editor.variant, items.length - 1));
  return items[editor.variant];
}

/** @type {(pack: Ref, kind: Kind) => HTMLElement} */
export function alternatives(pack, kind) {
  const { editor } = pack;
  const { noun } = kind;
  const [list, shown] = [pack.at(...kind.list), shownBoard(pack, kind)];

  function add() {
    pack.edit(() => {
      const boards = list.value ?? [{ name: freeName(noun, []), ...kind.take(pack.value) }];
      list.write([...boards, { ...structuredClone(boards[editor.variant]), name: freeName(noun, boards) }]);
      editor.variant = boards.length;
    });
    editor.select(0, list.at(editor.variant, "name").key);
  }

  function remove() {
    pack.edit(() => {
      list.value.splice(editor.variant, 1);
      if (list.value.length > 1) return;
      const { name: _, ...board } = list.value[0];
      kind.put(pack.value, board);
      list.write(undefined);
      if (!Object.keys(pack.value.setup).length) delete pack.value.setup;
    });
    editor.select(0, `${list.key} add Add a ${noun}`);
  }

  const adder = list.items.length < MOST && addButton(`Add a ${noun}`, add, list.key);
  const why = html("small", { class: "soft" }, "With several, set-up deals one to the whole table.");
  if (!shown) return html("div", { class: "ringyo-alternatives" }, html("div", { class: "actions" }, adder, why));
  const names = list.items.map(({ value, remarks }, index) => ({
    value: index,
    label: `${index + 1} ${value.name}${remarks.length ? ` (${remarks[0].level})` : ""}`,
  }));
  /** @param {number} index */
  const show = (index) => {
    editor.variant = index;
    editor.select(0);
  };
  const remover =
    list.items.length > 1 && button("Remove", remove, { class: "quiet small", "aria-label": `Remove this ${noun}` });
  return html(
    "div",
    { class: "ringyo-alternatives" },
    select({ key: list.key, value: editor.variant, set: show }, capital(noun), names),
    text(shown.at("name"), "Its name"),
    html("div", { class: "actions" }, adder, remover, why),
    remarkList(list, { within: false }),
  );
}

/** @type {(noun: string, boards: {name: string}[]) => string} */
function freeName(noun, boards) {
  let number = boards.length + 1;
  while (boards.some(({ name }) => name === `${capital(noun)} ${number}`)) number += 1;
  return `${capital(noun)} ${number}`;
}
