/** The band that says when the service cannot be reached, and what waits to be sent to it. */

import { html } from "../dom.js";
import { IN_BROWSER } from "../host.js";

const SILENCE = IN_BROWSER
  ? "Zashiki is not responding. Your game is safe; if this lasts, reload the page."
  : "The server is not answering. Your game is safe; reconnecting…";

/**
 * @param {boolean} online
 * @param {string | null} [waiting] A sentence on a move that is held up.
 */
export function offlineBand(online, waiting) {
  return html(
    "p",
    { class: "offline", role: "alert" },
    waiting && html("strong", {}, `${waiting} `),
    !online && SILENCE,
  );
}
