/** The end of a game, played out: the last cards are turned and judged one at a time, and a tie-break is explained. */

import { html } from "../shell/dom.js";
import { YOU } from "../shell/names.js";
import { sound } from "../shell/sound/sound.js";
import { Ceremony } from "../shell/table/ceremony.js";
import { verdict } from "./ending.js";
import { holds } from "./pieces/task.js";
import { tiebreakWords } from "./words.js";

/** @import {Frame, View} from "./types.js" */

const OPENING_MS = 1100;
const TURN_MS = 800;
const JUDGE_MS = 1400;
const MOST_SOLO_MS = 3200;
const VERDICT_MS = 1400;
const TIEBREAK_MS = 8000;

/** @type {(frame: Frame, kind: string) => boolean} */
const hasJustHad = ({ fresh }, kind) => fresh.some(({ events }) => events.some((event) => event.kind === kind));

/** @param {Frame} frame Whether its fresh steps showed the last cards or ended the game. */
export const isClimax = (frame) => hasJustHad(frame, "show") || hasJustHad(frame, "end");

export class Climax {
  ceremony = new Ceremony();
  /** @type {number[]} The cards that still lie face down. */
  faceDown;
  /** @type {number[]} The cards whose tasks are yet to be judged. */
  waiting;
  /** @type {number | null} The card that has just been turned or judged. */
  #current = null;
  #concluded = false;
  #frame;

  /**
   * @param {Frame} frame
   * @param {View} before The view before it, whose match standings give nothing away.
   */
  constructor(frame, before) {
    const { tasks, last_cards } = frame.view;
    this.#frame = frame;
    this.before = before;
    // From the lowest up, so that the last card turned can always still win.
    this.waiting = [...tasks, ...last_cards].sort((a, b) => a - b);
    this.faceDown = hasJustHad(frame, "show") ? [...this.waiting] : [];
    this.title = this.faceDown.length ? "Last cards" : "The tasks";
  }

  /** The task to light on the tableau. */
  get lit() {
    return this.#current !== null && !this.waiting.includes(this.#current) ? this.#current : null;
  }

  /** Whether the winner may be shown. */
  get concluded() {
    return this.#concluded;
  }

  /** @param {() => void} draw */
  async run(draw) {
    const { ceremony } = this;
    const { view } = this.#frame;
    const cards = [...this.waiting];
    /** @type {(milliseconds: number, heard?: Parameters<typeof sound>[0]) => Promise<void>} */
    const beat = async (milliseconds, heard) => {
      if (ceremony.over) return;
      draw();
      if (heard) sound(heard);
      await ceremony.pause(milliseconds);
    };
    await beat(view.players === 1 ? OPENING_MS / 2 : OPENING_MS);
    for (const card of cards) {
      this.#current = card;
      if (this.faceDown.shift()) await beat(TURN_MS, "flip");
      this.waiting.shift();
      const time = view.players === 1 ? Math.min(TURN_MS, MOST_SOLO_MS / cards.length) : JUDGE_MS;
      await beat(time, holds(this.#frame, card) ? "bell" : "tick");
    }
    this.#current = null;
    this.#concluded = true;
    await beat(view.result ? VERDICT_MS : TIEBREAK_MS);
    ceremony.end();
  }

  /** @returns {{lead: string, rest?: string}} For the prompt. */
  message() {
    const frame = this.#frame;
    const { view, names, guide, catalogue } = frame;
    const card = this.#current;
    if (this.#concluded) return { lead: view.result ? verdict(frame) : "No task was complete." };
    if (card === null) return { lead: this.faceDown.length ? "Now the last cards are turned." : "Play is over." };
    const owner = view.last_cards.indexOf(card);
    const whose = owner < 0 ? `Task ${card}` : `${owner === view.seat ? YOU : names[owner]} kept card ${card}`;
    if (this.lit === null) return { lead: `${whose}.`, rest: catalogue.sentences[card - 1] };
    if (view.locked_in.includes(card)) return { lead: `${whose}: locked in.` };
    if (holds(frame, card)) return { lead: `${whose}: complete.` };
    return { lead: `${whose}: not complete.`, rest: guide.progress[card].sentence };
  }

  /** What is laid over the board before a tie-break. */
  notice() {
    if (!this.#concluded || this.#frame.view.result) return null;
    const text = [html("h2", {}, "Tie-break"), tiebreakWords(this.#frame).map((words) => html("p", {}, words))];
    return html("div", { class: "ukiyo-notice stack", "data-key": "notice" }, text, this.ceremony.skipButton("Go on"));
  }
}
