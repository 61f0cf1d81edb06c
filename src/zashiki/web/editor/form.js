/** What a section's controls share: the draft, what is selected, and redrawing. */

import { fill, set } from "../shell/dom.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Editor, Path, Problem} from "./contract.js" */
/** @typedef {Problem & {level: "problem" | "warning"}} Remark */

export class Form {
  /** The selected item of the section's list. */
  item = 0;
  /** @type {Record<string, any>} What the controls remember until an undo or another item: a cursor, a drawing. */
  scratch = {};
  /** @type {Record<string, any>} What the editor's own choices, such as a brush, keep through an undo too. */
  settings = {};
  /** @type {Remark[]} */
  remarks = [];
  /** @type {(() => void)[]} */
  #live = [];
  #editor;
  #draw;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {Editor} editor
   * @param {() => void} draw
   */
  constructor(draft, editor, draw) {
    this.draft = draft;
    this.#editor = editor;
    this.#draw = draw;
  }

  /** @param {string} [focus] The `data-key` of a control to move to. */
  redraw(focus) {
    this.#live = [];
    this.#gather();
    this.#draw();
    const control = focus && document.querySelector(`[data-key="${CSS.escape(focus)}"]`);
    if (control instanceof HTMLElement || control instanceof SVGElement) control.focus();
  }

  /** Updates only the live parts, so that a field keeps its caret and a phone its keyboard. */
  refresh() {
    this.#gather();
    for (const update of this.#live) update();
  }

  /**
   * @param {number} item
   * @param {string} [focus]
   */
  select(item, focus) {
    this.item = item;
    this.settings = {};
    this.restart(focus);
  }

  /**
   * Draws the same item afresh, as when the draft has been replaced.
   * @param {string} [focus]
   */
  restart(focus) {
    this.scratch = {};
    this.redraw(focus);
  }

  /**
   * An element that follows typing and the server's answers. It must hold no text field.
   * @template {HTMLElement} E
   * @template T
   * @param {E} element
   * @param {() => T} watch Drawing is skipped while this stays the same.
   * @param {(watched: T) => Child} draw
   */
  live(element, watch, draw) {
    /** @type {string | null} */
    let drawn = null;
    this.follow(() => {
      const watched = watch();
      if (JSON.stringify(watched) === drawn) return;
      drawn = JSON.stringify(watched);
      fill(element, draw(watched));
    });
    return element;
  }

  /**
   * @template {HTMLElement} E
   * @param {E} element
   * @param {() => import("../shell/dom.js").Attributes} attributes Kept up to date in the same way.
   */
  marked(element, attributes) {
    this.follow(() => set(element, attributes()));
    return element;
  }

  /** @param {Path} path */
  remarksUnder(path) {
    return this.remarks.filter((remark) => path.every((key, depth) => remark.path[depth] === key));
  }

  /** @param {() => void} update Runs now, and with each refresh until the next redraw. */
  follow(update) {
    this.#live.push(update);
    update();
  }

  #gather() {
    const { remarks, data } = this.draft;
    const level = remarks.problems.length ? "problem" : "warning";
    const all = [...remarks.problems, ...remarks.warnings].map((remark) => ({
      ...remark,
      message: this.#editor.reword?.(remark, data) ?? remark.message,
      level: /** @type {Remark["level"]} */ (level),
    }));
    this.remarks = [...new Map(all.map((remark) => [`${remark.place} ${remark.message}`, remark])).values()];
  }
}
