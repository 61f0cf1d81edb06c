/** Copying text, on plain HTTP too. */

import { html } from "../dom.js";
import { toast, topLayer } from "../notices.js";

/**
 * Browsers allow it only in response to a click or a key.
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copy(text) {
  const written = navigator.clipboard?.writeText(text).then(() => true);
  const copied = written ? await written.catch(() => false) : copyBySelecting(text);
  if (copied) toast("Copied. Paste it wherever you like.");
  return copied;
}

/**
 * For pages served over plain HTTP, which have no `navigator.clipboard`.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = html("textarea", { class: "visually-hidden", readonly: true, style: { position: "fixed" } }, text);
  // Nothing outside a modal dialog can be selected.
  topLayer().append(area);
  area.focus();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
