/** Run before main.js on the static site: starts the service in this browser, and shows how far it has got. */

import { button, html, render } from "../shell/dom.js";
import { asset, reload, useService } from "../shell/host.js";
import { ServiceClient } from "./client.js";

/** @type {{archives: import("./python.js").Release["archives"], answers: Record<string, unknown>}} */
const { archives, answers } = JSON.parse(document.getElementById("release")?.textContent ?? "");
for (const archive of Object.values(archives)) archive.url = new URL(archive.url, document.baseURI).href;
const total = Object.entries(archives).reduce((sum, [name, { bytes }]) => sum + (name === "printing" ? 0 : bytes), 0);
const release = { cache: asset(""), archives, hasServiceWorker: Boolean(navigator.serviceWorker?.controller) };

/** @type {{bytes: number, ready: boolean, failure: string | null}} */
const state = { bytes: 0, ready: false, failure: null };
const band = document.body.appendChild(html("div", { class: "loading" }));

/** @param {Partial<typeof state>} change */
function show(change) {
  const { bytes, ready, failure } = Object.assign(state, change);
  const stage = bytes < total ? "Loading the games…" : "Starting…";
  const progress = html("progress", { max: total, value: bytes < total && bytes, "aria-label": stage });
  const retry = button("Reload", reload, { class: "small" });
  render(band, failure ? html("p", { role: "alert" }, failure, retry) : !ready && html("p", {}, stage, progress));
}

show({});
const service = new ServiceClient(release, (bytes) => show({ bytes: state.bytes + bytes }));
service.failure.then((failure) => show({ failure }));
service.ready.then(() => {
  show({ ready: true });
  // Only now, so that caching the other screens does not slow the first game.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
});
// offline.js keeps a release's cache for as long as a tab holds this lock.
navigator.locks?.request(release.cache, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

let askedToPersist = false;
useService({
  async fetch(target, init) {
    // What the start page needs is answered when the site is built, so that it need not wait for Python.
    if (init.method === "GET" && target in answers) return Response.json(answers[target]);
    // Some browsers ask the player, so this waits until there is something to keep.
    if (init.method !== "GET" && !askedToPersist) navigator.storage?.persist?.().catch(() => {});
    askedToPersist ||= init.method !== "GET";
    return service.fetch(target, init);
  },
  socket: (target) => service.socket(target),
});
