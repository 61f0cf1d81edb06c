/** A link to a table, with its QR code. */

import { get } from "../api.js";
import { icon } from "../art.js";
import { openSheet } from "../dialogs.js";
import { button, html, svg } from "../dom.js";
import { toast } from "../notices.js";
import { copy } from "../widgets/clipboard.js";

/** @typedef {{url: string, qr: string[], local: boolean}} TableLink `local` if only the server's machine can open it. */

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const picture = { class: "qr", viewBox, role: "img", "aria-label": "The link as a QR code" };
  return svg("svg", picture, svg("path", { d: runs.join("") }));
}

/**
 * A link to read, copy or send.
 * @param {string} url
 * @param {string} [look] The class of the copy button.
 */
export function linkField(url, look) {
  const onfocus = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
  /** @param {MouseEvent} event */
  const copyOrSelect = async (event) => {
    const field = /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("input");
    if (await copy(url)) return;
    field?.focus();
    toast("This browser would not copy it. It is selected, for you to copy.");
  };
  return html(
    "div",
    { class: "link-field" },
    html("input", { class: "field", readonly: true, value: url, "aria-label": "The link", onfocus }),
    button([icon("shell-link"), "Copy link"], copyOrSelect, { class: look }),
    "share" in navigator && button("Send…", () => navigator.share({ url }).catch(() => {})),
  );
}

/**
 * @param {TableLink} link
 * @param {string} text What it is for.
 */
export function linkCard({ url, qr, local }, text) {
  const caution = [
    "Only this computer can open the link. To let in others on your network, start Zashiki again with ",
    html("code", {}, "./play --host 0.0.0.0"),
    ". The table will still be here.",
  ];
  const parts = [qrCode(qr), html("p", {}, text), linkField(url, "primary")];
  return html("div", { class: "link-card" }, parts, local && html("p", { class: "caution" }, caution));
}

/** @param {string} table */
export async function openInvitation(table) {
  openSheet("Invite someone to watch", linkCard(await get(`tables/${table}/link`), "This link gives nobody a seat."));
}

/**
 * @param {string} table
 * @param {number} seat
 */
export async function openSeatLink(table, seat) {
  const text = "Open this on another device to play there too. Keep it to yourself: whoever has it has your seat.";
  openSheet("Your seat’s link", linkCard(await get(`tables/${table}/link?seat=${seat}`), text));
}
