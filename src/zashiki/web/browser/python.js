/** Starts Python in a worker, from the archives that tools/site/archives.py makes. */

/**
 * What ./build-site writes into the page.
 * @typedef {object} Release
 * @property {string} cache The name of its cache.
 * @property {boolean} [hasServiceWorker] Whether offline.js answers this tab's requests.
 * @property {Record<string, {url: string, bytes: number}>} archives
 */

export class DownloadError extends Error {}

/**
 * An archive, from the cache or else the network.
 * @param {Release} release
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes] Called for each piece that arrives.
 * @returns {{contents: Response, done: Promise<void>}} `done` fails if the download does. `contents` must be read.
 */
function fetchArchive({ cache: cacheName, archives }, name, onBytes = () => {}) {
  const { url } = archives[name];
  const { readable, writable } = new DecompressionStream("gzip");
  const counter = new TransformStream({
    transform(piece, output) {
      onBytes(piece.length);
      output.enqueue(piece);
    },
  });

  async function download() {
    // A page served over plain HTTP has no cache, and a browser may refuse one. It then plays only while it is online.
    const cache = await globalThis.caches?.open(cacheName).catch(() => null);
    try {
      const cached = await cache?.match(url);
      const response = cached ?? (await fetch(url));
      if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
      const caching = cached ? null : cache?.put(url, response.clone()).catch(() => {});
      await response.body.pipeThrough(counter).pipeTo(writable, { preventAbort: true });
      // Otherwise a reload just after the archive's first use could lose it.
      await caching;
    } catch (cause) {
      await cache?.delete(url);
      throw new DownloadError(name, { cause });
    }
  }
  // This type lets the runtime compile while it downloads. For the other archives the type does not matter.
  return { contents: new Response(readable, { headers: { "Content-Type": "application/wasm" } }), done: download() };
}

/** @type {(...archive: Parameters<typeof fetchArchive>) => Promise<Uint8Array>} */
async function fetchBytes(...archive) {
  const { contents, done } = fetchArchive(...archive);
  // If the contents are damaged, `done` fails too and says so.
  const [bytes] = await Promise.all([contents.arrayBuffer().catch(() => new ArrayBuffer(0)), done]);
  return new Uint8Array(bytes);
}

/**
 * @param {Release} release
 * @param {(bytes: number) => void} [onBytes]
 * @returns {Promise<any>} Pyodide, able to import zashiki.
 */
export async function startPython(release, onBytes) {
  const indexURL = new URL("../../pyodide/", import.meta.url).href;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) =>
      import(indexURL + name).catch((cause) => Promise.reject(new DownloadError(name, { cause }))),
    ),
  );

  // Pyodide fetches its runtime and stdlib itself. A static host may not compress them, so our archives are supplied
  // instead, unless offline.js has already unpacked the runtime.
  const wasmURL = `${indexURL}pyodide.asm.wasm`;
  const isUnpacked = release.hasServiceWorker && (await caches.match(wasmURL));
  if (isUnpacked) onBytes?.(release.archives.runtime.bytes);
  const runtime = isUnpacked ? null : fetchArchive(release, "runtime", onBytes);
  const stdlib = fetchArchive(release, "stdlib", onBytes);
  const supplied = new Map([
    [wasmURL, runtime?.contents],
    [`${indexURL}python_stdlib.zip`, stdlib.contents],
  ]);
  const realFetch = fetch;
  globalThis.fetch = async (url, init) => supplied.get(String(url)) ?? realFetch(url, init);
  // The rest is asked for later, so that Python can start while it downloads.
  const rest = stdlib.done.then(() =>
    Promise.all(["libraries", "zashiki"].map((name) => fetchBytes(release, name, onBytes))),
  );
  const [python, archives] = await Promise.all([loadPyodide({ indexURL, createPyodideModule }), rest, runtime?.done]);
  globalThis.fetch = realFetch;

  for (const archive of archives) unpack(python, archive);
  return python;
}

/**
 * Imports the module that a worker runs. Imports make no garbage, so the collector is off until they are done.
 * @param {any} python
 * @param {string} name
 */
export function importMain(python, name) {
  python.runPython("import gc; gc.disable()");
  const module = python.pyimport(name);
  python.runPython("gc.freeze(); gc.enable()");
  return module;
}

/** @type {(python: any, release: Release) => Promise<void>} */
export const addPrinting = async (python, release) => unpack(python, await fetchBytes(release, "printing"));

/**
 * Installs an archive's files as views of its bytes. Pyodide's `unpackArchive` would copy them, which costs memory.
 * @param {any} python
 * @param {Uint8Array} archive
 */
function unpack(python, archive) {
  let at = archive.indexOf("\n".charCodeAt(0)) + 1;
  const folder = python.runPython("import site; site.getsitepackages()[0]");
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    const path = `${folder}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
}
