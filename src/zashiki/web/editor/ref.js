/** A reference to one value in the draft. It holds a path and not the value, so it stays valid after an undo. */

export class Ref {
  /**
   * @param {import("./state.js").EditorState} editor
   * @param {import("./contract.js").Path} [path]
   */
  constructor(editor, path = []) {
    this.editor = editor;
    this.path = path;
    this.key = path.join(".");
  }

  /** @param {...(string | number)} keys */
  at(...keys) {
    return new Ref(this.editor, [...this.path, ...keys]);
  }

  /** @returns {any} */
  get value() {
    return this.path.reduce((holder, key) => holder?.[key], this.pack);
  }

  /** @returns {Ref[]} The items of this list. A list that is left out has none. */
  get items() {
    return Array.from(this.value ?? [], (_, index) => this.at(index));
  }

  /** The whole draft. */
  get pack() {
    return this.editor.draft.data;
  }

  /** The server's sentence for this value. */
  get caption() {
    return this.editor.draft.remarks.captions[this.key] ?? "";
  }

  /** The problems or warnings about this value and its parts. */
  get remarks() {
    return this.editor.remarks.filter((remark) => this.path.every((key, depth) => remark.path[depth] === key));
  }

  /**
   * @param {unknown} value Undefined leaves the key out.
   * @param {string} [focus]
   */
  set(value, focus) {
    this.edit(() => this.write(value), focus);
  }

  /**
   * Makes any change to the draft, as one step of undo.
   * @param {() => unknown} change
   * @param {string} [focus] The `data-key` of a control to give the focus.
   * @param {string} [group] Consecutive edits in one group, such as a drag, are a single step.
   */
  edit(change, focus, group) {
    change();
    this.editor.typedKey = null;
    this.editor.changed(group);
    this.editor.redraw(focus);
  }

  /** @param {unknown} value From a text field. An unbroken run of typing in one field is one step of undo. */
  type(value) {
    this.write(value);
    this.editor.typedKey = this.key;
    this.editor.changed(this.key);
    this.editor.redraw();
  }

  /**
   * @param {unknown} item
   * @param {string} [focus]
   */
  push(item, focus) {
    this.set([...(this.value ?? []), item], focus);
  }

  /** @param {number} index */
  drop(index) {
    this.set(this.value.toSpliced(index, 1));
  }

  /** @param {unknown} value Changes the draft without saving or drawing it, so call it only within `edit`. */
  write(value) {
    let holder = this.pack;
    for (const key of this.path.slice(0, -1)) {
      holder[key] ??= {};
      holder = holder[key];
    }
    const last = this.path[this.path.length - 1];
    if (value === undefined) delete holder[last];
    else holder[last] = value;
  }
}
