/** The band that says when the server cannot be reached. */

import { fill, html } from "../dom.js";

/**
 * @param {HTMLElement} parent
 * @returns {(online: boolean) => void}
 */
export function offlineNotice(parent) {
  const band = parent.appendChild(html("p", { class: "offline", role: "alert" }));
  return (online) => fill(band, !online && "The server is not answering. Your game is safe; reconnecting…");
}
