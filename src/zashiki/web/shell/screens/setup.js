/** The new-game screen: how many play, who sits where, and the game's options. */

import { icon } from "../art.js";
import { fill, html } from "../dom.js";
import { loadGame, onOffer } from "../games.js";
import { column, segments } from "../layout.js";
import { lobbyOf } from "../lobby.js";
import { recall, remember } from "../memory.js";
import { capital } from "../words.js";

const NAME_LENGTH = 24;
const MOST_SEGMENTS = 4;

/** @type {Record<string, string>} */
const TEMPERS = {
  random: "Plays anything at all",
  casual: "A gentle first opponent",
  club: "Thinks ahead",
  expert: "Plays to win",
};

/**
 * @template T
 * @param {string} label
 * @param {{value: T, label: string}[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
function menu(label, choices, chosen, choose) {
  const select = html(
    "select",
    { class: "field", "aria-label": label, "data-key": label },
    choices.map((choice) => html("option", { selected: choice.value === chosen }, choice.label)),
  );
  select.addEventListener("change", () => choose(choices[select.selectedIndex].value));
  return select;
}

/** @type {import("../router.js").Screen} */
export default async function setup(root, [name]) {
  const [game, lobby, { levels }] = await Promise.all([loadGame(name), lobbyOf(name), onOffer()]);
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

  /** @param {import("../contract.js").Option} option */
  const choiceOf = ({ name, choices }) => choices.find(({ label }) => label === picked[name]) ?? choices[0];
  const people = () => seats.slice(0, players).filter(({ bot }) => !bot).length;

  /** @param {number} number */
  function seatRow(number) {
    const seat = seats[number];
    const kinds = [null, ...levels].map((value) => ({ value, label: value ? `${capital(value)} bot` : "Person" }));
    const field = html("input", {
      class: "field",
      value: seat.name,
      maxlength: NAME_LENGTH,
      autocomplete: "off",
      placeholder: people() === 1 ? "You" : `Player ${number + 1}`,
      "aria-label": `Name in seat ${number + 1}`,
    });
    field.addEventListener("input", () => {
      seat.name = field.value;
    });
    return html(
      "li",
      { style: { "--seat": `var(--seat-${number})` } },
      html("span", { class: "seal" }, icon(seat.bot ? "shell-bot" : "shell-person")),
      menu(`Seat ${number + 1}`, kinds, seat.bot, (bot) => {
        seat.bot = bot;
        draw();
      }),
      seat.bot ? html("small", { class: "soft" }, TEMPERS[seat.bot]) : field,
    );
  }

  /** @param {import("../contract.js").Option} option */
  function optionRow(option) {
    const choices = option.choices.map(({ label }) => ({ value: label, label }));
    /** @param {string} label */
    const pick = (label) => {
      picked[option.name] = label;
    };
    if (choices.length <= MOST_SEGMENTS) return segments(option.label, choices, choiceOf(option).label, pick);
    const caption = html("span", { class: "caption" }, option.label);
    return html("label", { class: "option" }, caption, menu(option.label, choices, choiceOf(option).label, pick));
  }

  function draw() {
    const counts = game.players.map((value) => ({ value, label: value === 1 ? "Solo" : String(value) }));
    const advice =
      people() === 0
        ? "With no person seated, you watch the bots play."
        : people() > 1 && "Pass this device round. A curtain keeps each player’s secrets.";
    fill(
      form,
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
      game.options(players, lobby.pack).map(optionRow),
      html("button", { class: "button primary", type: "submit" }, "Start the game"),
    );
  }

  /** @param {SubmitEvent} event */
  function start(event) {
    event.preventDefault();
    remember(`setup.${name}`, { players, seats, picked });
    const options = game.options(players, lobby.pack).map((option) => [option.name, choiceOf(option).value]);
    const seated = seats.slice(0, players).map(({ name, bot }) => (bot ? { bot } : { name }));
    lobby.start({ seats: seated, options: Object.fromEntries(options) });
  }

  const form = html("form", { class: "stack", onsubmit: start });
  const cover = html("div", { class: "cover", "aria-hidden": true }, game.cover());
  draw();
  fill(root, column(`New game of ${game.title}`, html("div", { class: "setup panel" }, cover, form)));
}
