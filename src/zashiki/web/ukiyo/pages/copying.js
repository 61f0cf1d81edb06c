/** The board as a copy of a real table: the player says which card was turned up, and places it or asks where to. */

import { button, html } from "../../shell/dom.js";
import { here } from "../../shell/host.js";
import { tool } from "../../shell/layout.js";
import { reasonOf, toast } from "../../shell/notices.js";
import { unpack } from "../../shell/table/link.js";
import { passage } from "../../shell/table/passage.js";
import { loadBoard, Stage } from "../../shell/table/stage.js";
import { verdict } from "../ending.js";
import { cardPicture } from "../pieces/face.js";
import { faceWords } from "../words.js";

/** @import {Copied, Lobby} from "../../shell/contract.js" */
/** @typedef {Awaited<ReturnType<Lobby["advice"]>>} Advice */

/** @param {Advice} advice Only what is worked out exactly is ever called certain. */
function chanceWords({ chance, exact }) {
  if (exact && chance % 1 === 0) return chance ? "A certain win" : "No way left to win";
  const percent = Math.round(100 * chance);
  if (percent % 100 === 0) return `${percent ? "Over 99" : "Under 1"}% to win`;
  return `${exact ? "" : "About "}${percent}% to win`;
}

/** @type {(root: HTMLElement, lobby: Lobby, copied: Copied, keep: (copied: Copied) => void, signal: AbortSignal) => Promise<void>} */
export async function copyTable(root, lobby, copied, keep, signal) {
  const { pack, catalogue } = lobby;
  const seats = [{ name: "You", bot: null, token: null }];
  const table = /** @type {import("../../shell/api.js").TableInfo} */ ({ game: "ukiyo", seats, pack, catalogue });
  const [parts, first] = await Promise.all([loadBoard(table), lobby.position(copied)]);
  /** @type {Pick<import("../types.js").Frame, "guide"> & {view: any}} */
  let shown = unpack(first, pack);
  let busy = false;
  /** Once the copy has caught up with the table, every card gets advice unasked. */
  let advising = false;
  /** @param {string[]} moves */
  const play = (moves) => change({ moves: [...copied.moves, ...moves], turned_up: null });
  const stage = new Stage(root, table, parts, { play }, signal);
  /** @type {Advice | null} For the card that is turned up, once it has come. */
  let advice = null;

  /** @param {Partial<Copied>} changes */
  async function change(changes) {
    if (busy) return false;
    busy = true;
    try {
      shown = unpack(await lobby.position({ ...copied, ...changes }), pack);
      copied = { ...copied, ...changes };
      keep(copied);
      advice = null;
      if (!signal.aborted) show();
      if (advising && copied.turned_up) advise();
      return true;
    } catch (error) {
      toast(reasonOf(error));
      return false;
    } finally {
      busy = false;
    }
  }

  function takeBack() {
    advising = false;
    if (copied.turned_up) change({ turned_up: null });
    else change({ moves: copied.moves.slice(0, -1), turned_up: shown.view.placed.at(-1)?.card ?? null });
  }

  /** @type {(title: string, ...content: import("../../shell/dom.js").Child[]) => {label: string, content: any}} */
  const dock = (label, ...content) => ({ label, content: [html("h2", { class: "ukiyo-beside" }, label), content] });
  /** @param {...import("../../shell/dom.js").Child} buttons */
  const actions = (...buttons) => html("div", { class: "actions" }, ...buttons);
  const wrongCard = () => button("Another card", takeBack, { class: "small" });

  function show() {
    const playable = shown.view.legal_moves.length > 0;
    stage.show(shown, { playable, advice: advice && { moves: advice.moves, kind: "hint" } });
  }

  function panel() {
    const { view } = shown;
    if (view.result && stage.frame) {
      const again = html("a", { class: "button primary small", href: here().path }, "Set up another");
      const title = view.result.winners.length ? "Won" : "Not this time";
      return dock(title, html("p", {}, verdict(stage.frame)), actions(again));
    }
    if (!copied.turned_up) {
      const cards = html("div", { class: "ukiyo-turned-up" }, view.unseen.map(cardButton));
      return dock(view.placed.length ? "Which card came next?" : "Which card came first?", cards);
    }
    if (advice) {
      const { moves, reason } = advice;
      const text = html("p", {}, html("strong", {}, `${stage.game.describe(moves, view)}.`), " ", reason);
      const follow = button("Place it there", () => play(moves), { class: "primary small" });
      return dock(chanceWords(advice), passage("Best placement", {}, text), actions(wrongCard(), follow));
    }
    if (advising) return dock(`Card ${copied.turned_up}`, html("p", { class: "soft" }, "The coach is thinking…"));
    const ask = button("Best placement", advise, { class: "primary small" });
    const text = "If it is on your table already, place it here in the same way. If it is in your hand, ask.";
    return dock(`Card ${copied.turned_up}`, html("p", {}, text), actions(wrongCard(), ask));
  }

  /** @param {number} card */
  function cardButton(card) {
    const { face } = pack.cards[card - 1];
    const onclick = async () => {
      const tableau = /** @type {HTMLElement} */ (stage.floor.querySelector(".ukiyo-tableau"));
      if (await change({ turned_up: card })) tableau.focus();
    };
    const label = `Card ${card}: ${faceWords(face)}`;
    return html("button", { type: "button", "aria-label": label, onclick }, cardPicture(face), card);
  }

  async function advise() {
    const asked = copied;
    advising = true;
    stage.redraw();
    const answer = await lobby.advice(asked).catch((error) => toast(reasonOf(error)));
    if (asked !== copied || signal.aborted) return;
    advice = answer ?? null;
    advising = advice !== null;
    show();
  }

  stage.surround = () => ({
    status: "Beside a table",
    tools: tool("undo", "Undo", takeBack, { disabled: !copied.turned_up && !copied.moves.length }),
    dock: panel(),
    overlay: html(
      "div",
      { class: "visually-hidden", "aria-live": "polite" },
      advice && `${chanceWords(advice)}. ${stage.game.describe(advice.moves, shown.view)}. ${advice.reason}`,
    ),
  });
  show();
}
