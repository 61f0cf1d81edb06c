/** What an online table adds to a game in play: the Table sheet, a strip that offers the next game or the seat back, and turn alerts. */

import { openSheet } from "../dialogs.js";
import { button, html, render } from "../dom.js";
import { tool } from "../layout.js";
import { goToNewTable } from "../lobby.js";
import { guarded, toast } from "../notices.js";
import { refresh } from "../router.js";
import { checkbox } from "../widgets/choices.js";
import { openInvitation } from "./links.js";
import { noticeList, tellNotices } from "./seat-notices.js";
import { changeSeat, leaveButton, seatList } from "./seats.js";
import { alertChoices, turnAlert } from "./turn-alert.js";

/** @typedef {import("../table/link.js").Room} Room */

/**
 * @param {import("../table/play.js").Play} play
 * @param {number} own The visitor's seat, or -1.
 */
export function addOnlineTools(play, own) {
  const { table, stage } = play;
  const alert = turnAlert(stage.game.title, play.signal);
  const sheet = html("div", { class: "stack table-sheet" });
  let inPlay = true;
  /** @type {string | null | undefined} */
  let successor;

  /** @type {(order: Parameters<typeof changeSeat>[2]) => Promise<void>} */
  const changeOwn = guarded((order) => changeSeat(table.id, own, order));

  /** @param {Room} room */
  function drawSheet(room) {
    const passing =
      table.passing &&
      checkbox(table.passing, room.auto_pass, ({ checked }) => changeOwn({ type: "auto_pass", on: checked }));
    const invite = guarded(() => openInvitation(table.id));
    render(
      sheet,
      html("div", {}, seatList(table.id, room, inPlay)),
      room.seat !== null && html("div", { class: "choices stack" }, passing, alertChoices()),
      html(
        "div",
        { class: "actions" },
        button("Invite someone to watch", invite, { class: "small", "data-key": "invite" }),
        leaveButton(table.id, room, inPlay),
      ),
      noticeList(room),
    );
  }

  const nextGameNews = () =>
    table.match_goes_on && !play.standing.conceded ? "The next game has begun." : "A rematch has begun.";

  /** @param {Room} room */
  function stripContent(room) {
    /** @type {(text: string, label: string, run: () => unknown) => HTMLElement[]} */
    const offer = (text, label, run) => [html("span", {}, text), button(label, run, { class: "primary small" })];
    if (room.successor) return offer(nextGameNews(), "Go to it", () => goToNewTable(`tables/${table.id}/next`));
    if (!inPlay || !room.seats[own]?.stand_in) return null;
    if (room.seats[own].resigned) return "You have resigned, and a bot plays on.";
    return offer("A bot is playing for you.", "Take my seat back", () => changeOwn({ type: "resume" }));
  }

  play.add({
    onRoom(room) {
      if ((room.seat ?? -1) !== own) return refresh();
      tellNotices(table.id, room);
      if (room.successor && successor === null) toast(nextGameNews());
      successor = room.successor;
      drawSheet(room);
    },
    onArrival({ view }) {
      alert(view.legal_moves.length > 0);
      if (!(view.result ?? play.standing.conceded) || !inPlay) return;
      inPlay = false;
      if (play.room) drawSheet(play.room);
    },
    surround() {
      const { room } = play;
      const absent = room?.seats.some(({ online, bot, stand_in }) => !online && !bot && !stand_in);
      const look = {
        class: absent ? "table-tool absent" : "table-tool",
        title: absent ? "Table: someone is offline" : "Table",
      };
      return {
        tools: tool("people", "Table", () => openSheet("Table", sheet), look),
        strip: html("div", { class: "strip", role: "status" }, room && stripContent(room)),
      };
    },
  });
}
