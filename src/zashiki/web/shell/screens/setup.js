/** The new-game screen: how many play, where, who sits where, and the game's options. */

import { html, render } from "../dom.js";
import { loadGame, loadPart, onOffer } from "../games.js";
import { here, IN_BROWSER, SERVER } from "../host.js";
import { column, cover, nameField, seatMark, segments } from "../layout.js";
import { recall, remember } from "../memory.js";
import { reasonOf, toast } from "../notices.js";
import { offeredPace, paceControl } from "../online/pace.js";
import { go } from "../router.js";
import { captionedMenu, playerMenu } from "../widgets/choices.js";
import { bestFor, choosePack, lobbyWith, offeredPack, packMenu, packsOf } from "../widgets/pack-chooser.js";

/** @import {Option} from "../contract.js" */

/** An option with more choices than this is shown as a menu. */
const MOST_SEGMENTS = 4;
const PLACES = [
  { value: false, label: "On this device" },
  { value: true, label: "Online with friends" },
];
const HINTS = [
  { value: false, label: "Not allowed" },
  { value: true, label: "Allowed" },
];
const RATED = [
  { value: false, label: "Unrated" },
  { value: true, label: "Rated" },
];

/** @type {Record<string, string>} */
const LEVEL_NOTES = {
  random: "Plays anything at all",
  casual: "A gentle first opponent",
  club: "Thinks ahead",
  strong: "Between club and expert",
  expert: "Plays to win",
};

/** @type {import("../router.js").Screen} */
export default async function setup(root, [name]) {
  const game = await loadGame(name);
  // The board loads while the player chooses. If that fails, the table's screen says so.
  Promise.allSettled([import("./table.js"), loadPart(name, "board")]);
  const [packs, offer] = await Promise.all([packsOf(name), onOffer()]);
  const bots = [...offer.levels, ...offer.own_bots];
  const last = recall(`setup.${name}`);
  const form = {
    /** @type {number} */
    players: game.players.includes(last?.players) ? last.players : (game.players[1] ?? game.players[0]),
    /** @type {import("../api.js").Seat[]} */
    seats: Array.from({ length: Math.max(...game.players) }, (_, seat) => ({
      name: "",
      bot: seat === 0 ? null : "casual",
      ...last?.seats?.[seat],
    })).map((seat) => (seat.bot && !bots.includes(seat.bot) ? { ...seat, bot: "casual" } : seat)),
    /** @type {Record<string, unknown>} The value chosen, by the option's name. Earlier releases stored its label. */
    picked: last?.picked ?? {},
    online: Boolean(last?.online),
    hints: Boolean(last?.hints),
    pace: offeredPace(last?.pace),
    rated: Boolean(last?.rated),
  };
  // A link may ask for a rated game against one level.
  const { fragment: rival } = here();
  if (offer.levels.includes(rival)) {
    const seats = form.seats.map(({ name }, seat) => ({ name, bot: seat === 0 ? null : rival }));
    Object.assign(form, { players: 2, online: false, rated: true, seats });
  }
  const seatsInUse = () => form.seats.slice(0, form.players);
  const people = () => seatsInUse().filter(({ bot }) => !bot).length;
  const canBeRated = () =>
    !form.online &&
    form.players > 1 &&
    people() === 1 &&
    seatsInUse().every(({ bot }) => !bot || offer.levels.includes(bot));
  const isRated = () => form.rated && canBeRated();
  let hostName = recall("name") ?? "";
  /** @type {string | null} The pack that the player chose on this screen. It then stays, however many play. */
  let pickedPack = null;
  // The bots' ratings were measured with the best pack.
  const wantedPack = () =>
    isRated() ? bestFor(packs, form.players).id : (pickedPack ?? offeredPack(packs, form.players));
  let packId = wantedPack();
  let lobby = await lobbyWith(packs, packId);
  let loadingPack = Promise.resolve();

  /** @param {Partial<typeof form>} changes */
  function change(changes) {
    Object.assign(form, changes);
    usePack(wantedPack());
    draw();
  }

  /** @param {string} id */
  function pickPack(id) {
    pickedPack = id;
    usePack(id);
    draw();
  }

  /** @param {string} id */
  function usePack(id) {
    if (id === packId) return;
    packId = id;
    loadingPack = loadPack(id);
  }

  /** @param {string} id If it cannot be loaded, the menu goes back to the last pack that was. */
  async function loadPack(id) {
    try {
      const loaded = await lobbyWith(packs, id);
      if (id === packId) lobby = loaded;
    } catch (error) {
      if (id === packId) packId = lobby.packId ?? id;
      if (id === pickedPack) pickedPack = packId;
      toast(reasonOf(error));
    }
    draw();
  }

  /** @param {boolean} online */
  function changePlace(online) {
    const seats = form.seats.map(({ name }, seat) => ({ name, bot: online || seat === 0 ? null : "casual" }));
    change({ online, seats, players: Math.max(form.players, online ? 2 : 1) });
  }

  /** @param {Option} option */
  const choiceOf = ({ name, choices }) =>
    choices.find(({ value, label }) => [value, label].some((key) => key === form.picked[name])) ?? choices[0];

  /** @type {(seat: import("../api.js").Seat, number: number) => import("../dom.js").Child} */
  function seatControls(seat, number) {
    if (form.online && number === 0) {
      const field = nameField("Your name", hostName, (typed) => (hostName = typed), { required: true });
      return [html("b", {}, "You, the host"), field];
    }
    /** @param {Partial<typeof seat>} changes */
    const changeSeat = (changes) => change({ seats: form.seats.with(number, { ...seat, ...changes }) });
    const note = seat.bot ? (LEVEL_NOTES[seat.bot] ?? "This server’s own bot") : form.online && "Joins by your link";
    const placeholder = people() === 1 ? "You" : `Player ${number + 1}`;
    const person = form.online ? "A friend" : "Person";
    return [
      playerMenu(`Seat ${number + 1}`, person, bots, seat.bot, (bot) => changeSeat({ bot })),
      note
        ? html("small", { class: "soft" }, note)
        : nameField(`Name in seat ${number + 1}`, seat.name, (name) => changeSeat({ name }), { placeholder }),
    ];
  }

  /** @param {Option} option */
  function optionControl(option) {
    const control = option.choices.length <= MOST_SEGMENTS ? segments : captionedMenu;
    const pick = (/** @type {unknown} */ value) => change({ picked: { ...form.picked, [option.name]: value } });
    const { value, note } = choiceOf(option);
    const parts = [control(option.label, option.choices, value, pick), note && html("small", { class: "soft" }, note)];
    return html("div", { class: "option stack", "data-key": `option-${option.name}` }, parts);
  }

  function ratingControl() {
    const { name } = bestFor(packs, form.players);
    const note = `No hints or take-backs, and resigning or deleting it is a loss. It is played with the pack “${name}”.`;
    const parts = [
      segments("Rating", RATED, form.rated, (rated) => change({ rated })),
      form.rated && html("small", { class: "soft" }, note),
    ];
    return html("div", { class: "option stack", "data-key": "rating" }, parts);
  }

  function draw() {
    const { players, online, hints } = form;
    const counts = game.players
      .filter((value) => !online || value > 1)
      .map((value) => ({ value, label: value === 1 ? "Solo" : String(value) }));
    const rows = seatsInUse().map((seat, number) =>
      html("li", {}, seatMark(number, seat.bot), seatControls(seat, number)),
    );
    const note =
      people() === 0
        ? "With no person seated, you watch the bots play."
        : people() > 1 && !online && "Pass this device round. A curtain keeps each player’s secrets.";
    const controls = html(
      "form",
      { class: "stack", onsubmit: start, "aria-busy": packId !== lobby.packId || null },
      segments("Where", PLACES, online, changePlace),
      ...(online && IN_BROWSER
        ? [needsServer()]
        : [
            segments("Players", counts, players, (players) => change({ players })),
            html(
              "fieldset",
              { class: "seats" },
              html("legend", { class: "caption" }, "Seats"),
              html("ol", { class: "stack" }, rows),
              note && html("small", { class: "soft" }, note),
            ),
            canBeRated() && ratingControl(),
            !isRated() && packMenu(packs, packId, players, pickPack),
            game.options(players, lobby.pack).map(optionControl),
            online && paceControl(form.pace, (pace) => change({ pace })),
            online && segments("The coach’s hints", HINTS, hints, (hints) => change({ hints })),
            html("button", { class: "button primary", type: "submit" }, online ? "Open the table" : "Start the game"),
          ]),
    );
    render(root, column(`New game of ${game.title}`, html("div", { class: "setup panel" }, cover(game), controls)));
  }

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    const wanted = packId;
    await loadingPack;
    if (lobby.packId !== wanted || packId !== wanted) return;
    const { players, online, hints, pace } = form;
    remember(`setup.${name}`, form);
    if (pickedPack && !isRated()) choosePack(name, packId, players);
    const detour = game.detour?.(players, lobby.pack);
    if (detour) return go(`/games/${name}/${detour}`);
    const options = game.options(players, lobby.pack).map((option) => [option.name, choiceOf(option).value]);
    const seats = seatsInUse().map(({ name, bot }) => (bot ? { bot } : { name: online ? "" : name }));
    if (online) {
      remember("name", hostName);
      seats[0] = { name: hostName };
    }
    const shared = online ? { hints, pace } : undefined;
    lobby.start({ seats, options: Object.fromEntries(options), shared, rated: isRated() });
  }

  draw();
}

function needsServer() {
  const where = SERVER
    ? ["You can open one at ", html("a", { href: SERVER }, new URL(SERVER).host), ". Your games here stay here."]
    : "Anyone with a computer can run one: Zashiki’s README says how.";
  return html("p", {}, "Online tables need a server, and this Zashiki runs wholly on your device. ", where);
}
