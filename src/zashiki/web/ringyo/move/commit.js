/** Sending moves, with a question first where the player may regret them. */

import { html } from "../../shell/dom.js";

/** @import { Host } from "../../shell/contract.js" */
/** @import { Proposal, Scene } from "../types.js" */

/** @param {string[]} lines */
const paragraphs = (lines) =>
  html(
    "div",
    { class: "ringyo-warnings" },
    lines.filter(Boolean).map((line) => html("p", {}, line)),
  );

/**
 * Plays a proposal. The move bar has already said if a card's move is final, but a second press on an area confirms
 * without a look at the bar, so that asks.
 * @param {Host} host
 * @param {Proposal} proposal
 */
export async function commit(host, { text, offer, moves, stand, act }) {
  if (offer && (offer.warnings.length > 0 || (act && offer.final))) {
    const question = { title: "Are you sure?", text: paragraphs([text, ...offer.warnings, offer.final]), yes: "Do it" };
    if (!(await host.confirm(question))) return false;
  }
  if (stand?.undo && !(await host.undo(stand.undo))) return false;
  return host.play(moves);
}

/**
 * @param {Host} host
 * @param {Scene} scene
 */
export async function endPhase(host, { guide, view }) {
  const { warnings, final, moves, why_not } = guide.offers.done;
  if (why_not) return host.toast(why_not);
  const claiming = view.phase === "demands";
  const last = view.round === 5 && (claiming || view.solo);
  const question = {
    title: claiming ? "Claim no more?" : `End ${last ? "the last round" : `round ${view.round}`}?`,
    text: paragraphs([...warnings, `${claiming ? "" : "The weather comes next. "}${final}`]),
    yes: claiming ? "Claim no more" : "End round",
    no: "Keep playing",
  };
  const nothingToLose = claiming && warnings.length === 0;
  return (nothingToLose || (await host.confirm(question))) && host.play(moves);
}
