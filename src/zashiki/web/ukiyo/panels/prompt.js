/** The line that says what to do now, what the draft would do, or what a task means. */

import { button, html } from "../../shell/dom.js";
import { possessive } from "../../shell/names.js";
import { isRival } from "../contest.js";
import { verdict } from "../ending.js";
import { PASS } from "../move/placement.js";
import { explanation } from "../pieces/explain.js";
import { helpButton } from "./heading.js";

/** @import {UkiyoBoard} from "../board.js" */
/** @typedef {{lead: string, rest?: string, topic?: string, tone?: "good" | "bad"}} Message */

/** The characters that a phone's prompt holds. With more it would grow, and move the tableau under the finger. */
const MOST_LETTERS = 84;

/** @param {UkiyoBoard} board */
export function prompt(board) {
  const { frame, inspected, host, climax } = board;
  const { lead, rest, topic, tone } = /** @type {Message} */ (climax?.message() ?? message(board));
  const explain = () =>
    inspected === null ? host.openRules(topic) : host.openSheet(`Task ${inspected}`, explanation(frame, inspected));
  const mayPass = frame.playable && frame.view.legal_moves.includes(PASS) && !frame.lesson?.objection([PASS]);
  return html(
    "div",
    { class: "ukiyo-prompt", "data-tone": tone },
    html("p", {}, html("strong", {}, lead), " ", rest),
    mayPass && button("Pass", () => board.pass(), { class: "ukiyo-pass", "data-key": "pass" }),
    climax ? !climax.notice() && climax.ceremony.skipButton() : helpButton("Rules for this", explain),
  );
}

/**
 * @param {UkiyoBoard} board
 * @returns {Message}
 */
function message(board) {
  const { frame, draft, inspected, threat } = board;
  const { view, names } = frame;
  const table = view.options.lock_in && view.hand.length <= 2 ? "lock-in" : "table";
  const topic = view.players === 1 ? "solo" : { play: table, tiebreak: "tiebreak", over: table }[view.phase];
  if (inspected !== null) return { lead: frame.catalogue.sentences[inspected - 1], rest: taskNote(board, inspected) };
  if (view.result) return { lead: verdict(frame), topic };
  if (board.finishing) return { lead: "Laying the rest out of harm’s way.", topic };
  if (draft.placement) return draftMessage(board);
  if (view.players === 1 && !view.hand.length) return { lead: "Turn up the next card.", topic };
  if (!view.to_move.length) return { lead: "The game stopped here.", topic };
  if (view.players === 1 && !frame.playable) return { lead: `Card ${view.hand[0]} is next.`, topic };
  if (board.mayFinish) return { lead: "Every task holds.", rest: "Finish lays the rest safely.", tone: "good", topic };
  const turn = `${possessive(names[view.to_move[0]])} turn.`;
  if (view.phase === "tiebreak") {
    const rest = frame.playable ? "Place your last card, or pass." : turn;
    return { lead: "Tie-break.", rest: `${rest} ${threat}`, topic };
  }
  if (!frame.playable) return { lead: turn, rest: threat, topic };
  if (draft.card === null) {
    const playsLast = view.placed.length % view.players === view.players - 1;
    const last =
      view.options.lock_in && !playsLast ? "Complete the other now to lock it in." : "The other will be your task.";
    const rest = view.hand.length === 2 ? last : "The last one you keep is your task.";
    return { lead: "Pick a card to place.", rest: threat || rest, topic: threat ? "contest" : topic };
  }
  const lead = view.players === 1 && !view.unseen.length ? "The last card." : `Card ${draft.card}.`;
  return { lead, rest: `${isTouchScreen() ? "Tap" : "Click"} the table, or drag it there.`, topic: "placing" };
}

/** @type {(board: UkiyoBoard, card: number) => string} */
function taskNote({ frame, standing }, card) {
  if (frame.view.result) return "";
  const { sentence } = frame.guide.progress[card];
  const state = isRival(frame, card) && standing.rivals[card];
  if (state === "locked") return "A rival who kept it may have locked it in.";
  if (state === "near") return `${sentence} One card would complete it.`;
  return standing.threats[card] ? `${sentence} Task ${standing.threats[card]} may beat it.` : sentence;
}

/**
 * @param {UkiyoBoard} board
 * @returns {Message}
 */
function draftMessage({ frame, draft, consequences, objection }) {
  const topic = "placing";
  const [first, ...others] = consequences;
  if (first) {
    let letters = first.text.length;
    const told = others.filter(({ text }) => {
      letters += text.length + 1;
      return letters <= MOST_LETTERS;
    });
    const good = [first, ...told].every((each) => each.good);
    const tone = good ? "good" : first.good ? undefined : "bad";
    return { lead: first.text, rest: told.map(({ text }) => text).join(" "), tone, topic };
  }
  if (!frame.guide.room) return { lead: "The first card.", rest: objection ?? "Turn it if you like.", topic };
  if (!draft.resting) return { lead: "Click to put it down.", rest: "R, the wheel or a right click turns it.", topic };
  if (objection) return { lead: "Not yet.", rest: objection, topic };
  return { lead: "Place it here?", rest: `Drag to move, ${isTouchScreen() ? "tap" : "click"} to turn.`, topic };
}

const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
