/** Painting the province: its land, what starts on it, and what each row costs. */

import { addButton, choice, group, setting, stepper } from "../../editor/fields.js";
import { Ref } from "../../editor/ref.js";
import { remarkList } from "../../editor/remarks.js";
import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";
import { toast } from "../../shell/notices.js";
import { listed } from "../../shell/words.js";
import { treeIcon } from "../pieces/species.js";
import { alternatives, PROVINCES, shownBoard } from "./alternatives.js";
import { brushForKey, canvas, spotKey } from "./canvas.js";
import { LENGTHS, LETTERS, legendOf, pictured, speciesChoices } from "./goods.js";
import { boardsOf, readBoard, rowsOf, SITE, span, writeBoard } from "./map.js";
import { cardsNamingRows, shiftRows } from "./needs.js";

/** @import {Cell, Painting} from "./map.js" */

const MOST_PROVINCES = 4;

/** @type {import("../../editor/contract.js").Section} */
export const province = {
  title: "Province",
  keys: ["province", "provinces"],
  variants: { list: PROVINCES.list },
  about: "Choose a brush, then tap or drag on the map. Paint beside the edge to make it larger.",
  draw(pack) {
    const { editor } = pack;
    editor.item = Math.max(0, Math.min(editor.item, boardsOf(pack.value).length - 1));
    const dealt = shownBoard(pack, PROVINCES);
    const board = dealt ?? (pack.value.provinces ? pack.at("provinces", editor.item) : pack.at("province"));
    const brush = brushOf(pack);

    /** @type {import("./canvas.js").Paint} */
    const paint = (spots, { brushName = brush.value, stroke }) => paintBoard(board, spots, brushName, stroke);

    const painting = html(
      "div",
      { class: "deck ringyo-painting" },
      html(
        "div",
        { class: "item-list" },
        canvas(board, paintingOf(board).cells, paint),
        html("p", { class: "soft" }, editor.scratch.notice),
        remarkList(board),
        remarkList(pack.at("provinces"), { within: false }),
      ),
      html(
        "section",
        { class: "item-form panel", "aria-label": "Brushes" },
        choice(brush, "Paint the land", landBrushes(pack)),
        choice(brush, "Or what starts on it", startBrushes(pack)),
        rowCosts(board),
        !dealt && seatControls(pack),
      ),
    );
    return [!pack.value.provinces && alternatives(pack, PROVINCES), painting];
  },
  onKey(pack, event) {
    const brushName = brushForKey(pack.value, event);
    if (brushName) brushOf(pack).set(brushName);
    return Boolean(brushName);
  },
};

/** @param {Ref} pack */
const brushOf = (pack) => setting(pack, "brush", Object.keys(pack.value.species)[0]);

/** @type {(board: Ref, spots: import("./canvas.js").Spot[], brushName: string, stroke?: string) => void} */
function paintBoard(board, spots, brushName, stroke) {
  const before = paintingOf(board);
  let { cells } = before;
  for (const spot of spots) {
    const old = cells.find((cell) => spotKey(cell) === spotKey(spot));
    const cell = painted(old, spot, brushName);
    if (cell?.letter === old?.letter && cell?.start === old?.start) continue;
    const changed = [...cells.filter((each) => each !== old), ...(cell ? [cell] : [])];
    if (writeBoard({ ...before, cells: changed })) cells = changed;
    else toast("That would leave an empty row in the middle of the map.");
  }
  const written = writeBoard({ ...before, cells });
  if (!written || cells === before.cells) return;
  const addedAbove = cells.length && before.cells.length ? span(before.cells, "row")[0] - span(cells, "row")[0] : 0;
  const { scratch } = board.editor;
  const change = () => {
    board.write({ ...board.value, ...written });
    scratch.painted = { cells, map: written.map };
    if (addedAbove) scratch.notice = followRows(board.pack, addedAbove);
  };
  board.edit(change, undefined, stroke);
}

/**
 * Rows are lettered from the top, so a change there gives the land other letters. Favors and goals keep their land.
 * @param {any} pack
 * @param {number} addedAbove How many rows were added at the top, or if negative, erased.
 * @returns {string | null} A note for below the map, naming the cards.
 */
function followRows(pack, addedAbove) {
  const names = listed([...new Set(cardsNamingRows(pack).map(({ name }) => `“${name}”`))]);
  if (!names) return null;
  if (boardsOf(pack).length > 1) {
    toast("Favors and goals may now point at other land. They are listed below the map.");
    return `This province’s rows have new letters. All provinces share the favors and goals, so those keep their letters. Check ${names}.`;
  }
  shiftRows(pack, addedAbove);
  toast("Favors and goals now use the rows’ new letters.");
  return `The rows have new letters. These cards were changed to match: ${names}.`;
}

/** @param {Ref} pack */
const landBrushes = (pack) => [
  ...speciesChoices(pack),
  { value: SITE, label: "Site", picture: icon("shell-plus") },
  { value: "erase", label: "Erase", picture: icon("shell-bin") },
];

/** @type {(board: Ref) => Painting} The map's text always starts at row 0, so the painted cells are kept in `scratch`, where they do not shift. */
function paintingOf(board) {
  const { scratch } = board.editor;
  const read = readBoard(board.value);
  if (scratch.painted?.map !== board.value.map) return read;
  const { cells } = scratch.painted;
  const [top] = span(cells, "row");
  const costs = Object.entries(read.costs).map(([row, cost]) => [top + Number(row), cost]);
  return { cells, costs: Object.fromEntries(costs) };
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
    ...pictured("paddy", "flood"),
    { value: "nothing", label: "Nothing", picture: icon("shell-close") },
  ];
}

/** @param {Ref} board */
function rowCosts(board) {
  const costs = board.at("row_costs");
  const rows = Math.min(Math.max(rowsOf(board.value.map).length, costs.items.length), LETTERS.length);
  const steppers = LETTERS.slice(0, rows).map((letter, row) => {
    const field = stepper(new RowCost(costs, row), `Row ${letter}`, { most: 99, usual: "0" });
    return html("span", { class: "amount" }, html("b", {}, letter), field);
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
  const seats = boards.map((_, value) => ({ value, label: `${value + 1}` }));
  const shown = { key: "board", value: editor.item, set: (/** @type {number} */ item) => editor.select(item) };
  return [
    boards.length > 1 && choice(shown, "Province of seat", seats),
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
