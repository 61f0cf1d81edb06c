/** An online table before its game: guests give a name and sit, and those seated invite the rest. */

import { button, fill, html } from "../dom.js";
import { loadGame } from "../games.js";
import { column, nameField, setTitle } from "../layout.js";
import { recall, remember } from "../memory.js";
import { guarded } from "../notices.js";
import { refresh } from "../router.js";
import { Link } from "../table/link.js";
import { offlineNotice } from "../table/offline.js";
import { openRules } from "../widgets/rules-sheet.js";
import { plural } from "../words.js";
import { invitation } from "./links.js";
import { tellNotices } from "./notices.js";
import { changeSeat, leaveButton, seatList } from "./seats.js";

/** @typedef {import("../table/link.js").Room} Room */

/**
 * @param {HTMLElement} root
 * @param {import("../api.js").TableInfo} table
 * @param {AbortSignal} signal
 */
export async function openWaitingRoom(root, table, signal) {
  const [game, card] = await Promise.all([loadGame(table.game), invitation(table.id)]);
  if (signal.aborted) return;
  /** @type {Room} */
  let room;
  const name = nameField("Your name", recall("name") ?? "");
  Object.assign(name, { placeholder: "Your name", required: true });
  const sit = guarded(async () => {
    remember("name", name.value);
    const free = room.seats.findIndex((seat) => !seat.name);
    await changeSeat(table.id, free, { type: "sit", name: name.value });
  });
  const form = html(
    "form",
    { class: "sitting-down" },
    html("p", {}, game.tagline),
    name,
    html("button", { class: "button primary", type: "submit" }, "Take a seat"),
    html("small", { class: "soft" }, "You need no account. To watch, just stay here."),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sit();
  });
  const inviting = html("section", { "aria-label": "Invitation" }, html("h2", { class: "caption" }, "Invite"), card);
  const seats = html("section", { "aria-label": "Players" });
  const cover = html("div", { class: "cover", "aria-hidden": true }, game.cover());
  const [bar, main] = column("", html("div", { class: "waiting panel" }, cover, form, inviting, seats));
  const heading = main.querySelector("h1") ?? main;

  /** @param {Room} latest */
  function draw(latest) {
    room = latest;
    tellNotices(table.id, { ...room, started: false });
    if (room.started) return refresh();
    const host = room.seats[room.host].name;
    const free = room.seats.filter((seat) => !seat.name).length;
    const seated = room.seat === room.host ? `Your table for ${game.title}` : `You are in for ${game.title}`;
    const title = room.seat === null ? `${host} invites you to ${game.title}` : seated;
    const terms = [
      table.origin === "custom" && `The pack is “${table.pack.name}”.`,
      table.hints && "Hints are allowed.",
    ];
    setTitle(title);
    fill(heading, title);
    form.hidden = room.seat !== null;
    inviting.hidden = room.seat === null;
    fill(
      seats,
      html("h2", { class: "caption" }, `Waiting for ${plural(free, "more player")}`),
      seatList(table.id, room, false),
      html(
        "small",
        { class: "soft" },
        ["The game begins when every seat is taken.", ...terms.filter(Boolean)].join(" "),
      ),
      html(
        "div",
        { class: "actions" },
        button("Read the rules", () => openRules(table.game, table), { class: "small", "data-key": "rules" }),
        leaveButton(table.id, room, false),
      ),
    );
    if (!main.isConnected) root.prepend(bar, main);
  }

  new Link(table, null, { room: draw, connection: offlineNotice(root) }, signal);
}
