/** What the score sheet says of progress: a first win, the rating's change, the daily deal and a friend's result. */

import { get } from "../api.js";
import { icon } from "../art.js";
import { openSheet } from "../dialogs.js";
import { button, html, render } from "../dom.js";
import { fullUrlOf } from "../host.js";
import { guarded } from "../notices.js";
import { linkField } from "../online/links.js";
import { capital, listed } from "../words.js";
import { bestOn, findPar, knownPar, parWords, shareText, streaks } from "./days.js";
import { sentWords, toBeatAt } from "./friends.js";
import { ratingWords, signed, standingIn } from "./standing.js";

/** @import {AddOn} from "../table/score-sheet.js" */

/** @type {(href: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
const linkRow = (href, ...content) =>
  html("a", { class: "score-extra score-link", href }, html("span", {}, content), icon("shell-next"));

/** @param {import("../api.js").TableInfo} table */
const counts = ({ origin }) => origin === "dealt" || origin === "custom";

/** @type {AddOn} */
async function againstBots({ table }) {
  if (!counts(table) || table.seats.length === 1 || !table.seats.some(({ bot }) => bot)) return {};
  const { levels, history } = await standingIn(table.game);
  const beaten = levels.filter(({ first_win }) => first_win?.table === table.id).map(({ level }) => level);
  const rated = history.find((game) => game.table === table.id);
  const first = `Your first win against the ${listed(beaten)} ${beaten.length > 1 ? "bots" : "bot"}`;
  return {
    lead: [
      beaten.length > 0 && html("p", { class: "first-win" }, icon("shell-crest"), first),
      rated &&
        linkRow(`/games/${table.game}/rating`, [
          "Rating ",
          html("strong", {}, signed(rated.change)),
          `, to ${ratingWords(rated)}`,
        ]),
    ],
  };
}

/**
 * It is filled in when par is known, so that the sheet need not wait for the expert.
 * @type {(game: string, date: string, score: number) => HTMLElement}
 */
function parLine(game, date, score) {
  const words = (/** @type {number} */ par) => `${capital(parWords(score, par))} (${par}). `;
  const known = knownPar(game, date);
  const line = html(
    "strong",
    { "data-region": "par", role: "status" },
    known === null ? "Finding par… " : words(known),
  );
  findPar(game, date).then(
    (par) => render(line, words(par)),
    () => render(line),
  );
  return line;
}

/** @type {AddOn} */
async function dailyDeal({ table, game, lobby }) {
  const date = table.daily;
  if (!date || !game.daily || !counts(table)) return {};
  const outcomes = await lobby.outcomes();
  const [own, best] = [outcomes.find((outcome) => outcome.table === table.id), bestOn(date, outcomes)];
  const par = game.daily.hasPar && own && !own.resigned && parLine(table.game, date, own.result.scores[0]);
  const { current } = streaks(game.daily, outcomes);
  const streak = current > 1 && `${current} ${game.daily.done} in a row`;
  const share = best && (() => lobby.share(shareText(game, best, lobby.pack, knownPar(table.game, date))));
  return {
    lead: linkRow(`/games/${table.game}/daily`, par, streak ? `${streak}.` : "Your calendar"),
    actions: share ? [{ label: "Share result", run: share }] : [],
  };
}

/** @param {string} table */
async function openLink(table) {
  const url = fullUrlOf(`/friend/${(await get(`tables/${table}/friend-link`)).code}`);
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
  const elsewhere = "can paste it into any Zashiki, under “A friend’s deal” on the start page.";
  const parts = [
    html("p", {}, "This link deals the same cards in the same order, with your result to beat."),
    linkField(url, "primary"),
    html(
      "small",
      { class: "soft" },
      isLocal
        ? `Its address opens only on this computer, but it holds the whole deal: your friend ${elsewhere}`
        : `It holds the whole deal, so a friend who cannot reach this address ${elsewhere}`,
    ),
  ];
  openSheet("Deal it to a friend", html("div", { class: "stack" }, parts));
}

/** @type {AddOn} */
function friends({ table, game, frame }) {
  const sent = toBeatAt(table.id);
  if (table.seats.length > 1 || table.seats[0].bot || table.resigned.length || !(sent || counts(table))) return {};
  const open = guarded(() => openLink(table.id));
  const send = button([icon("shell-link"), sent ? "Send your result back" : "Deal it to a friend"], open);
  if (!sent) return { content: send };
  const margin = frame.view.result.scores[0] - sent.score;
  const verdict =
    margin > 0 ? "You beat your friend" : margin < 0 ? "Your friend did better" : "Level with your friend";
  const theirs = html("p", { class: "score-extra" }, `Your friend’s result: ${sentWords(game, sent)}.`);
  return { headline: verdict, lead: theirs, content: send };
}

export const PROGRESS_ADD_ONS = [againstBots, dailyDeal, friends];
