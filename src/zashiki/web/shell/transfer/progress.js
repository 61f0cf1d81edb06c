/**
 * The part of local storage that goes with the player to another Zashiki. The rest stays: it is about online tables, or
 * holds a seat's token or moves.
 */

import { recall, remember, remembered } from "../memory.js";
import { applySettings } from "../widgets/settings.js";
import { capital } from "../words.js";

/**
 * @typedef {(id: string) => string} LocalId The id that a table or pack in the file has here.
 * @typedef {object} Kind
 * @property {RegExp} keys
 * @property {(value: any) => boolean} isValid
 * @property {string} label For the list of what was added.
 * @property {(value: any, localId: LocalId) => any} [relink]
 * @property {(theirs: any, ours: any) => boolean} [isAhead] Without it, what this browser has is kept.
 * @property {(theirs: any, ours: any) => boolean} [isOther] Whether keeping ours leaves out something of theirs.
 */

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {any} tutorial */
const lessonsDone = ({ playedOut, done, lesson }) => (playedOut || done ? Number.POSITIVE_INFINITY : lesson);
/** @param {import("../contract.js").Copied} copied */
const steps = ({ options, moves }) => [JSON.stringify(options), ...moves, ""].join("\n");

/** @type {Kind[]} */
const KINDS = [
  {
    keys: /^tutorial\.\w+(\.\w+)?$/,
    label: "tutorial progress",
    isValid: (value) => isText(value?.playedOut) || (isText(value?.table) && Number.isInteger(value.lesson)),
    relink: (value, localId) =>
      value.playedOut ? { playedOut: localId(value.playedOut) } : { ...value, table: localId(value.table) },
    isAhead: (theirs, ours) => lessonsDone(theirs) > lessonsDone(ours),
  },
  {
    keys: /^beside\.[\w-]+$/,
    label: "a game of Beside a table",
    isValid: (value) => Array.isArray(value?.options?.tasks) && Array.isArray(value.moves),
    isAhead: (theirs, ours) => steps(theirs).startsWith(steps(ours)) && steps(theirs) !== steps(ours),
    isOther: (theirs, ours) => !steps(ours).startsWith(steps(theirs)),
  },
  {
    keys: /^beside-offered$/,
    label: "settings",
    isValid: (value) => Array.isArray(value) && value.every(isText),
    relink: (value, localId) => value.map(localId),
  },
  { keys: /^friend\.\w+$/, label: "friends’ results", isValid: (value) => Number.isInteger(value?.score) },
  { keys: /^par\.\w+\.[\d-]+$/, label: "daily deals’ pars", isValid: Number.isInteger },
  { keys: /^pack\.\w+$/, label: "settings", isValid: isText, relink: (value, localId) => localId(value) },
  { keys: /^(name|pack-(solo|table)\.\w+)$/, label: "settings", isValid: isText },
  { keys: /^talk-muted$/, label: "settings", isValid: (value) => typeof value === "boolean" },
  { keys: /^(settings|alerts|printing|setup\.\w+)$/, label: "settings", isValid: isObject },
];

/** @param {string} key */
const kindOf = (key) => KINDS.find(({ keys }) => keys.test(key));

export function gatherProgress() {
  const entries = remembered("").map((key) => [key, recall(key)]);
  return Object.fromEntries(entries.filter(([key, value]) => kindOf(key)?.isValid(value)));
}

/**
 * @param {Record<string, any>} values What `gatherProgress` gave in another browser.
 * @param {Record<string, string>} ids Each table's and pack's id here, by its id in the file.
 */
export function mergeProgress(values, ids) {
  /** @type {LocalId} */
  const localId = (id) => (Object.hasOwn(ids, id) ? ids[id] : id);
  /** @type {Set<string>} */
  const added = new Set();
  /** @type {string[]} */
  const leftOut = [];
  for (const [fileKey, value] of Object.entries(values)) {
    const kind = kindOf(fileKey);
    if (!kind?.isValid(value)) continue;
    const key = fileKey.split(".").map(localId).join(".");
    const [theirs, ours] = [kind.relink?.(value, localId) ?? value, recall(key)];
    if (!kind.isValid(ours) || kind.isAhead?.(theirs, ours)) {
      remember(key, theirs);
      if (JSON.stringify(recall(key)) === JSON.stringify(theirs)) added.add(kind.label);
      else leftOut.push(`${capital(kind.label)}. This browser has no storage left.`);
    } else if (kind.isOther?.(theirs, ours)) {
      leftOut.push(`${capital(kind.label)}. This browser has another, and keeps only one.`);
    }
  }
  applySettings();
  return { added: [...added], leftOut };
}
