/** The line that says what to do now, what the draft would do, or what a task means. */

import { button, html } from "../../shell/dom.js";
import { possessive } from "../../shell/names.js";
import { verdict } from "../ending.js";
import { PASS } from "../move/placement.js";
import { explanation } from "../pieces/explain.js";
import { effectWords } from "../words.js";
import { helpButton } from "./heading.js";

/** @import {UkiyoBoard} from "../board.js" */
/** @typedef {{lead: string, rest?: string, topic: string, tone?: "good" | "bad"}} Message */

/** @param {UkiyoBoard} board */
export function prompt(board) {
  const { frame, inspected, host } = board;
  const { lead, rest, topic, tone } = message(board);
  const explain = () =>
    inspected === null ? host.openRules(topic) : host.openSheet(`Task ${inspected}`, explanation(frame, inspected));
  const mayPass = frame.playable && frame.view.legal_moves.includes(PASS);
  return html(
    "div",
    { class: "ukiyo-prompt", "data-tone": tone },
    html("p", {}, html("strong", {}, lead), " ", rest),
    mayPass && button("Pass", () => board.pass(), { class: "ukiyo-pass", "data-key": "pass" }),
    helpButton("Rules for this", explain),
  );
}

/**
 * @param {UkiyoBoard} board
 * @returns {Message}
 */
function message(board) {
  const { frame, draft, inspected } = board;
  const { view, names } = frame;
  const table = view.options.lock_in && view.hand.length <= 2 ? "lock-in" : "table";
  const topic = view.players === 1 ? "solo" : { play: table, tiebreak: "tiebreak", over: table }[view.phase];
  if (inspected !== null) {
    const rest = view.result ? "" : frame.guide.progress[inspected].sentence;
    return { lead: frame.catalogue.sentences[inspected - 1], rest, topic: "tasks" };
  }
  if (view.result) return { lead: verdict(frame), topic };
  if (draft.placement) return draftMessage(board);
  if (view.players === 1 && !view.hand.length) return { lead: "Turn up the next card.", topic };
  if (view.players === 1 && !frame.playable) return { lead: `Card ${view.hand[0]} is next.`, topic };
  if (!frame.playable) return { lead: `${possessive(names[view.to_move[0]])} turn.`, topic };
  if (view.phase === "tiebreak") return { lead: "Tie-break.", rest: "Place your last card, or pass.", topic };
  if (draft.card === null) {
    const playsLast = view.placed.length % view.players === view.players - 1;
    const last =
      view.options.lock_in && !playsLast ? "Complete the other now to lock it in." : "The other will be your task.";
    const rest = view.hand.length === 2 ? last : "The last one you keep is your task.";
    return { lead: "Pick a card to place.", rest, topic };
  }
  const lead = view.players === 1 && !view.unseen.length ? "The last card." : `Card ${draft.card}.`;
  return { lead, rest: `${isTouchScreen() ? "Tap" : "Click"} the table, or drag it there.`, topic: "placing" };
}

/**
 * @param {UkiyoBoard} board
 * @returns {Message}
 */
function draftMessage({ frame, draft, effect }) {
  const lead = effectWords(effect);
  const topic = "placing";
  if (lead) return { lead, tone: effect.breaks.length ? "bad" : "good", topic };
  if (!frame.guide.room) return { lead: "The first card.", rest: "Turn it if you like.", topic };
  if (!draft.resting) return { lead: "Click to put it down.", rest: "R, the wheel or a right click turns it.", topic };
  return { lead: "Place it here?", rest: `Drag to move, ${isTouchScreen() ? "tap" : "click"} to turn.`, topic };
}

const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
