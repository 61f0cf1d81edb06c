/** The worker that runs the service. client.js sends it the release, then requests and sockets, each with a port. */

import { JobWorker } from "./job-worker.js";
import { DownloadError, importMain, startPython } from "./python.js";
import { SavedFile } from "./saved-file.js";

/** @type {Promise<any>} A `BrowserHost`, of browser/host.py. */
let starting;
/** @type {Set<() => void>} For each open socket, what connects it to a restarted service. */
const reconnects = new Set();

self.onmessage = ({ data, ports: [port] }) => {
  if (data.type === "start") starting = start(data.release);
  starting
    .then((host) => {
      if (data.type === "request") return answer(host, data, port);
      if (data.type === "socket") return connect(host, data.target, port);
      return postMessage({ type: "ready" });
    })
    .catch(fail);
};

/** @param {unknown} error */
function fail(error) {
  if (!(error instanceof DownloadError)) console.error(error);
  postMessage({ type: "failed", cause: error instanceof DownloadError ? "download" : "crash" });
}

/** @param {import("./python.js").Release} release */
async function start(release) {
  const python = await startPython(release, (bytes) => postMessage({ type: "bytes", bytes }));
  const onRestart = () => [...reconnects].map((reconnect) => reconnect());
  const { BrowserHost } = importMain(python, "zashiki.browser.host");
  return BrowserHost(new SavedFile(python.FS), () => new JobWorker(release), onRestart);
}

/**
 * @param {any} host
 * @param {{method: string, target: string, contentType: string, body: Uint8Array}} request
 * @param {MessagePort} port
 */
async function answer(host, { method, target, contentType, body }, port) {
  const result = await host.request(method, target, contentType, body);
  port.postMessage(result.toJs());
  result.destroy();
}

/**
 * @param {any} host
 * @param {string} target
 * @param {MessagePort} port
 */
function connect(host, target, port) {
  /** @type {any} */
  let socket;
  const close = () => {
    socket?.close();
    socket?.destroy();
  };
  const open = () => {
    close();
    socket = host.connect(target, (/** @type {string | undefined} */ text) =>
      port.postMessage(text ? { type: "message", text } : { type: "close" }),
    );
    port.postMessage({ type: "open" });
  };
  /** @param {{type: string, text: string, visible: boolean}} message */
  const hear = async ({ type, text, visible }) => {
    if (type === "close") return reconnects.delete(open) && close();
    const before = socket;
    // A hidden tab is left behind, or its bots would compete with those of the tab in use.
    if (visible) await host.refresh();
    // After a restart the page sends again whatever has not been answered.
    if (socket === before) socket.send(text);
  };
  let last = Promise.resolve();
  port.onmessage = ({ data }) => {
    last = last.then(() => hear(data)).then(() => {}, fail);
  };
  reconnects.add(open);
  open();
}
