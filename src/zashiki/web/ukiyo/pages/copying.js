/** The board as a copy of a real table: the player says which card was turned up, and places it or asks where to. */

import { Refusal } from "../../shell/api.js";
import { openSheet } from "../../shell/dialogs.js";
import { button, html } from "../../shell/dom.js";
import { here } from "../../shell/host.js";
import { tool } from "../../shell/layout.js";
import { reasonOf, toast } from "../../shell/notices.js";
import { unpack } from "../../shell/table/link.js";
import { passage } from "../../shell/table/passage.js";
import { loadBoard, Stage } from "../../shell/table/stage.js";
import { plural } from "../../shell/words.js";
import { verdict } from "../ending.js";
import { cardPicture } from "../pieces/face.js";
import { cardWords } from "../words.js";

/** @import {Copied, Lobby} from "../../shell/contract.js" */
/** @typedef {Awaited<ReturnType<Lobby["advice"]>>} Advice */

/**
 * A game as the browser keeps it. `later` holds the placements that were taken back, starting with the one that the
 * next placement replaces. Once `advising`, every card gets advice unasked. Older games have neither.
 * @typedef {Copied & {later?: string[], advising?: boolean}} Kept
 * @typedef {import("../../shell/dom.js").Child} Child
 */

/** @param {Advice} advice Only what is worked out exactly is ever called certain. */
function chanceWords({ chance, exact }) {
  if (exact && chance % 1 === 0) return chance ? "A certain win" : "No way left to win";
  const percent = Math.round(100 * chance);
  if (percent % 100 === 0) return `${percent ? "Over 99" : "Under 1"}% to win`;
  return `${exact ? "" : "About "}${percent}% to win`;
}

/** @param {Kept} kept */
const asCopied = ({ options, moves, turned_up }) => ({ options, moves, turned_up });

/**
 * Lays as many of the placements as the rules accept. The first that they refuse, and all after it, wait in `later`.
 * @param {Lobby} lobby
 * @param {Required<Kept>} kept
 * @param {string} [refusal] Why the first of `later` was refused.
 * @returns {Promise<{kept: Required<Kept>, position: any, refusal: string}>}
 */
async function layOut(lobby, kept, refusal = "") {
  try {
    return { kept, position: unpack(await lobby.position(asCopied(kept)), lobby.pack), refusal };
  } catch (error) {
    const { moves, later } = kept;
    if (!(error instanceof Refusal && error.code === "invalid" && moves.length)) throw error;
    const fewer = { moves: moves.slice(0, -1), later: [...moves.slice(-1), ...later], turned_up: null };
    return layOut(lobby, { ...kept, ...fewer }, error.message);
  }
}

/** @type {(label: string, ...content: Child[]) => {label: string, content: any}} */
const dock = (label, ...content) => ({ label, content: [html("h2", { class: "ukiyo-beside" }, label), content] });

/** @param {...Child} buttons */
const actions = (...buttons) => html("div", { class: "actions" }, ...buttons);

/** @type {(root: HTMLElement, lobby: Lobby, stored: Kept, keep: (kept: Kept) => void, signal: AbortSignal) => Promise<void>} */
export async function copyTable(root, lobby, stored, keep, signal) {
  const { pack, catalogue } = lobby;
  const seats = [{ name: "You", bot: null, token: null }];
  const table = /** @type {import("../../shell/api.js").TableInfo} */ ({ game: "ukiyo", seats, pack, catalogue });
  const opening = layOut(lobby, { later: [], advising: false, ...stored });
  let [parts, { kept, position, refusal }] = await Promise.all([loadBoard(table), opening]);
  /** @type {Advice | "waiting" | null} For the card that is turned up. */
  let advice = null;
  let busy = false;

  /** @param {string[]} moves */
  const play = (moves) => change({ moves: [...kept.moves, ...moves], later: kept.later.slice(1), turned_up: null });
  const putBack = () => change({ moves: [...kept.moves, ...kept.later], later: [], turned_up: null });
  /** @param {number} index Of a placed card, which is turned up again. */
  const goBackTo = (index) =>
    change({
      moves: kept.moves.slice(0, index),
      later: [...kept.moves.slice(index), ...kept.later],
      turned_up: position.view.placed[index].card,
    });
  const undo = () => (kept.turned_up ? change({ turned_up: null }) : goBackTo(kept.moves.length - 1));
  const stage = new Stage(root, table, parts, { play }, signal);

  /** @param {Partial<Kept>} changes */
  async function change(changes) {
    if (busy) return false;
    busy = true;
    try {
      ({ kept, position, refusal } = await layOut(lobby, { ...kept, ...changes }));
      keep(kept);
      if (!signal.aborted) showNewPosition();
      return true;
    } catch (error) {
      toast(reasonOf(error));
      return false;
    } finally {
      busy = false;
    }
  }

  function showNewPosition() {
    advice = null;
    if (kept.advising && kept.turned_up) advise();
    else show();
  }

  async function advise() {
    if (!kept.advising) {
      kept = { ...kept, advising: true };
      keep(kept);
    }
    const asked = kept;
    advice = "waiting";
    show();
    const answer = await lobby.advice(asCopied(asked)).catch((error) => toast(reasonOf(error)));
    if (asked !== kept || signal.aborted) return;
    advice = answer ?? null;
    show();
  }

  const answered = () => (advice === "waiting" ? null : advice);

  function show() {
    const moves = answered()?.moves;
    // Real cards must each be laid by hand, so the board does not offer to finish.
    const shown = { ...position, guide: { ...position.guide, finish: null } };
    stage.show(shown, { playable: position.view.legal_moves.length > 0, advice: moves && { moves, kind: "hint" } });
  }

  function panel() {
    const { view } = position;
    if (view.result && stage.frame) {
      const again = html("a", { class: "button primary small", href: here().path }, "Set up another");
      const title = view.result.winners.length ? "Won" : "Not this time";
      return dock(title, html("p", {}, verdict(stage.frame)), actions(again));
    }
    if (!kept.turned_up) return whichCard();
    const another = button("Another card", undo, { class: "small" });
    if (advice === "waiting") {
      return dock(`Card ${kept.turned_up}`, html("p", { class: "soft" }, "The coach is thinking…"), actions(another));
    }
    if (advice) {
      const { moves, reason } = advice;
      const text = html("p", {}, html("strong", {}, `${stage.game.describe(moves, view)}.`), " ", reason);
      const follow = button("Place it there", () => play(moves), { class: "primary small" });
      return dock(chanceWords(advice), passage("Best placement", {}, text), actions(another, follow));
    }
    const text = "If it is on your table already, place it here in the same way. If it is in your hand, ask.";
    const ask = button("Best placement", advise, { class: "primary small" });
    return dock(`Card ${kept.turned_up}`, html("p", {}, text), actions(another, ask));
  }

  function whichCard() {
    const { unseen, placed } = position.view;
    const turnUp = async (/** @type {number} */ card) => {
      if (!(await change({ turned_up: card }))) return;
      /** @type {HTMLElement | null} */ (stage.floor.querySelector(".ukiyo-tableau"))?.focus();
    };
    return dock(placed.length ? "Which card came next?" : "Which card came first?", cardButtons(unseen, turnUp));
  }

  /** @type {(cards: number[], choose: (card: number, index: number) => unknown) => HTMLElement} */
  function cardButtons(cards, choose) {
    const buttons = cards.map((card, index) => {
      const { face } = pack.cards[card - 1];
      const named = { "aria-label": cardWords(pack, card), "data-key": card };
      return html("button", { type: "button", ...named, onclick: () => choose(card, index) }, cardPicture(face), card);
    });
    return html("div", { class: "ukiyo-turned-up" }, buttons);
  }

  function chooseCardToCorrect() {
    const cards = position.view.placed.map((/** @type {{card: number}} */ { card }) => card);
    const close = openSheet("Correct a card", [
      html("p", {}, "These are in the order placed. The cards after the one you choose are kept, to be put back."),
      cardButtons(cards, (_, index) => {
        close();
        goBackTo(index);
      }),
    ]);
  }

  /** The cards that wait to be put back, and why the first could not be. */
  function waitingCards() {
    const { later, moves } = kept;
    if (!later.length) return null;
    const text = refusal
      ? `Placement ${moves.length + 1} is not allowed, so enter it again. ${refusal}`
      : `${plural(later.length, "card")} taken off.`;
    const back = !refusal && button("Put back", putBack, { class: "small" });
    return html("div", { class: "ukiyo-waiting", role: "status" }, html("span", {}, text), back);
  }

  stage.surround = () => {
    const said = answered();
    const speech = said && `${chanceWords(said)}. ${stage.game.describe(said.moves, position.view)}. ${said.reason}`;
    return {
      status: "Beside a table",
      tools: [
        tool("undo", "Undo", undo, { disabled: !kept.turned_up && !kept.moves.length }),
        tool("history", "Correct", chooseCardToCorrect, { disabled: !kept.moves.length }),
      ],
      strip: waitingCards(),
      dock: panel(),
      overlay: html("div", { class: "visually-hidden", "aria-live": "polite" }, speech),
    };
  };
  showNewPosition();
}
