/** The new-game screen: how many play, where, who sits where, and the game's options. */

import { icon } from "../art.js";
import { fill, html } from "../dom.js";
import { loadGame, onOffer } from "../games.js";
import { column, nameField, segments } from "../layout.js";
import { recall, remember } from "../memory.js";
import { guarded } from "../notices.js";
import { go } from "../router.js";
import { captionedMenu, menu } from "../widgets/choices.js";
import { chosenLobby } from "../widgets/pack-chooser.js";
import { capital } from "../words.js";

const MOST_SEGMENTS = 4;
const PLACES = [
  { value: false, label: "On this device" },
  { value: true, label: "Online with friends" },
];
const HINTS = [
  { value: false, label: "Not allowed" },
  { value: true, label: "Allowed" },
];

/** @type {Record<string, string>} */
const TEMPERS = {
  random: "Plays anything at all",
  casual: "A gentle first opponent",
  club: "Thinks ahead",
  expert: "Plays to win",
};

/** @type {import("../router.js").Screen} */
export default async function setup(root, [name]) {
  const changePack = guarded(async () => {
    form.ariaBusy = "true";
    ({ lobby, chooser } = await chosenLobby(name, changePack).finally(() => form.removeAttribute("aria-busy")));
    draw();
  });
  const [game, chosen, { levels }] = await Promise.all([loadGame(name), chosenLobby(name, changePack), onOffer()]);
  let { lobby, chooser } = chosen;
  const last = recall(`setup.${name}`);
  /** @type {number} */
  let players = game.players.includes(last?.players) ? last.players : (game.players[1] ?? game.players[0]);
  /** @type {import("../api.js").Seat[]} */
  const seats = Array.from({ length: Math.max(...game.players) }, (_, seat) => ({
    name: "",
    bot: seat === 0 ? null : "casual",
    ...last?.seats?.[seat],
  }));
  /** @type {Record<string, string>} The label of the choice made, by the option's name. */
  const picked = last?.picked ?? {};
  let online = Boolean(last?.online);
  let hints = Boolean(last?.hints);
  const hostName = nameField("Your name", recall("name") ?? "");
  hostName.placeholder = "Your name";
  hostName.required = true;

  /** @param {import("../contract.js").Option} option */
  const choiceOf = ({ name, choices }) => choices.find(({ label }) => label === picked[name]) ?? choices[0];
  const people = () => seats.slice(0, players).filter(({ bot }) => !bot).length;

  /** @param {number} number */
  function seatRow(number) {
    const seat = seats[number];
    const person = online ? "A friend" : "Person";
    const kinds = [null, ...levels].map((value) => ({ value, label: value ? `${capital(value)} bot` : person }));
    const kind = menu(`Seat ${number + 1}`, kinds, seat.bot, (bot) => {
      seat.bot = bot;
      draw();
    });
    const field = nameField(`Name in seat ${number + 1}`, seat.name);
    field.placeholder = people() === 1 ? "You" : `Player ${number + 1}`;
    field.addEventListener("input", () => {
      seat.name = field.value;
    });
    const remark = seat.bot ? TEMPERS[seat.bot] : online && "Joins by your link";
    return html(
      "li",
      { style: { "--seat": `var(--seat-${number})` } },
      html("span", { class: "seal" }, icon(seat.bot ? "shell-bot" : "shell-person")),
      online && number === 0
        ? [html("b", {}, "You, the host"), hostName]
        : [kind, remark ? html("small", { class: "soft" }, remark) : field],
    );
  }

  /** @param {boolean} chosen */
  function goOnline(chosen) {
    online = chosen;
    if (online) players = Math.max(players, 2);
    for (const [number, seat] of seats.entries()) seat.bot = online || number === 0 ? null : "casual";
    draw();
  }

  /** @param {import("../contract.js").Option} option */
  function optionRow(option) {
    const choices = option.choices.map(({ label }) => ({ value: label, label }));
    /** @param {string} label */
    const pick = (label) => {
      picked[option.name] = label;
    };
    const control = choices.length <= MOST_SEGMENTS ? segments : captionedMenu;
    return control(option.label, choices, choiceOf(option).label, pick);
  }

  function draw() {
    const counts = game.players
      .filter((value) => !online || value > 1)
      .map((value) => ({ value, label: value === 1 ? "Solo" : String(value) }));
    const advice =
      people() === 0
        ? "With no person seated, you watch the bots play."
        : people() > 1 && !online && "Pass this device round. A curtain keeps each player’s secrets.";
    fill(
      form,
      segments("Where", PLACES, online, goOnline),
      segments("Players", counts, players, (count) => {
        players = count;
        draw();
      }),
      html(
        "fieldset",
        { class: "seats" },
        html("legend", { class: "caption" }, "Seats"),
        html("ol", {}, [...Array(players).keys()].map(seatRow)),
        advice && html("small", { class: "soft" }, advice),
      ),
      chooser,
      game.options(players, lobby.pack).map(optionRow),
      online &&
        segments("The coach’s hints", HINTS, hints, (allowed) => {
          hints = allowed;
        }),
      html("button", { class: "button primary", type: "submit" }, online ? "Open the table" : "Start the game"),
    );
  }

  /** @param {SubmitEvent} event */
  function start(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    remember(`setup.${name}`, { players, seats, picked, online, hints });
    const detour = game.detour?.(players, lobby.pack);
    if (detour) return go(`/games/${name}/${detour}`);
    const options = game.options(players, lobby.pack).map((option) => [option.name, choiceOf(option).value]);
    const seated = seats.slice(0, players).map(({ name, bot }) => (bot ? { bot } : { name: online ? "" : name }));
    if (online) {
      remember("name", hostName.value);
      seated[0] = { name: hostName.value };
    }
    lobby.start({ seats: seated, options: Object.fromEntries(options), shared: online ? { hints } : undefined });
  }

  const form = html("form", { class: "stack", onsubmit: start });
  const cover = html("div", { class: "cover", "aria-hidden": true }, game.cover());
  draw();
  fill(root, column(`New game of ${game.title}`, html("div", { class: "setup panel" }, cover, form)));
}
