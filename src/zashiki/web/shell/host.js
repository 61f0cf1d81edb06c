/**
 * All that differs between the page's two hosts: `zashiki serve`, and a static site that runs the service in the
 * browser. Nothing else may use `location`, `history`, `WebSocket` or an absolute address.
 */

/** Whether the service runs in this browser, so that there is no server and no other device. */
export const IN_BROWSER = document.documentElement.dataset.host === "browser";

export const reload = () => location.reload();

/** With `IN_BROWSER`, the server that the site's publisher offers for online tables, if any. */
export const SERVER = document.documentElement.dataset.server;

/**
 * The URL of one of the page's own files.
 * @param {string} path Such as "art/shell.svg".
 */
export const asset = (path) => new URL(`../../${path}`, import.meta.url).href;

/**
 * The URL of a screen. A static host rewrites no addresses, so there the screen's address follows a "#".
 * @param {string} address Such as "/packs/3#cards".
 */
export const urlOf = (address) => (IN_BROWSER ? `#${address}` : address);

/**
 * The URL of a screen, for someone else to open.
 * @param {string} address
 */
export const fullUrlOf = (address) => location.origin + (IN_BROWSER ? location.pathname : "") + urlOf(address);

/** The address of the screen on show. `fragment` is what follows its "#". */
export function here() {
  const [path, ...rest] = (IN_BROWSER ? location.hash.slice(1) || "/" : location.pathname + location.hash).split("#");
  return { path, fragment: rest.join("#") };
}

/**
 * Changes the address without showing another screen.
 * @param {string} address
 * @param {{replace?: boolean}} [how]
 */
export function setAddress(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", urlOf(address));
}

/**
 * @typedef {object} Transport
 * @property {(target: string, init: RequestInit) => Promise<Response>} fetch
 * @property {(target: string) => WebSocket} socket
 */

/** @type {Transport} */
let service = {
  fetch: (target, init) => fetch(target, init),
  socket: (target) => new WebSocket(location.origin.replace("http", "ws") + target),
};

/** @param {Transport} transport Takes the server's place. */
export function useService(transport) {
  service = transport;
}

/**
 * @param {string} path Below /api/.
 * @param {RequestInit} init
 */
export const callService = (path, init) => service.fetch(`/api/${path}`, init);

/** @param {string} path Below /api/. */
export const openSocket = (path) => service.socket(`/api/${path}`);
