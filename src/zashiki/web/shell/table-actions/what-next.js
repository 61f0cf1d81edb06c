/** The score sheet's small print, and its button that leads to another game. */

import { get } from "../api.js";
import { goToNewTable } from "../lobby.js";
import { recall, remembered } from "../memory.js";
import { shownNames, verdict } from "../names.js";
import { go } from "../router.js";
import { listed } from "../words.js";

/** @import {TableInfo} from "../api.js" */

export const CUT_SHORT = "A bot could not play at its full strength, so this game is not rated.";

/** @type {Partial<Record<TableInfo["origin"], string>>} */
const UNCOUNTED = {
  practice: "This was a practice game, so it does not count towards your results.",
  upload: "This game was uploaded, so it does not count towards your results.",
};

/**
 * An onlooker has none, and follows when the players go.
 * @param {TableInfo} table
 * @param {import("../contract.js").View} view
 * @param {import("../contract.js").Lobby} lobby
 */
function nextGameActions(table, { seat, match, options }, lobby) {
  const next = () => goToNewTable(`tables/${table.id}/next`);
  if (remembered(`tutorial.${table.game}`).some((key) => recall(key)?.playedOut === table.id)) {
    return [{ label: "Start a game", run: async () => go(`/games/${table.game}/new`) }];
  }
  if (table.shared && seat === null) return [];
  if (table.shared && !table.result) return [{ label: "Go to the start page", run: async () => go("/") }];
  if (table.match_goes_on && table.result) return [{ label: "Next game", run: next }];
  if (table.shared) return [{ label: "Rematch", run: next }];
  const seats = table.seats.map(({ name, bot }) => (bot ? { bot } : { name }));
  const again = table.daily ? { daily: table.daily } : { options: { ...options, match: match?.games } };
  const run = () => lobby.start({ seats, rated: table.rating !== null, ...again });
  return [{ label: match ? "New match" : "Play again", run }];
}

/** @param {import("../table/score-sheet.js").Sheet} sheet */
export async function whatNext({ table: shown, frame, lobby, hinted }) {
  // A resignation changes who is shown in a seat, and whether a match goes on.
  /** @type {TableInfo} */
  const table = shown.resigned.length > 0 ? await get(`tables/${shown.id}`) : { ...shown, result: frame.view.result };
  const names = shownNames(table.seats);
  const resigned = table.resigned.length > 0 && `${listed(table.resigned.map((seat) => names[seat]))} resigned`;
  const wasPlayedOut = frame.view.score_sheet.length > 0;
  const notes = [
    wasPlayedOut && resigned && `${resigned}, and a bot played on.`,
    !wasPlayedOut &&
      table.result?.winners.length &&
      `${verdict(table.result.winners, names, frame.view.match && "the match")}.`,
    !table.result && "A bot plays on in your seat.",
    UNCOUNTED[table.origin],
    table.rating === "cut_short" && CUT_SHORT,
    hinted && "Played with help: a hint or a take-back.",
  ];
  return {
    headline: (!wasPlayedOut && resigned) || undefined,
    unfinished: !table.result,
    notes: notes.flatMap((note) => note || []),
    actions: nextGameActions(table, frame.view, lobby),
  };
}
