/** The solo challenges as a ladder. Any rung may be tried; the lowest not yet won is offered first. */

import { icon } from "../../shell/art.js";
import { button, html, render } from "../../shell/dom.js";
import { findSolo } from "../../shell/lobby.js";
import { keepCurrent } from "../../shell/router.js";
import { taskPicture } from "../pieces/picture.js";
import { sentenceOf } from "../pieces/task.js";
import { challengeStanding, standingWords } from "./standings.js";

/** @import {Lobby} from "../../shell/contract.js" */
/** @import {Pack} from "../types.js" */
/**
 * @typedef {object} Rung
 * @property {number} number
 * @property {string} tier
 * @property {number[]} tasks
 * @property {import("./standings.js").Standing | null} standing
 * @property {boolean} underWay
 */

/** @type {(root: HTMLElement, lobby: Lobby, signal: AbortSignal) => Promise<void>} */
export default function ladder(root, lobby, signal) {
  return keepCurrent(async () => {
    const [outcomes, unfinished] = await Promise.all([lobby.outcomes(), lobby.unfinished()]);
    const rungs = /** @type {Pack} */ (lobby.pack).challenges.map((challenge, index) => ({
      ...challenge,
      number: index + 1,
      standing: challengeStanding(index + 1, outcomes),
      underWay: Boolean(findSolo(unfinished, { challenge: index + 1 })),
    }));
    render(root, rungs.length > 0 ? ladderPage(rungs, lobby) : noChallenges());
  }, signal);
}

function noChallenges() {
  const custom = html("a", { href: "/games/ukiyo/custom" }, "choose your own tasks");
  return html("p", { class: "empty" }, "This pack lists no challenges, but you can ", custom, ".");
}

/**
 * @param {Rung[]} rungs
 * @param {Lobby} lobby
 */
function ladderPage(rungs, lobby) {
  const next = rungs.find(({ standing }) => !standing?.won);
  const tiers = [...new Set(rungs.map(({ tier }) => tier))].map((tier) => {
    const own = rungs.filter((rung) => rung.tier === tier);
    const items = own.map((rung) => html("li", {}, rungButton(rung, rung === next, lobby)));
    const heading = html("h2", {}, tier, html("span", { class: "soft" }, tally(own)));
    return html("section", { class: "ukiyo-tier" }, heading, html("ul", { class: "ukiyo-rungs" }, items));
  });
  const beads = rungs.map(({ standing }) => html("span", {}, standing?.won && icon("ukiyo-sakura")));
  const aim = " Place every card and finish with all the tasks complete.";
  const progress = [
    html("p", {}, html("strong", {}, `${tally(rungs)}.`), aim),
    html("div", { class: "ukiyo-beads", "aria-hidden": true }, beads),
  ];
  const label = `${next?.underWay ? "Carry on with" : "Play"} challenge ${next?.number}`;
  const play = next && button(label, () => lobby.playSolo({ challenge: next.number }), { class: "primary" });
  const summary = html("div", { class: "ukiyo-summary panel" }, html("div", {}, progress), play);
  return html("div", { class: "ukiyo-page" }, summary, tiers);
}

/** @param {Rung[]} rungs */
function tally(rungs) {
  return `${rungs.filter(({ standing }) => standing?.won).length} of ${rungs.length} won`;
}

/**
 * @param {Rung} rung
 * @param {boolean} next
 * @param {Lobby} lobby
 */
function rungButton({ number, tasks, standing, underWay }, next, lobby) {
  const words = underWay ? "Under way" : standing ? standingWords(standing, tasks.length) : next && "Next";
  const sentences = tasks.map((card) => sentenceOf(lobby, card));
  const pictures = tasks.map((card) => taskPicture(lobby.catalogue.tasks[card - 1].picture));
  return html(
    "button",
    {
      type: "button",
      class: ["ukiyo-rung", standing?.won && "won", next && "next"],
      title: sentences.join("\n"),
      onclick: () => lobby.playSolo({ challenge: number }),
    },
    html("span", { class: "number" }, html("span", { class: "visually-hidden" }, "Challenge "), number),
    html("span", { class: "standing" }, standing?.won && icon("shell-check"), words),
    html("span", { class: "tasks", role: "img", "aria-label": sentences.join(". ") }, pictures),
  );
}
