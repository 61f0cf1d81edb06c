/**
 * The static site's service worker, which keeps one whole release for play with no connection.
 *
 * A release's files have addresses of their own, so old and new never mix. A new release takes over once all of it is
 * cached. Open tabs go on with the old one, whose cache is deleted when none is left.
 */

/** @type {{folder: string, files: string[], optional: string[], runtime: string}} ./build-site fills this in. */
const RELEASE = JSON.parse("{}");

/** @type {any} */
const serviceWorker = self;
const { scope } = serviceWorker.registration;
const CACHE = scope + RELEASE.folder;

serviceWorker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
serviceWorker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(serviceWorker.clients.claim()),
);

serviceWorker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  if (isPage) event.waitUntil(deleteUnusedReleases());
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(caches.match(isPage ? `${CACHE}index.html` : request.url).then((kept) => kept ?? fetch(request)));
});

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...RELEASE.files, ...RELEASE.optional].map(async (file) => {
      if (await cache.match(file)) return;
      const unchanged = await caches.match(file);
      if (unchanged) await cache.put(file, unchanged);
      else if (!RELEASE.optional.includes(file)) await cache.add(file);
    }),
  );
  // A browser keeps the machine code of WebAssembly that has an address of its own, and then starts a fifth sooner.
  const runtime = (await cache.match(RELEASE.runtime))?.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await cache.put(`${CACHE}pyodide/pyodide.asm.wasm`, new Response(runtime, { headers }));
  await serviceWorker.skipWaiting();
}

async function deleteUnusedReleases() {
  // Caches are listed oldest first, and a later one may belong to a release that is being installed.
  const names = await caches.keys();
  const { held = [] } = await navigator.locks.query();
  for (const name of names.slice(0, Math.max(names.indexOf(CACHE), 0))) {
    if (name.startsWith(`${scope}releases/`) && !held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}
