/** Notifications by a service worker, and Web Push. Only a server has them, so the static site leaves this folder out. */

import { get, put, Refusal, remove } from "../shell/api.js";
import { html } from "../shell/dom.js";
import { asset } from "../shell/host.js";

const NO_SERVICE = "This browser’s push service did not answer. It may be off, as it is in a private window.";

/** `navigator.serviceWorker.ready` would never settle, since no page is in this worker's scope. */
export async function notifier() {
  const registration = await navigator.serviceWorker.register(asset("web/server/notifier.js"));
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting && starting.state !== "redundant") {
    await new Promise((resolve) => starting.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/** It may be repeated, which mends a subscription that the browser or the server has dropped. */
export async function subscribe() {
  const [{ pushManager }, { key }] = await Promise.all([notifier(), get("push")]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager
    .subscribe(options)
    .catch(async () => {
      // One that was made with another key, for another data folder, stands in the way.
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    })
    .catch(() => Promise.reject(new Refusal({ code: "failed", message: NO_SERVICE })));
  await put("push", subscription.toJSON());
}

export async function unsubscribe() {
  await remove("push");
  await (await (await notifier()).pushManager.getSubscription())?.unsubscribe();
}

/** @param {string} path A table's address. */
export async function dismiss(path) {
  for (const notification of await (await notifier()).getNotifications({ tag: path })) notification.close();
}

/** An iPhone gives notifications only to a page on the Home Screen whose manifest makes it an app. */
export function offerAsApp() {
  if (document.querySelector("link[rel=manifest]")) return;
  document.head.append(html("link", { rel: "manifest", href: asset("web/server/manifest.json") }));
}
