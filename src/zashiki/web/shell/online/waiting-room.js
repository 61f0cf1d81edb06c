/** An online table before its game: guests give a name and sit, and those seated invite the rest. */

import { get } from "../api.js";
import { button, html, render } from "../dom.js";
import { loadGame } from "../games.js";
import { column, cover, nameField } from "../layout.js";
import { recall, remember } from "../memory.js";
import { acceptedName, shownNames } from "../names.js";
import { guarded } from "../notices.js";
import { refresh } from "../router.js";
import { Link } from "../table/link.js";
import { offlineBand } from "../table/offline.js";
import { openRules } from "../widgets/rules-sheet.js";
import { plural } from "../words.js";
import { linkCard } from "./links.js";
import { hasLostSeat, SEAT_LOST, tellNotices } from "./seat-notices.js";
import { changeSeat, leaveButton, seatList } from "./seats.js";
import { invitationText, termList, termsOf } from "./terms.js";
import { canOfferNotifying, notifyChoices, renewPush } from "./turn-alert.js";

/** @typedef {import("../table/link.js").Room} Room */

const INVITATION = "Anyone with this link can take a free seat, or watch.";

/** @type {(label: string, heading: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
function part(label, heading, ...content) {
  const section = { class: "tight-stack", "aria-label": label, "data-key": label };
  return html("section", section, html("h2", { class: "caption" }, heading), content);
}

/**
 * @param {HTMLElement} root
 * @param {import("../api.js").TableInfo} table
 * @param {AbortSignal} signal
 */
export async function openWaitingRoom(root, table, signal) {
  const getLink = () => get(`tables/${table.id}/link`);
  let [game, link] = await Promise.all([loadGame(table.game), getLink()]);
  if (signal.aborted) return;
  const content = root.appendChild(html("div"));
  let name = recall("name") ?? "";
  /** @type {Room | undefined} */
  let shown;

  const sit = guarded(async (/** @type {Room} */ room) => {
    remember("name", name);
    const free = room.seats.findIndex((seat) => !seat.name);
    await changeSeat(table.id, free, { type: "sit", name: acceptedName(name), or_any: true });
  });

  /** @param {Room} room */
  function sitForm(room) {
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      sit(room);
    };
    return html(
      "form",
      { class: "sitting-down tight-stack", onsubmit },
      hasLostSeat(table.id, room) && html("p", { class: "caution", role: "alert" }, SEAT_LOST),
      html("p", {}, game.tagline),
      termList(termsOf(game, table, room.seats)),
      nameField("Your name", name, (typed) => (name = typed), { required: true }),
      html("button", { class: "button primary", type: "submit" }, "Take a seat"),
      html("small", { class: "soft" }, "You need no account. To watch, just stay here."),
    );
  }

  /** @param {Room} room */
  function invitation(room) {
    const terms = termsOf(game, table, room.seats);
    const card = linkCard(link, INVITATION, invitationText("Come and play.", terms));
    return part("Invitation", "Invite", termList(terms), card);
  }

  /** @param {Room} room */
  function players(room) {
    const free = room.seats.filter((seat) => !seat.name).length;
    const rules = button("Read the rules", () => openRules(table.game, table), { class: "small" });
    return part(
      "Players",
      `Waiting for ${plural(free, "more player")}`,
      seatList(table.id, room, false),
      html("small", { class: "soft" }, "The game begins when every seat is taken."),
      room.seat !== null && canOfferNotifying() && notifyChoices(),
      html("div", { class: "actions" }, rules, leaveButton(table.id, room, false)),
    );
  }

  /** @param {Room} room */
  function draw(room) {
    shown = room;
    tellNotices(table.id, { ...room, started: false });
    if (room.started) return refresh();
    const seatedTitle = room.seat === room.host ? `Your table for ${game.title}` : `You are in for ${game.title}`;
    const title =
      room.seat === null ? `${shownNames(room.seats)[room.host]} invites you to ${game.title}` : seatedTitle;
    const panel = [cover(game), room.seat === null ? sitForm(room) : invitation(room), players(room)];
    render(content, column(title, html("div", { class: "waiting panel stack" }, panel)));
  }

  const band = root.appendChild(html("div", { class: "waiting-band" }));
  let wasOffline = false;

  /** @param {boolean} online A server that comes back may have been started at another address, or with another code. */
  async function connection(online) {
    render(band, offlineBand(online));
    wasOffline ||= !online;
    if (!online || !wasOffline) return;
    link = await getLink().catch(() => link);
    if (shown && !shown.started && !signal.aborted) draw(shown);
  }

  renewPush();
  new Link(table, null, { room: draw, connection }, signal);
}
