/** Starts Python in a worker, from the archives that tools/site/archives.py makes. */

/**
 * What ./build-site writes into the page.
 * @typedef {object} Release
 * @property {string} cache The name of its cache.
 * @property {Record<string, {url: string, bytes: number}>} archives
 */

export class DownloadError extends Error {}

/**
 * An archive's contents, from the cache or else the network.
 * @param {Release} release
 * @param {string} name
 * @param {(bytes: number) => void} [onBytes] Called for each piece that arrives.
 */
async function fetchArchive({ cache: cacheName, archives }, name, onBytes = () => {}) {
  const { url } = archives[name];
  // A page served over plain HTTP has no cache, and a browser may refuse one. It then plays only while it is online.
  const cache = await globalThis.caches?.open(cacheName).catch(() => null);
  try {
    let response = await cache?.match(url);
    if (!response) {
      response = await fetch(url);
      if (response.ok) cache?.put(url, response.clone()).catch(() => {});
    }
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const counter = new TransformStream({
      transform(piece, output) {
        onBytes(piece.length);
        output.enqueue(piece);
      },
    });
    const contents = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(contents).arrayBuffer());
  } catch (cause) {
    await cache?.delete(url);
    throw new DownloadError(name, { cause });
  }
}

/**
 * @param {Release} release
 * @param {(bytes: number) => void} [onBytes]
 * @returns {Promise<any>} Pyodide, able to import zashiki.
 */
export async function startPython(release, onBytes) {
  const get = (/** @type {string} */ name) => fetchArchive(release, name, onBytes);
  const indexURL = new URL("../../pyodide/", import.meta.url).href;
  const [wasm, stdlib, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    get("runtime"),
    get("stdlib"),
    ...["pyodide.js", "pyodide.asm.js"].map((name) =>
      import(indexURL + name).catch((cause) => Promise.reject(new DownloadError(name, { cause }))),
    ),
  ]);

  // Pyodide insists on fetching these two itself, and a static host may not compress them.
  const supplied = new Map([
    [`${indexURL}pyodide.asm.wasm`, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    [`${indexURL}python_stdlib.zip`, new Response(stdlib)],
  ]);
  const realFetch = fetch;
  globalThis.fetch = async (url, init) => supplied.get(String(url)) ?? realFetch(url, init);
  // The rest downloads while Python starts.
  const [python, libraries, zashiki] = await Promise.all([
    loadPyodide({ indexURL, createPyodideModule }),
    get("libraries"),
    get("zashiki"),
  ]);
  globalThis.fetch = realFetch;

  python.FS.writeFile("/lib/libraries.zip", libraries, { canOwn: true });
  python.runPython("import gc, sys; gc.disable(); sys.path.append('/lib/libraries.zip')");
  unpack(python, zashiki);
  return python;
}

/**
 * Imports the module that a worker runs. Imports make no garbage, so the collector is off until they are done.
 * @param {any} python
 * @param {string} name
 */
export function importMain(python, name) {
  const module = python.pyimport(name);
  python.runPython("gc.freeze(); gc.enable()");
  return module;
}

/** @type {(python: any, release: Release) => Promise<void>} */
export const addPrinting = async (python, release) => unpack(python, await fetchArchive(release, "printing"));

/** @type {(python: any, archive: Uint8Array) => void} */
function unpack(python, archive) {
  python.unpackArchive(archive, "zip", { extractDir: python.pyimport("sysconfig").get_path("purelib") });
  python.pyimport("importlib").invalidate_caches();
}
