/** A pack being edited. Each change is sent to the server, and kept in local storage until it is saved there. */

import { get, post, put, Refusal } from "../shell/api.js";
import { forget, recall, remember, remembered } from "../shell/memory.js";

/** @import {Remarks, Stored} from "./contract.js" */

const PAUSE_MS = 200;
const RETRY_MS = 3000;
const UNDO_STEPS = 100;
const TEMPORARY_FAILURES = ["offline", "failed", "busy", "too_many", "storage"];

/** @type {Map<string, Draft>} By pack id. A draft goes on trying to save after its screen has been left. */
const loaded = new Map();

/** @param {string} id Loads a pack, with any changes to it that are waiting in this browser. */
export async function loadDraft(id) {
  await loaded.get(id)?.close();
  const draft = new Draft(await get(`packs/${id}`));
  loaded.set(id, draft);
  return draft;
}

/** @type {(id: string) => string[]} */
const storageKeys = (id) => remembered(`draft.${id}.`);

/** @type {(id: string) => any} The version of a pack that is waiting in this browser to be saved, or null. */
export function waitingVersion(id) {
  const [key] = storageKeys(id);
  return JSON.parse((key && recall(key)?.text) ?? "null");
}

/** Tries to save every pack that has changes waiting. Those that fail go on waiting. */
export function saveWaiting() {
  const ids = new Set(remembered("draft.").map((key) => key.split(".")[1]));
  return Promise.allSettled([...ids].map(async (id) => (await loadDraft(id)).save()));
}

/** @param {string} id Of a pack that has been deleted. */
export async function discardWaiting(id) {
  await loaded.get(id)?.close();
  storageKeys(id).forEach(forget);
}

export class Draft {
  /** @type {any} Edit it in place, and then call `changed`. */
  data;
  /** @type {Remarks} */
  remarks = { problems: [], warnings: [], captions: {}, pictures: {} };
  /** @type {Refusal | null} Why the latest change is not saved. */
  failure = null;
  /** @type {(replaced: boolean) => void} Called after each save, and when another tab's version is loaded. */
  onChange = () => {};
  #revision = 0;
  /** `data` as JSON. */
  #text = "";
  /** The JSON that the server is known to have. */
  #saved = "";
  /** @type {string[]} JSON that was sent but not answered, so the server may have it. */
  #sent = [];
  /** @type {{text: string, group?: string, context?: any}[]} */
  #undoSteps = [];
  #timer = 0;
  #saving = Promise.resolve();
  /** The key in local storage. Each tab has its own, so that none overwrites another's changes. */
  #key;

  /** @param {Stored} stored */
  constructor(stored) {
    this.id = stored.id;
    this.game = stored.game;
    this.#key = `draft.${this.id}.${crypto.getRandomValues(new Uint32Array(1))}`;
    this.#adopt(stored);
    const [leftKey] = storageKeys(this.id);
    const kept = leftKey && recall(leftKey);
    if (!kept?.text) return;
    forget(leftKey);
    if (kept.text === this.#saved) return;
    this.#revision = kept.revision;
    this.#sent = kept.sent;
    this.#setText(kept.text);
  }

  get unsaved() {
    return this.#text !== this.#saved;
  }

  get undoable() {
    return this.#undoSteps.length > 0;
  }

  /**
   * @param {unknown} context What `undo` returns for this change.
   * @param {string} [group] Consecutive changes in one group are undone together.
   */
  changed(context, group) {
    const text = JSON.stringify(this.data);
    if (text === this.#text) return;
    if (!group || group !== this.#undoSteps.at(-1)?.group) this.#undoSteps.push({ text: this.#text, group, context });
    this.#undoSteps = this.#undoSteps.slice(-UNDO_STEPS);
    this.#text = text;
    this.#store(PAUSE_MS);
  }

  /** Returns the context of the change that was undone. */
  undo() {
    const step = this.#undoSteps.pop();
    if (step) this.#setText(step.text);
    return step?.context;
  }

  /** Resolves when the server has answered for every change so far. */
  save() {
    clearTimeout(this.#timer);
    this.#saving = this.#saving.then(() => this.#send());
    return this.#saving;
  }

  /** Stops saving, once any save under way has ended. What is unsaved stays in local storage. */
  async close() {
    clearTimeout(this.#timer);
    await this.#saving;
    clearTimeout(this.#timer);
  }

  /** Loads what another tab has saved, unless this tab has unsaved changes. */
  async catchUp() {
    await this.#saving;
    const stored = await get(`packs/${this.id}`);
    if (!this.unsaved && stored.revision > this.#revision) this.#replace(stored);
  }

  /** Replaces this tab's changes with the version on the server. Undo brings them back. */
  async useStored() {
    this.#replace(await get(`packs/${this.id}`));
  }

  /** @returns {Promise<string>} The id of a new pack that has this tab's changes. */
  async saveAsCopy() {
    const { id } = await post("packs", { draft: { ...this.data, name: copyName(this.data.name) } });
    this.#sent = [];
    this.#setText(this.#saved);
    return id;
  }

  /** @param {Stored} stored */
  #replace(stored) {
    this.#undoSteps.push({ text: this.#text });
    this.#adopt(stored);
    this.onChange(true);
  }

  /** @param {Stored} stored */
  #adopt({ draft, ...answer }) {
    this.#noteSaved(JSON.stringify(draft), answer);
    this.#setText(this.#saved);
  }

  /**
   * @param {string} text What the server now has.
   * @param {Remarks & {revision: number}} answer
   */
  #noteSaved(text, { revision, ...remarks }) {
    this.#revision = revision;
    this.#saved = text;
    this.#sent = [];
    this.remarks = remarks;
    this.failure = null;
  }

  /** @param {string} text */
  #setText(text) {
    this.#text = text;
    this.data = JSON.parse(text);
    this.#store(PAUSE_MS);
  }

  /** @param {number} [pause] If given, a save follows after this many milliseconds. */
  #store(pause) {
    if (!this.unsaved && !this.#sent.length) return forget(this.#key);
    remember(this.#key, { revision: this.#revision, text: this.#text, sent: this.#sent });
    if (pause === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), pause);
  }

  async #send() {
    const text = this.#text;
    if (!this.unsaved && !this.#sent.length) return;
    // If the link is down, only the first and the latest of the unanswered saves can have arrived.
    this.#sent = [...new Set([...this.#sent.slice(0, 1), ...this.#sent.slice(-1), text])];
    this.#store();
    try {
      this.#noteSaved(text, await this.#put(JSON.parse(text)));
      this.#store();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error;
      if (TEMPORARY_FAILURES.includes(error.code)) this.#store(RETRY_MS);
    }
    this.onChange(false);
  }

  /** @param {unknown} draft */
  async #put(draft) {
    const route = `packs/${this.id}`;
    try {
      return await put(route, { revision: this.#revision, draft });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
      const theirs = await get(route);
      // The "other tab" may be this one, whose answer was lost to a reload or a dropped link.
      if (!this.#sent.includes(JSON.stringify(theirs.draft))) throw error;
      return await put(route, { revision: theirs.revision, draft });
    }
  }
}

/** @param {string} name It is cut so that the result stays within a name's 120 characters. */
export function copyName(name) {
  return `${[...name].slice(0, 113).join("")} (copy)`;
}
