/** A pack being edited. Each change is saved; until the server has it, this browser keeps it. */

import { get, post, put, Refusal } from "../shell/api.js";
import { forget, recall, remember, remembered } from "../shell/memory.js";

/** @import {Remarks, Stored} from "./contract.js" */

const PAUSE_MS = 200;
const RETRY_MS = 3000;
const UNDO_STEPS = 100;
const PASSING = ["offline", "failed", "busy", "too_many", "storage"];

export class Draft {
  /** @type {any} Changed in place, and then `changed` is called. */
  data;
  /** @type {Remarks} */
  remarks = { problems: [], warnings: [], captions: {}, pictures: {} };
  /** @type {Refusal | null} Why the latest change is not saved. */
  failure = null;
  /** @type {(replaced: boolean) => void} Told of each answer, and whether `data` is now another object. */
  onNews = () => {};
  #revision = 0;
  /** These three are JSON: what the forms show, what the server has, and what it may have if its answer was lost. */
  #text = "";
  #saved = "";
  /** @type {string[]} */
  #sent = [];
  /** @type {{text: string, field?: string}[]} */
  #past = [];
  #timer = 0;
  #saving = Promise.resolve();
  /** Each tab keeps its own, so that none overwrites another's. */
  #key;

  /** @param {Stored} stored */
  constructor(stored) {
    this.id = stored.id;
    this.game = stored.game;
    this.#key = `draft.${this.id}.${crypto.getRandomValues(new Uint32Array(1))}`;
    this.#adopt(stored);
    const [left] = remembered(`draft.${this.id}.`);
    const kept = left && recall(left);
    if (!kept?.text) return;
    forget(left);
    if (kept.text === this.#saved) return;
    this.#revision = kept.revision;
    this.#sent = kept.sent;
    this.#show(kept.text);
  }

  get unsaved() {
    return this.#text !== this.#saved;
  }

  get undoable() {
    return this.#past.length > 0;
  }

  /** @param {string} [field] Changes to one field in a row are undone together. */
  changed(field) {
    const text = JSON.stringify(this.data);
    if (text === this.#text) return;
    if (!field || field !== this.#past.at(-1)?.field) this.#past.push({ text: this.#text, field });
    this.#past = this.#past.slice(-UNDO_STEPS);
    this.#text = text;
    this.#keep(PAUSE_MS);
  }

  undo() {
    const step = this.#past.pop();
    if (!step) return;
    this.#show(step.text);
    this.onNews(true);
  }

  /** Resolves when the server has answered for every change so far. */
  save() {
    clearTimeout(this.#timer);
    this.#saving = this.#saving.then(() => this.#send());
    return this.#saving;
  }

  /** Takes up what another tab has saved, unless that would lose something. */
  async catchUp() {
    await this.#saving;
    const stored = await get(`packs/${this.id}`);
    if (!this.unsaved && stored.revision > this.#revision) this.#replace(stored);
  }

  /** Drops this tab's changes for the other's. Undo brings them back. */
  async giveWay() {
    this.#replace(await get(`packs/${this.id}`));
  }

  /** @returns {Promise<string>} The id of a new pack that has this tab's changes. */
  async branch() {
    const { id } = await post("packs", { draft: { ...this.data, name: copyName(this.data.name) } });
    this.#sent = [];
    this.#show(this.#saved);
    return id;
  }

  /** @param {Stored} stored */
  #replace(stored) {
    this.#past.push({ text: this.#text });
    this.#adopt(stored);
    this.onNews(true);
  }

  /** @param {Stored} stored */
  #adopt({ revision, draft, problems, warnings, captions, pictures }) {
    this.#revision = revision;
    this.#saved = JSON.stringify(draft);
    this.#sent = [];
    this.remarks = { problems, warnings, captions, pictures };
    this.failure = null;
    this.#show(this.#saved);
  }

  /** @param {string} text */
  #show(text) {
    this.#text = text;
    this.data = JSON.parse(text);
    this.#keep(PAUSE_MS);
  }

  /** @param {number} [pause] Until the next save. */
  #keep(pause) {
    if (!this.unsaved && !this.#sent.length) return forget(this.#key);
    remember(this.#key, { revision: this.#revision, text: this.#text, sent: this.#sent });
    if (pause === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), pause);
  }

  async #send() {
    const text = this.#text;
    if (!this.unsaved && !this.#sent.length) return;
    // While the server is away, only the first and the latest can have reached it.
    this.#sent = [...new Set([...this.#sent.slice(0, 1), ...this.#sent.slice(-1), text])];
    this.#keep();
    try {
      const { revision, ...remarks } = await this.#put(JSON.parse(text));
      this.#revision = revision;
      this.#saved = text;
      this.#sent = [];
      this.remarks = remarks;
      this.failure = null;
      this.#keep();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error;
      if (PASSING.includes(error.code)) this.#keep(RETRY_MS);
    }
    this.onNews(false);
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

/** @param {string} name */
export function copyName(name) {
  return `${[...name].slice(0, 113).join("")} (copy)`;
}
