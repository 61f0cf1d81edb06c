/** The conditions of a favor or a goal. */

import { bounds, group, nested, row, select, toggled, upTo } from "../../editor/fields.js";
import { button, html } from "../../shell/dom.js";
import { LETTERS, speciesChoices } from "./goods.js";
import { boardsOf, rowsOf } from "./map.js";

/** @import {Ref} from "../../editor/ref.js" */

const LONGEST_PATH = 13;
const ON_LAND = ["species", "rows", "next_to", "next_to_species"];
const OF_TREES = [...ON_LAND, "min_height"];
const GROUPS = ["any_of", "all_of"];

/** @type {Record<string, [label: string, filters: string[]]>} */
const COUNTS = {
  trees: ["Trees", OF_TREES],
  species: ["Different species of tree", OF_TREES],
  grove: ["Trees in the largest grove", OF_TREES],
  paddies: ["Paddies, farms included", ON_LAND],
  farms: ["Farms", ON_LAND],
  fortresses: ["Fortresses", ON_LAND],
  floods: ["Floods", ON_LAND],
  rice: ["Rice in store", []],
  military: ["Military in store", []],
  research: ["Research in store", []],
  logs: ["Logs in store", ["species", "min_length"]],
  wood: ["Total length of logs", ["species"]],
  forestry: ["Forestry steps reached", []],
  any_of: ["Either of several…", []],
  all_of: ["All of several…", []],
};
const ANY = { value: undefined, label: "Any" };
const NEIGHBOURS = Object.entries({
  trees: "A tree",
  paddies: "A paddy",
  farms: "A farm",
  fortresses: "A fortress",
  floods: "A flood",
}).map(([value, label]) => ({ value, label }));

export const freshNeed = () => ({ count: "trees", at_least: 1 });

/** @type {(needs: Ref, joiner: string, least: number) => HTMLElement} */
function needList(needs, joiner, least) {
  return nested(needs, { noun: "condition", joiner, least, most: 12, fresh: freshNeed }, needForm);
}

/** @param {Ref} needs */
export const needsForm = (needs) => group("Needs", needList(needs, "and", 0));

/** @type {(need: Ref, kind: string) => void} Keeps the limits and filters that apply to the new kind too. */
function changeKind(need, kind) {
  const old = need.value;
  if (GROUPS.includes(kind)) return need.set({ [kind]: old.any_of ?? old.all_of ?? [old, freshNeed()] });
  const kept = ["at_least", "at_most", ...COUNTS[kind][1]].filter((key) => key in old);
  need.set({ ...(old.count ? Object.fromEntries(kept.map((key) => [key, old[key]])) : freshNeed()), count: kind });
}

/** @type {(need: Ref) => import("../../shell/dom.js").Child} */
function needForm(need) {
  const kind = GROUPS.find((key) => key in need.value) ?? need.value.count;
  const offered = Object.keys(COUNTS).filter(
    (key) => key === kind || need.path.length < LONGEST_PATH || !GROUPS.includes(key),
  );
  const chooser = select(
    { key: `${need.key}.count`, value: kind, set: (kind) => changeKind(need, kind) },
    "Count",
    offered.map((value) => ({ value, label: COUNTS[value][0] })),
  );
  if (GROUPS.includes(kind)) return [chooser, needList(need.at(kind), kind === "any_of" ? "or" : "and", 1)];
  const filters = COUNTS[kind][1];
  const kinds = [ANY, ...speciesChoices(need)];
  const sizes = [ANY, ...upTo(5).map(({ value }) => ({ value, label: `${value} or more` }))];
  /** @type {(key: string, label: string, choices: import("../../editor/fields.js").Choice[]) => HTMLElement | false} */
  const filter = (key, label, choices) => filters.includes(key) && select(need.at(key), label, choices);
  /** @param {string | undefined} next_to */
  const setNeighbour = (next_to) =>
    need.set({ ...need.value, next_to, next_to_species: next_to && need.value.next_to_species });
  const neighbour = { key: `${need.key}.next_to`, value: need.value.next_to, set: setNeighbour };
  return [
    chooser,
    bounds(need, 99),
    filters.length > 0 &&
      row(
        filter("species", "Species", kinds),
        filter("min_height", "Height", sizes),
        filter("min_length", "Length", sizes),
        filters.includes("next_to") && select(neighbour, "Next to", [ANY, ...NEIGHBOURS]),
        need.value.next_to && filter("next_to_species", "On land of", kinds),
      ),
    filters.includes("rows") && rowToggles(need.at("rows")),
  ];
}

/** @param {Ref} rows */
function rowToggles(rows) {
  /** @type {string[]} */
  const chosen = rows.value ?? [];
  const depth = Math.max(...boardsOf(rows.pack).map(({ map }) => rowsOf(map).length));
  const toggles = [...new Set([...LETTERS.slice(0, depth), ...chosen])].map((letter) => {
    const next = toggled(chosen, letter);
    const state = { "aria-pressed": chosen.includes(letter), "data-key": `${rows.key} ${letter}` };
    return button(letter, () => rows.set(next.length ? next : undefined), { class: "small", ...state });
  });
  const any = button("Any", () => rows.set(undefined), { class: "small", "aria-pressed": !rows.value });
  return group("Only in rows", html("div", { class: "tokens" }, any, toggles));
}

/** @type {(needs: any[]) => any[]} The conditions, at any depth, that are limited to some rows. */
const withRows = (needs) => needs.flatMap((need) => (need.rows ? [need] : withRows(need.any_of ?? need.all_of ?? [])));

/** @type {(pack: any) => any[]} The favors and goals that name rows. */
export const cardsNamingRows = (pack) =>
  [...(pack.favors ?? []), ...pack.goals].filter((card) => withRows(card.needs).length > 0);

/** @type {(pack: any, by: number) => void} Moves every row letter that far down the alphabet, dropping any that leave it. */
export function shiftRows(pack, by) {
  for (const need of cardsNamingRows(pack).flatMap((card) => withRows(card.needs))) {
    need.rows = need.rows.flatMap((/** @type {string} */ letter) => LETTERS[LETTERS.indexOf(letter) + by] ?? []);
  }
}
