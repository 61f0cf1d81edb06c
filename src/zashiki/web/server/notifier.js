/** A service worker that shows a pushed "Your turn", and goes to the table on a tap. A notification's tag is that address. */

const worker = /** @type {any} */ (self);

/** @param {string} path */
async function show(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { game, path } = event.data.json();
  const options = { body: `The table is waiting for you in ${game}.`, icon: "/web/icon.svg", tag: path };
  event.waitUntil(worker.registration.showNotification("Your turn", { ...options, renotify: true }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.tag));
});
