/** Painting the province: its land, what starts on it, and what each row costs. */

import { addButton, choice, group, setting, stepper } from "../../editor/fields.js";
import { Ref } from "../../editor/ref.js";
import { remarkList } from "../../editor/remarks.js";
import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";
import { toast } from "../../shell/notices.js";
import { treeIcon } from "../pieces/species.js";
import { canvas, keyOf } from "./canvas.js";
import { LENGTHS, LETTERS, legendOf, speciesChoices } from "./goods.js";
import { boardsOf, readBoard, rowsOf, SITE, span, writeBoard } from "./map.js";

/** @import {Cell, Painting} from "./map.js" */

const MOST_PROVINCES = 4;

/** @type {import("../../editor/contract.js").Section} */
export const province = {
  title: "Province",
  keys: ["province", "provinces"],
  about: "Choose a brush and tap the map. Paint beside the edge to make it larger.",
  draw(pack) {
    const { editor } = pack;
    editor.item = Math.max(0, Math.min(editor.item, boardsOf(pack.value).length - 1));
    const board = pack.value.provinces ? pack.at("provinces", editor.item) : pack.at("province");
    const painting = paintingOf(board);
    const brush = setting(pack, "brush", Object.keys(pack.value.species)[0]);

    /** @type {(spot: import("./canvas.js").Spot, brushName?: string) => void} */
    function paint(spot, brushName = brush.value) {
      const old = painting.cells.find((cell) => keyOf(cell) === keyOf(spot));
      const cell = painted(old, spot, brushName);
      if (cell?.letter === old?.letter && cell?.start === old?.start) return;
      const cells = [...painting.cells.filter((each) => each !== old), ...(cell ? [cell] : [])];
      const written = writeBoard({ cells, costs: painting.costs });
      if (!written) return toast("That would leave an empty row in the middle of the map.");
      editor.scratch.painted = { cells, map: written.map };
      board.set(written);
    }

    const lands = [
      ...speciesChoices(pack),
      { value: SITE, label: "Site", picture: icon("shell-plus") },
      { value: "erase", label: "Erase", picture: icon("shell-bin") },
    ];
    return html(
      "div",
      { class: "deck ringyo-painting" },
      html(
        "div",
        { class: "item-list" },
        canvas(board, painting.cells, paint),
        remarkList(board),
        remarkList(pack.at("provinces"), { within: false }),
      ),
      html(
        "section",
        { class: "item-form panel", "aria-label": "Brushes" },
        choice(brush, "Paint the land", lands),
        choice(brush, "Or what starts on it", startBrushes(pack)),
        rowCosts(board),
        seatControls(pack),
      ),
    );
  },
};

/** @type {(board: Ref) => Painting} The map's text always starts at row 0, so the painted cells are kept in `scratch`, where they do not shift. */
function paintingOf(board) {
  const { scratch } = board.editor;
  const read = readBoard(board.value);
  if (scratch.painted?.map !== board.value.map) return read;
  const { cells } = scratch.painted;
  const [top] = span(cells, "row");
  return {
    cells,
    costs: Object.fromEntries(Object.entries(read.costs).map(([row, cost]) => [top + Number(row), cost])),
  };
}

/** @type {(old: Cell | undefined, spot: import("./canvas.js").Spot, brushName: string) => Cell | undefined} */
function painted(old, spot, brushName) {
  if (brushName === "erase") return undefined;
  if (brushName.length === 1) return { ...spot, letter: brushName, start: brushName === SITE ? undefined : old?.start };
  if (old && old.letter !== SITE) return { ...old, start: brushName === "nothing" ? undefined : brushName };
  toast("Paint land there first.");
  return old;
}

/** @param {Ref} pack */
function startBrushes(pack) {
  const letter = Object.keys(pack.value.species)[0] ?? "S";
  return [
    ...LENGTHS.map((height) => ({
      value: `tree ${height}`,
      label: `Tree ${height}`,
      picture: treeIcon(legendOf(pack), `${letter}${height}`),
    })),
    { value: "paddy", label: "Paddy", picture: icon("ringyo-paddy") },
    { value: "flood", label: "Flood", picture: icon("ringyo-flood") },
    { value: "nothing", label: "Nothing", picture: icon("shell-close") },
  ];
}

/** @param {Ref} board */
function rowCosts(board) {
  const costs = board.at("row_costs");
  const rows = Math.min(Math.max(rowsOf(board.value.map).length, costs.items.length), LETTERS.length);
  const steppers = LETTERS.slice(0, rows).map((letter, row) => {
    return html(
      "span",
      { class: "amount" },
      html("b", {}, letter),
      stepper(new RowCost(costs, row), `Row ${letter}`, { most: 99 }),
    );
  });
  return group("Extra rice to build in each row", html("div", { class: "tokens" }, steppers));
}

/** One row's cost. The pack's list omits trailing zeros, but every row shows a number. */
class RowCost extends Ref {
  /**
   * @param {Ref} costs
   * @param {number} row
   */
  constructor(costs, row) {
    super(costs.editor, [...costs.path, row]);
    this.costs = costs;
    this.row = row;
  }

  get value() {
    return super.value ?? 0;
  }

  /** @param {unknown} cost */
  write(cost) {
    const old = this.costs.value ?? [];
    const all = Array.from(
      { length: Math.max(old.length, this.row + 1) },
      (_, row) => (row === this.row ? cost : old[row]) ?? 0,
    );
    this.costs.write(all.slice(0, all.findLastIndex(Boolean) + 1));
  }
}

/** @param {Ref} pack */
function seatControls(pack) {
  const { editor } = pack;
  const boards = boardsOf(pack.value);
  /** @type {(changed: import("./map.js").Board[], item: number) => void} */
  function setBoards(changed, item) {
    pack.edit(() => {
      pack.at("province").write(changed.length === 1 ? changed[0] : undefined);
      pack.at("provinces").write(changed.length === 1 ? undefined : changed);
    });
    editor.select(item);
  }
  const add = () => setBoards([...boards, structuredClone(boards[editor.item])], boards.length);
  const shown = { key: "board", value: editor.item, set: (/** @type {number} */ item) => editor.select(item) };
  return [
    boards.length > 1 &&
      choice(
        shown,
        "Province of seat",
        boards.map((_, value) => ({ value, label: `${value + 1}` })),
      ),
    html(
      "div",
      { class: "actions" },
      boards.length < MOST_PROVINCES && addButton(`A different province for seat ${boards.length + 1}`, add, "board"),
      boards.length > 1 &&
        button("Remove this province", () => setBoards(boards.toSpliced(editor.item, 1), 0), { class: "quiet small" }),
    ),
    boards.length > 1 &&
      boards.length < MOST_PROVINCES &&
      html("small", { class: "soft" }, "Further seats start again from the first."),
  ];
}
