/** A service worker with one job: a tap on "Your turn" goes to the table, whose address is the notification's tag. */

const worker = /** @type {any} */ (self);

/** @param {string} path */
async function show(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.tag));
});
