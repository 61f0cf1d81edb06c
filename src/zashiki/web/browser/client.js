/** The page's end of service-thread.js: stand-ins for `fetch` and `WebSocket`. */

const FAILURES = {
  download: "Zashiki could not be downloaded. Check your connection, then reload the page.",
  crash: "Zashiki could not run in this browser. Reload the page, or update the browser. Your games are still saved.",
};
const HAS_NO_BODY = [204, 304];

export class ServiceClient {
  #worker = new Worker(new URL("service-thread.js", import.meta.url), { type: "module" });
  /** @type {Promise<string>} Resolves, with what to tell the player, if the service ever stops. */
  failure;
  /** @type {Promise<void>} */
  ready;

  /**
   * @param {import("./python.js").Release} release
   * @param {(bytes: number) => void} onBytes Called for each piece that is downloaded.
   */
  constructor(release, onBytes) {
    /** @type {(type: string, listener: (data: any) => void) => void} */
    const on = (type, listener) =>
      this.#worker.addEventListener("message", ({ data }) => data.type === type && listener(data));
    on("bytes", ({ bytes }) => onBytes(bytes));
    this.ready = new Promise((resolve) => on("ready", () => resolve()));
    this.failure = new Promise((resolve) => {
      on("failed", (/** @type {{cause: keyof typeof FAILURES}} */ { cause }) => resolve(FAILURES[cause]));
      this.#worker.onerror = (event) => resolve(FAILURES[event instanceof ErrorEvent ? "crash" : "download"]);
    });
    this.#worker.postMessage({ type: "start", release });
  }

  /**
   * @param {string} target
   * @param {RequestInit} init
   * @returns {Promise<Response>}
   */
  async fetch(target, { method = "GET", headers, body }) {
    const contentType = new Headers(headers).get("Content-Type") ?? "";
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    const port = this.#open({ type: "request", method, target, contentType, body: bytes });
    return new Promise((resolve) => {
      port.onmessage = ({ data: [status, headers, body] }) => {
        port.close();
        resolve(new Response(HAS_NO_BODY.includes(status) ? null : body, { status, headers }));
      };
      this.failure.then((message) => resolve(Response.json({ code: "failed", message }, { status: 500 })));
    });
  }

  /**
   * As much of a WebSocket as the page uses. It opens again by itself when another tab's save restarts the service.
   * @param {string} target
   * @returns {WebSocket}
   */
  socket(target) {
    const port = this.#open({ type: "socket", target });
    /** @type {any} */
    const socket = {
      readyState: WebSocket.CONNECTING,
      send: (/** @type {string} */ text) => port.postMessage({ type: "message", text, visible: !document.hidden }),
      close: () => {
        port.postMessage({ type: "close" });
        port.close();
      },
    };
    port.onmessage = ({ data: { type, text } }) => {
      socket.readyState = type === "close" ? WebSocket.CLOSED : WebSocket.OPEN;
      socket[`on${type}`]?.({ data: text });
    };
    return socket;
  }

  /** @param {object} message */
  #open(message) {
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage(message, [port2]);
    return port1;
  }
}
