/** A link to a table, with its QR code. */

import { get } from "../api.js";
import { icon } from "../art.js";
import { openSheet } from "../dialogs.js";
import { button, html, svg } from "../dom.js";
import { loadGame } from "../games.js";
import { toast } from "../notices.js";
import { copy } from "../widgets/clipboard.js";
import { invitationText, termList, termsOf } from "./terms.js";

/**
 * @typedef {object} TableLink
 * @property {string} url
 * @property {string[]} qr
 * @property {"machine" | "offline" | "network" | "anywhere"} reach
 * @property {boolean} private Whether it lets its holder into a private server.
 */

const FURTHER_AWAY = "For friends further away, see docs/hosting.md.";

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
 * @param {string} [text] What goes before the link when it is sent.
 */
export function linkField(url, look, text) {
  const onfocus = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
  const copyOrSelect = (/** @type {string} */ copied) => async (/** @type {MouseEvent} */ event) => {
    const field = /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("input");
    if (await copy(copied)) return;
    field?.focus();
    toast("This browser would not copy it. It is selected, for you to copy.");
  };
  return html(
    "div",
    { class: "link-field" },
    html("input", { class: "field", readonly: true, value: url, "aria-label": "The link", onfocus }),
    button([icon("shell-link"), "Copy link"], copyOrSelect(url), { class: look }),
    "share" in navigator
      ? button("Send…", () => navigator.share({ url, text }).catch(() => {}))
      : text && button("Copy invitation", copyOrSelect(`${text}\n${url}`)),
  );
}

/**
 * What to do while no other device can open a link. Another browser on this computer can, so it is there on request.
 * @param {TableLink} link
 * @param {string} purpose
 */
function nextStep({ url, reach }, purpose) {
  const restart = [
    html("p", {}, "To let in friends on your Wi-Fi, stop Zashiki with Ctrl-C and start it again like this:"),
    html("code", {}, `${navigator.userAgent.includes("Windows") ? "py play" : "./play"} --host 0.0.0.0`),
    html("small", { class: "soft" }, "The table is kept, and its link will be here. ", FURTHER_AWAY),
  ];
  const connect = html("p", {}, "This computer is on no network. Connect it to your Wi-Fi, then reload this page.");
  const summary = html("summary", {}, "Use another browser on this computer");
  return html(
    "div",
    { class: "next-step tight-stack", "data-key": "next step" },
    html("p", {}, html("b", {}, "No other device can reach this table yet.")),
    reach === "offline" ? connect : restart,
    html("details", {}, summary, html("div", { class: "tight-stack" }, html("p", {}, purpose), linkField(url))),
  );
}

/**
 * @param {TableLink} link
 * @param {string} purpose
 * @param {string} [text] What goes before the link when it is sent.
 */
export function linkCard(link, purpose, text) {
  const { url, qr, reach } = link;
  if (reach === "machine" || reach === "offline") return nextStep(link, purpose);
  const notes = [
    reach === "network" && "It opens only on this network.",
    link.private && "It also lets them into this private server.",
  ].map((note) => note && html("small", { class: "soft" }, note));
  return html(
    "div",
    { class: "link-card" },
    qrCode(qr),
    html("p", {}, purpose, notes),
    linkField(url, "primary", text),
  );
}

/** @param {string} id The table's. */
export async function openInvitation(id) {
  const [table, link] = await Promise.all([get(`tables/${id}`), get(`tables/${id}/link`)]);
  const terms = termsOf(await loadGame(table.game), table);
  const card = linkCard(link, "This link gives nobody a seat.", invitationText("Come and watch.", terms));
  openSheet("Invite someone to watch", html("div", { class: "tight-stack" }, termList(terms), card));
}

/**
 * @param {string} table
 * @param {number} seat
 */
export async function openSeatLink(table, seat) {
  const text = "Open this on another device to play there too. Keep it to yourself: whoever has it has your seat.";
  openSheet("Your seat’s link", linkCard(await get(`tables/${table}/link?seat=${seat}`), text));
}
