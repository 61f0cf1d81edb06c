/** Requests to the server. service/README.md describes the routes. */

import { callService } from "./host.js";

/**
 * @typedef {{name: string, bot: string | null}} Seat
 *
 * @typedef {object} TableInfo
 * @property {string} id
 * @property {string} game
 * @property {"dealt" | "custom" | "practice" | "upload"} origin
 * @property {string | null} built_in The pack's id, if it is built in.
 * @property {string | null} daily
 * @property {Record<string, any>} options
 * @property {boolean} shared Whether it is an online table.
 * @property {boolean} started False while an online table waits for guests.
 * @property {boolean} hints Whether hints are allowed.
 * @property {boolean} take_backs Whether a move can be taken back after an undo no longer could.
 * @property {"rated" | "cut_short" | null} rating "cut_short" if it began rated, but a bot played below its level.
 * @property {number[]} resigned Seats.
 * @property {import("./online/pace.js").Pace | null} pace
 * @property {string | null} passing The label of the auto-pass checkbox, if the table offers one.
 * @property {import("./contract.js").Result | null} result As it was when this was fetched.
 * @property {{number: number, games: number} | null} match
 * @property {boolean} match_goes_on
 * @property {boolean} solvable Whether the solver can show how a loss could have been a win.
 * @property {(Seat & {token: string | null})[]} seats A token comes with each seat that this visitor holds.
 * @property {any} pack
 * @property {any} catalogue
 */

const MS_TO_START_A_DOWNLOAD = 60_000;
const NO_COOKIES =
  "This browser is blocking cookies, and Zashiki needs one to know which games are yours. Allow cookies for this site, then try again.";

/** A request that failed, with a code for the page and a message written for the player. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * The `catch` handler for loading one of the page's own files. A browser does not fetch a failed module again until
 * the page is reloaded.
 * @param {unknown} error
 * @returns {never}
 */
export function failedToLoad(error) {
  console.warn(error);
  const message = "Part of this page could not be loaded. Check your connection, then reload the page.";
  throw new Refusal({ code: "offline", message });
}

/**
 * Makes a loader of the page's own files fetch each only once, and again after a failure.
 * @param {(name: string) => Promise<unknown>} load
 * @returns {(name: string) => Promise<unknown>}
 */
export function loadOnce(load) {
  const loading = new Map();
  return (name) => {
    if (!loading.has(name)) loading.set(name, load(name).catch(failedToLoad));
    loading.get(name).catch(() => loading.delete(name));
    return loading.get(name);
  };
}

/**
 * @param {string} method
 * @param {string} path Below /api/.
 * @param {unknown} [body] A file is sent as it is.
 */
async function send(method, path, body) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await callService(path, { method, ...(body instanceof Blob ? { body } : json) }).catch(() => {
    throw new Refusal({ code: "offline", message: "The server is not answering. Is it still running?" });
  });
  // Loading the page sets the cookie, so a visitor who is still new has lost it, and all that they do with it.
  if (response.headers.has("Zashiki-New-Visitor") && (method !== "GET" || response.status === 404)) {
    throw new Refusal({ code: "cookies", message: NO_COOKIES });
  }
  if (response.ok) return response;
  const data = await response.json().catch(() => null);
  throw new Refusal(data?.code ? data : { code: "failed", message: "Something went wrong. Try again." });
}

/** @type {(method: string, path: string, body?: unknown) => Promise<any>} */
const request = async (method, path, body) => (await send(method, path, body)).json().catch(() => null);

/**
 * The answer as a file, under the name that it suggests.
 * @param {string} path
 * @param {unknown} [body] Makes the request a POST.
 */
export async function fetchFile(path, body) {
  const response = await send(body ? "POST" : "GET", path, body);
  const [blob, disposition] = [await response.blob(), response.headers.get("Content-Disposition")];
  return new File([blob], disposition?.match(/filename="(.+?)"/)?.[1] ?? "", { type: blob.type });
}

/** @param {File} file */
export function saveFile(file, name = file.name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MS_TO_START_A_DOWNLOAD);
}

/** @type {(path: string, name?: string) => Promise<void>} Saves the answer as a file. */
export const download = async (path, name) => saveFile(await fetchFile(path), name);

/** @type {(path: string, body: unknown) => Promise<any>} */
export const put = (path, body) => request("PUT", path, body);

/** @param {string} path */
export const get = (path) => request("GET", path);

/**
 * @param {string} path
 * @param {unknown} [body]
 */
export const post = (path, body) => request("POST", path, body);

/** @param {string} path */
export const remove = (path) => request("DELETE", path);
