/** The board as a copy of a real table: the player says which card was turned up, and places it or asks where to. */

import { button, fill, html } from "../../shell/dom.js";
import { here } from "../../shell/host.js";
import { tool } from "../../shell/layout.js";
import { reasonOf, toast } from "../../shell/notices.js";
import { Passage } from "../../shell/study/passage.js";
import { unpack } from "../../shell/table/link.js";
import { loadBoard, Stage } from "../../shell/table/stage.js";
import { verdict } from "../ending.js";
import { cardPicture } from "../face.js";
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
  const stage = new Stage(root, table, parts, { play, undo: async () => false }, signal);
  const passage = new Passage("Best placement", {});
  const speech = html("div", { class: "visually-hidden", "aria-live": "polite" });
  const undo = tool("undo", "Undo", takeBack);

  /** @param {Partial<Copied>} changes */
  async function change(changes) {
    if (busy) return false;
    busy = true;
    try {
      shown = unpack(await lobby.position({ ...copied, ...changes }), pack);
      copied = { ...copied, ...changes };
      keep(copied);
      if (!signal.aborted) show();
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

  /** @type {(title: string, ...content: import("../../shell/dom.js").Child[]) => void} */
  const dock = (title, ...content) => stage.dock(title, html("h2", { class: "ukiyo-beside" }, title), ...content);
  /** @param {...import("../../shell/dom.js").Child} buttons */
  const actions = (...buttons) => html("div", { class: "actions" }, ...buttons);
  const wrongCard = () => button("Another card", takeBack, { class: "small" });

  function show() {
    const { view } = shown;
    stage.show(shown, { playable: view.legal_moves.length > 0 });
    undo.disabled = !copied.turned_up && !copied.moves.length;
    fill(speech);
    if (view.result && stage.frame) {
      const again = html("a", { class: "button primary small", href: here().path }, "Set up another");
      dock(view.result.winners.length ? "Won" : "Not this time", html("p", {}, verdict(stage.frame)), actions(again));
    } else if (!copied.turned_up) {
      const cards = html("div", { class: "ukiyo-turned-up" }, view.unseen.map(cardButton));
      dock(view.placed.length ? "Which card came next?" : "Which card came first?", cards);
    } else if (advising) advise();
    else offer();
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

  function offer() {
    const ask = button("Best placement", advise, { class: "primary small" });
    const text = "If it is on your table already, place it here in the same way. If it is in your hand, ask.";
    dock(`Card ${copied.turned_up}`, html("p", {}, text), actions(wrongCard(), ask));
  }

  async function advise() {
    const asked = copied;
    advising = true;
    dock(`Card ${asked.turned_up}`, html("p", { class: "soft" }, "The coach is thinking…"));
    const advice = await lobby.advice(asked).catch((error) => toast(reasonOf(error)));
    if (asked !== copied || signal.aborted) return;
    if (!advice) return offer();
    const { moves, reason } = advice;
    const move = `${stage.game.describe(moves, shown.view)}.`;
    stage.show(shown, { playable: true, advice: { moves, kind: "hint" } });
    passage.say(html("p", {}, html("strong", {}, move), " ", reason));
    const follow = button("Place it there", () => play(moves), { class: "primary small" });
    dock(chanceWords(advice), passage.element, actions(wrongCard(), follow));
    fill(speech, `${chanceWords(advice)}. ${move} ${reason}`);
  }

  fill(stage.status, "Beside a table");
  stage.tools.append(undo);
  stage.floor.append(speech);
  show();
}
