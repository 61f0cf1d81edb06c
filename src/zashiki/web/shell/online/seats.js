/** Who sits where at an online table, and what this visitor may do about it. */

import { post } from "../api.js";
import { confirm, openSheet } from "../dialogs.js";
import { button, html } from "../dom.js";
import { seatMark } from "../layout.js";
import { shownNames } from "../names.js";
import { guarded } from "../notices.js";
import { go } from "../router.js";
import { plural } from "../words.js";
import { leaveTable } from "./leaving.js";
import { linkCard, openSeatLink } from "./links.js";

/** @typedef {import("../table/link.js").Room} Room */

/**
 * @param {string} table
 * @param {number} seat
 * @param {{type: string} & Record<string, unknown>} order
 */
export function changeSeat(table, seat, order) {
  return post(`tables/${table}/seats/${seat}`, order);
}

/**
 * @param {string} table
 * @param {Room} room
 * @param {boolean} inPlay
 */
export function leaveButton(table, room, inPlay) {
  const leave = async () => {
    if (await leaveTable(table, room.seat, inPlay)) go("/");
  };
  return button("Leave the table", guarded(leave), { class: "small", "data-key": "leave" });
}

/**
 * @param {string} table
 * @param {number} number
 * @param {string} name
 */
async function reissue(table, number, name) {
  const text = `${name}’s old link and devices lose the seat. Everyone at the table is told.`;
  if (!(await confirm({ title: `Make a new link for ${name}?`, text, yes: "Make a new link" }))) return;
  const link = await changeSeat(table, number, { type: "reissue" });
  openSheet(`${name}’s new link`, linkCard(link, `Send this to ${name} alone. It is shown only now.`));
}

/**
 * The label and action of each button beside a seat.
 * @param {string} table
 * @param {Room} room
 * @param {number} number
 * @param {boolean} inPlay
 * @returns {([string, () => Promise<unknown>] | false)[]}
 */
function seatActions(table, room, number, inPlay) {
  const { name, bot, stand_in, resigned } = room.seats[number];
  const canHandOver = inPlay && !resigned;
  /** @param {string} type */
  const order = (type) => () => changeSeat(table, number, { type });
  if (number === room.seat) {
    return [
      ["Play on another device", () => openSeatLink(table, number)],
      canHandOver && (stand_in ? ["Take my seat back", order("resume")] : ["Let a bot play for me", order("bot")]),
      !room.started && number !== room.host && ["Stand up", order("vacate")],
    ];
  }
  if (room.seat !== room.host || bot) return [];
  if (!name) return [["Seat a bot", order("bot")]];
  if (!room.started) return [["Free the seat", order("vacate")]];
  return [
    canHandOver && (stand_in ? ["Hand the seat back", order("resume")] : ["Let a bot play", order("bot")]),
    ["New link", () => reissue(table, number, shownNames(room.seats)[number])],
  ];
}

/** @param {Room["seats"][number]} seat */
function seatStatus({ name, bot, stand_in, online, reissued, resigned }) {
  // The name of a server's own bot has a capital, and a level has none.
  if (bot) return bot === bot.toLowerCase() ? `Plays at the ${bot} level` : `Plays as this server’s ${bot} bot`;
  if (!name) return "Waiting for a guest";
  const remarks = [
    resigned && "resigned",
    stand_in && "a bot is playing",
    reissued > 0 && `link replaced ${plural(reissued, "time")}`,
  ];
  return [
    html("span", { class: ["presence", online && "here"] }, online ? "Online" : "Offline"),
    remarks.map((remark) => remark && ` · ${remark}`),
  ];
}

/**
 * @param {string} table
 * @param {Room} room
 * @param {boolean} inPlay
 */
export function seatList(table, room, inPlay) {
  const names = shownNames(room.seats);
  const rows = room.seats.map((seat, number) => {
    const buttons = seatActions(table, room, number, inPlay)
      .filter((choice) => choice !== false)
      .map(([label, run]) => button(label, guarded(run), { class: "small" }));
    return html(
      "li",
      { class: [!seat.name && "free"] },
      seatMark(number, seat.bot ?? seat.stand_in),
      html(
        "div",
        { class: "who" },
        html("b", {}, names[number] || "Free seat"),
        number === room.seat && html("span", { class: "chip" }, "You"),
        number === room.host && html("span", { class: "chip" }, "Host"),
        html("small", { class: "soft" }, seatStatus(seat)),
      ),
      buttons.length > 0 && html("div", { class: "actions" }, buttons),
    );
  });
  const others = room.onlookers - (room.seat === null ? 1 : 0);
  return [
    html("ol", { class: "seat-list", "aria-label": "Seats" }, rows),
    others > 0 && html("small", { class: "soft" }, `${plural(others, "person", "people")} watching`),
  ];
}
