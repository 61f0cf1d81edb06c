/** Painting the province: its land, what starts on it, and what each row costs. */

import { addButton, choice, group, setting, stepper } from "../../editor/fields.js";
import { Place } from "../../editor/place.js";
import { notes } from "../../editor/remarks.js";
import { icon } from "../../shell/art.js";
import { button, html } from "../../shell/dom.js";
import { toast } from "../../shell/notices.js";
import { treeIcon } from "../pieces/species.js";
import { canvas, keyOf } from "./canvas.js";
import { drawable, LENGTHS, LETTERS, speciesChoices } from "./goods.js";
import { boardsOf, readBoard, rowsOf, SITE, span, writeBoard } from "./map.js";

/** @import {Cell, Painting} from "./map.js" */

const MOST_PROVINCES = 4;

/** @type {import("../../editor/contract.js").Section} */
export const province = {
  title: "Province",
  keys: ["province", "provinces"],
  about: "Choose a brush and tap the map. Paint beside the edge to make it larger.",
  draw(pack) {
    const { form } = pack;
    form.item = Math.max(0, Math.min(form.item, boardsOf(pack.value).length - 1));
    const board = pack.value.provinces ? pack.at("provinces", form.item) : pack.at("province");
    const painting = paintingOf(board);
    const brush = setting(pack, "brush", Object.keys(pack.value.species)[0]);

    /** @type {(spot: import("./canvas.js").Spot, stroke?: string) => void} */
    function paint(spot, stroke = brush.value) {
      const old = painting.cells.find((cell) => keyOf(cell) === keyOf(spot));
      const cell = painted(old, spot, stroke);
      if (cell?.letter === old?.letter && cell?.start === old?.start) return;
      const cells = [...painting.cells.filter((each) => each !== old), ...(cell ? [cell] : [])];
      const written = writeBoard({ cells, costs: painting.costs });
      if (!written) return toast("That would leave an empty row in the middle of the map.");
      form.scratch.painted = { cells, map: written.map };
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
        { class: "tray" },
        canvas(board, painting.cells, paint),
        notes(board),
        notes(pack.at("provinces"), { within: false }),
      ),
      html(
        "section",
        { class: "bench panel", "aria-label": "Brushes" },
        choice(brush, "Paint the land", lands),
        choice(brush, "Or what starts on it", startBrushes(pack)),
        rowCosts(board),
        seats(pack),
      ),
    );
  },
};

/** @type {(board: Place) => Painting} The cells stay where they were painted, though the map's text shifts. */
function paintingOf(board) {
  const { scratch } = board.form;
  const read = readBoard(board.value);
  if (scratch.painted?.map !== board.value.map) return read;
  const { cells } = scratch.painted;
  const [top] = span(cells, "row");
  return {
    cells,
    costs: Object.fromEntries(Object.entries(read.costs).map(([row, cost]) => [top + Number(row), cost])),
  };
}

/** @type {(old: Cell | undefined, spot: import("./canvas.js").Spot, stroke: string) => Cell | undefined} */
function painted(old, spot, stroke) {
  if (stroke === "erase") return undefined;
  if (stroke.length === 1) return { ...spot, letter: stroke, start: stroke === SITE ? undefined : old?.start };
  if (old && old.letter !== SITE) return { ...old, start: stroke === "nothing" ? undefined : stroke };
  toast("Paint land there first.");
  return old;
}

/** @param {Place} pack */
function startBrushes(pack) {
  const letter = Object.keys(pack.value.species)[0] ?? "S";
  return [
    ...LENGTHS.map((height) => ({
      value: `tree ${height}`,
      label: `Tree ${height}`,
      picture: treeIcon(drawable(pack), `${letter}${height}`),
    })),
    { value: "paddy", label: "Paddy", picture: icon("ringyo-paddy") },
    { value: "flood", label: "Flood", picture: icon("ringyo-flood") },
    { value: "nothing", label: "Nothing", picture: icon("shell-close") },
  ];
}

/** @param {Place} board */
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

/** The list leaves out the free rows at the bottom, which are shown as 0 all the same. */
class RowCost extends Place {
  /**
   * @param {Place} costs
   * @param {number} row
   */
  constructor(costs, row) {
    super(costs.form, [...costs.path, row]);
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

/** @param {Place} pack */
function seats(pack) {
  const { form } = pack;
  const boards = boardsOf(pack.value);
  /** @type {(changed: import("./map.js").Board[], item: number) => void} */
  function become(changed, item) {
    pack.edit(() => {
      pack.at("province").write(changed.length === 1 ? changed[0] : undefined);
      pack.at("provinces").write(changed.length === 1 ? undefined : changed);
    });
    form.select(item);
  }
  const add = () => become([...boards, structuredClone(boards[form.item])], boards.length);
  const shown = { key: "board", value: form.item, set: (/** @type {number} */ item) => form.select(item) };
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
        button("Remove this province", () => become(boards.toSpliced(form.item, 1), 0), { class: "quiet small" }),
    ),
    boards.length > 1 &&
      boards.length < MOST_PROVINCES &&
      html("small", { class: "soft" }, "Further seats start again from the first."),
  ];
}
