/** All that the editor's screen is drawn from: the draft, and where the user is in it. */

import { remarksOf } from "./remarks.js";

/** @import {Editor, Section} from "./contract.js" */

export class EditorState {
  /** The index of the selected item in the section's list. */
  item = 0;
  /** The index of the board shown, among the section's `variants`. */
  variant = 0;
  /** @type {Record<string, any>} The controls' own state, such as a cursor. A new selection resets it. */
  scratch = {};
  /** @type {Record<string, any>} Tools in hand, such as a brush. Unlike `scratch`, they are not rolled back by an undo. */
  settings = {};
  /** @type {import("./remarks.js").Remark[]} */
  remarks = [];
  /** @type {string | null} The key of the text field that made the latest change. */
  typedKey = null;
  /** The selection and `scratch` as last drawn, which is what an undo of the next change goes back to. */
  #drawn = {};
  #draw;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {Editor} forms
   * @param {() => void} draw
   */
  constructor(draft, forms, draw) {
    this.draft = draft;
    this.forms = forms;
    this.section = forms.sections[0];
    this.#draw = draw;
  }

  /** @param {string} [focus] The `data-key` of a control to give the focus. */
  redraw(focus) {
    this.remarks = remarksOf(this.draft, this.forms);
    this.#draw();
    this.#drawn = { section: this.section, item: this.item, variant: this.variant, scratch: { ...this.scratch } };
    // `render` leaves a focused field's text alone, which is right only while that field is the source of the change.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement && field.matches(".editor .field") && field.dataset.key !== this.typedKey) {
      field.value = field.defaultValue;
    }
    if (focus) findControl(focus)?.focus();
  }

  /** @param {string} [group] Records a change to the draft. Consecutive changes in one group are undone together. */
  changed(group) {
    this.draft.changed({ selection: this.#drawn, control: document.activeElement?.getAttribute("data-key") }, group);
  }

  /** Undoes the latest change, and shows where it was made. Returns the control that made it, if that is known. */
  undo() {
    if (!this.draft.undoable) return null;
    const { selection = { scratch: {} }, control } = this.draft.undo() ?? {};
    if (selection.section !== this.section || selection.item !== this.item) this.settings = {};
    Object.assign(this, selection, { typedKey: null });
    this.redraw();
    const element = findControl(control ?? "");
    (element ?? findControl(this.section.title))?.scrollIntoView({ block: "nearest" });
    return element;
  }

  /**
   * @param {number} item
   * @param {string} [focus]
   * @param {Section} [section]
   */
  select(item, focus, section = this.section) {
    if (`${section.variants?.list}` !== `${this.section.variants?.list}`) this.variant = 0;
    Object.assign(this, { section, item, settings: {} });
    this.reset(focus);
  }

  /** @param {import("./contract.js").Path} path Finds the section that edits that value. */
  sectionOf(path) {
    const { sections } = this.forms;
    const listing = sections.filter(({ variants }) => variants?.list.every((key, depth) => key === path[depth]));
    const editing = listing.find(({ variants }) => variants?.key === path[(variants?.list.length ?? 0) + 1]);
    return editing ?? listing[0] ?? sections.find(({ keys }) => keys.includes(String(path[0])));
  }

  /** @param {import("./contract.js").Path} path Opens the form for that value, and focuses its field or else its tile. */
  goTo(path) {
    this.section = this.sectionOf(path) ?? this.section;
    const { keys: own, variants } = this.section;
    const depth = variants && !own.includes(String(path[0])) ? variants.list.length : -1;
    const [variant, item] = [path[depth], path[depth + 2]].map((key) => (typeof key === "number" ? key : 0));
    this.variant = variant;
    this.select(item);
    const keys = [path.join("."), `tile ${this.item}`, `tab ${this.section.title}`];
    keys.map(findControl).find(Boolean)?.focus();
  }

  /**
   * Draws the same item with its controls as new, as when the draft has been replaced.
   * @param {string} [focus]
   */
  reset(focus) {
    Object.assign(this, { scratch: {}, typedKey: null });
    this.redraw(focus);
  }
}

/** @type {(key: string) => HTMLElement | null} By its `data-key`. */
export const findControl = (key) => document.querySelector(`.editor [data-key="${CSS.escape(key)}"]`);
