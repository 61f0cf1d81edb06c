/**
 * The database file, kept in IndexedDB as blocks so that a save writes only what changed.
 * `SavedFile` in browser/storage.py states the contract.
 */

const DATABASE = "zashiki";
/** The version of this layout: `blocks` by number, and in `file` a `header` with the file's version and size. */
const LAYOUT = 1;
const BLOCK_BYTES = 4096;

/**
 * @typedef {{version: number, size: number}} Header
 * @typedef {number | "conflict" | "full" | "blocked"} Outcome
 */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(transaction: IDBTransaction) => Promise<Header>} */
const readHeader = async (transaction) =>
  (await resultOf(transaction.objectStore("file").get("header"))) ?? { version: 0, size: 0 };

export class SavedFile {
  path = "/tmp/zashiki.sqlite3";
  /** Emscripten's file system, and the file's node in it. */
  #files;
  #node;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {number | null} The version that is in memory, or null if it has to be read again. */
  #version = null;
  /** @type {Set<number>} */
  #changedBlocks = new Set();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {any} files */
  constructor(files) {
    this.#files = files;
    files.writeFile(this.path, "");
    this.#node = files.lookupPath(this.path).node;
    const { write } = this.#node.stream_ops;
    this.#node.stream_ops = {
      ...this.#node.stream_ops,
      write: (/** @type {any[]} */ ...call) => {
        const [, , , length, position] = call;
        for (let block = Math.floor(position / BLOCK_BYTES); block * BLOCK_BYTES < position + length; block++) {
          this.#changedBlocks.add(block);
        }
        return write(...call);
      },
    };
  }

  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /** @param {number} version */
  save(version) {
    // Copied at once, since a refresh that is already waiting may replace the file.
    const { contents, usedBytes: size } = this.#node;
    /** @type {[number, Uint8Array][]} */
    const blocks = [...this.#changedBlocks].map((at) => [at, contents.slice(at * BLOCK_BYTES, (at + 1) * BLOCK_BYTES)]);
    this.#changedBlocks.clear();
    return this.#inTurn(async () => {
      const inMemory = this.#version;
      this.#version = null;
      try {
        if (inMemory !== version || !(await this.#write(blocks, { version: version + 1, size }))) return "conflict";
        this.#version = version + 1;
        return this.#version;
      } finally {
        if (this.#version === null) await this.#read();
      }
    });
  }

  /**
   * @param {() => Promise<Outcome>} step Runs when all earlier steps have ended.
   * @returns {Promise<Outcome>}
   */
  #inTurn(step) {
    const outcome = this.#last.then(step).catch((error) => {
      // Browsers drop the connection of a tab that has slept, so the next step opens a new one.
      this.#database?.close();
      this.#database = null;
      return error?.name === "QuotaExceededError" ? "full" : "blocked";
    });
    this.#last = outcome;
    return outcome;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#database) {
      const opening = indexedDB.open(DATABASE, LAYOUT);
      opening.onupgradeneeded = () => ["file", "blocks"].map((store) => opening.result.createObjectStore(store));
      const database = await resultOf(opening);
      database.onversionchange = database.onclose = () => {
        database.close();
        this.#database = null;
      };
      this.#database = database;
    }
    return this.#database.transaction(["file", "blocks"], mode, { durability: "strict" });
  }

  async #read() {
    const transaction = await this.#begin("readonly");
    const { version, size } = await readHeader(transaction);
    if (version !== this.#version) {
      const blocks = transaction.objectStore("blocks");
      const [numbers, contents] = await Promise.all([resultOf(blocks.getAllKeys()), resultOf(blocks.getAll())]);
      const whole = new Uint8Array(Math.max(size, (Number(numbers.at(-1) ?? 0) + 1) * BLOCK_BYTES));
      for (const [index, number] of numbers.entries()) whole.set(contents[index], Number(number) * BLOCK_BYTES);
      this.#files.writeFile(this.path, whole.subarray(0, size));
      this.#changedBlocks.clear();
      this.#version = version;
    }
    return version;
  }

  /**
   * @param {[number, Uint8Array][]} blocks
   * @param {Header} header
   * @returns {Promise<boolean>} False if another tab has saved since the version before.
   */
  async #write(blocks, header) {
    const transaction = await this.#begin("readwrite");
    if ((await readHeader(transaction)).version !== header.version - 1) return false;
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const [number, bytes] of blocks) transaction.objectStore("blocks").put(bytes, number);
        transaction.objectStore("file").put(header, "header");
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }
}
