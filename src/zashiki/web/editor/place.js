/** One value in the draft, known by its path, so that it outlasts an undo. */

export class Place {
  /**
   * @param {import("./form.js").Form} form
   * @param {import("./contract.js").Path} [path]
   */
  constructor(form, path = []) {
    this.form = form;
    this.path = path;
    this.key = path.join(".");
  }

  /** @param {...(string | number)} keys */
  at(...keys) {
    return new Place(this.form, [...this.path, ...keys]);
  }

  /** @returns {any} */
  get value() {
    return this.path.reduce((holder, key) => holder?.[key], this.form.draft.data);
  }

  /** @returns {Place[]} Of a list, which may be left out. */
  get items() {
    return Array.from(this.value ?? [], (_, index) => this.at(index));
  }

  /** The whole draft. */
  get pack() {
    return this.form.draft.data;
  }

  /** The server's sentence for it. */
  get caption() {
    return this.form.draft.remarks.captions[this.key] ?? "";
  }

  get remarks() {
    return this.form.remarksUnder(this.path);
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
   * @param {string} [focus] The `data-key` of a control to move to.
   */
  edit(change, focus) {
    change();
    this.form.draft.changed();
    this.form.redraw(focus);
  }

  /** @param {unknown} value From a text field, which is left as it is. */
  type(value) {
    this.write(value);
    this.form.draft.changed(this.key);
    this.form.refresh();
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

  /** @param {unknown} value For use within `edit`. */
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
