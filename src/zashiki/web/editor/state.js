/** All that the editor's screen is drawn from: the draft, and where the user is in it. */

import { remarksOf } from "./remarks.js";

/** @import {Editor, Section} from "./contract.js" */

export class EditorState {
  /** The index of the selected item in the section's list. */
  item = 0;
  /** @type {Record<string, any>} The controls' own state, such as a cursor. It is reset by an undo or a new selection. */
  scratch = {};
  /** @type {Record<string, any>} Tools in hand, such as a brush. They are reset only by a new selection. */
  settings = {};
  /** @type {import("./remarks.js").Remark[]} */
  remarks = [];
  /** @type {string | null} The key of the text field that made the latest change. */
  typedKey = null;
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
    // `render` leaves a focused field's text alone, which is right only while that field is the source of the change.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement && field.matches(".editor .field") && field.dataset.key !== this.typedKey) {
      field.value = field.defaultValue;
    }
    if (focus) findControl(focus)?.focus();
  }

  /**
   * @param {number} item
   * @param {string} [focus]
   * @param {Section} [section]
   */
  select(item, focus, section = this.section) {
    Object.assign(this, { section, item, settings: {} });
    this.reset(focus);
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
