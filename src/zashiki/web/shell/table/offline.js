/** The band that says when the server cannot be reached, and what waits to be sent to it. */

import { html } from "../dom.js";

/**
 * @param {boolean} online
 * @param {string | null} [waiting] A sentence on a move that is held up.
 */
export function offlineBand(online, waiting) {
  const silence = !online && "The server is not answering. Your game is safe; reconnecting…";
  return html("p", { class: "offline", role: "alert" }, waiting && html("strong", {}, `${waiting} `), silence);
}
