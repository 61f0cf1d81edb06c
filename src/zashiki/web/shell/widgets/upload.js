/** Opening a game record from a file. */

import { post, Refusal } from "../api.js";
import { confirm } from "../dialogs.js";
import { html, render } from "../dom.js";
import { onOffer } from "../games.js";
import { seatMark } from "../layout.js";
import { goToNewTable } from "../lobby.js";
import { shownNames } from "../names.js";
import { fileButton, playerMenu } from "./choices.js";

export const uploadButton = () => html("div", { class: "actions" }, fileButton("Upload a record", upload));

/** @param {File} file */
async function upload(file) {
  if ((await file.slice(0, 30).text()).startsWith('{"zashiki":"everything"')) {
    throw new Refusal({ code: "invalid", message: "That file holds everything, not one game. Use “Bring in a file”." });
  }
  const record = await new Response(file).json().catch(() => {
    throw new Refusal({ code: "invalid", message: `${file.name} is not a game record: it is not JSON.` });
  });
  /** @type {{finished: boolean, seats: import("../api.js").Seat[]}} */
  const { finished, seats } = await post("records/preview", record);
  const bots = finished || seats.length === 1 ? seats.map(({ bot }) => bot) : await askWhoPlays(seats);
  if (bots) await goToNewTable(`records?${bots.map((bot) => `players=${bot ?? "person"}`).join("&")}`, record);
}

/**
 * A record does not say which seats were bots.
 * @param {import("../api.js").Seat[]} seats The service's guess.
 * @returns {Promise<(string | null)[] | null>} Each seat's bot, or null if the player cancels.
 */
async function askWhoPlays(seats) {
  const { levels } = await onOffer();
  const bots = seats.map(({ bot }) => bot);
  const text = html("div", { class: "seats" });
  /** @type {(name: string, seat: number) => HTMLElement} */
  function row(name, seat) {
    const menu = playerMenu(`Seat ${seat + 1}`, "Person", levels, bots[seat], (bot) => {
      bots[seat] = bot;
      draw();
    });
    return html("li", {}, seatMark(seat, bots[seat]), menu, html("small", { class: "soft" }, `In the record: ${name}`));
  }
  const draw = () => render(text, html("ol", { class: "stack" }, shownNames(seats).map(row)));
  draw();
  return (await confirm({ title: "Who plays each seat?", text, yes: "Play on" })) ? bots : null;
}
