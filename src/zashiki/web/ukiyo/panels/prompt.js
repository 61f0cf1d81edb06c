/** The line that says what to do now, what the draft would do, or what a task means. */

import { icon } from "../../shell/art.js";
import { button, fill, html, set } from "../../shell/dom.js";
import { verdict } from "../ending.js";
import { PASS } from "../move/placement.js";
import { explanation } from "../pieces/explain.js";
import { componentsOf, holds, sentenceOf } from "../pieces/task.js";
import { effectWords } from "../words.js";

/** @import {Moment} from "../types.js" */
/** @typedef {{lead: string, rest?: string, topic: string, tone?: "good" | "bad"}} Message */

/**
 * @param {import("../board.js").Actions} actions
 * @returns {import("../types.js").Part}
 */
export function prompt(actions) {
  let explain = () => {};
  const text = html("p");
  const pass = button("Pass", actions.pass, { class: "ukiyo-pass" });
  const help = button(icon("shell-help"), () => explain(), {
    class: "quiet small",
    "aria-label": "Rules for this",
  });
  const element = html("div", { class: "ukiyo-prompt" }, text, pass, help);
  return {
    element,
    update(moment) {
      const message = messageFor(moment);
      const { frame, inspected } = moment;
      explain = () =>
        inspected === null
          ? actions.openRules(message.topic)
          : actions.openSheet(`Task ${inspected}`, explanation(componentsOf(frame), inspected));
      set(element, { "data-tone": message.tone });
      fill(text, html("strong", {}, message.lead), " ", message.rest);
      pass.hidden = !(frame.playable && frame.view.legal_moves.includes(PASS));
    },
  };
}

/**
 * @param {Moment} moment
 * @returns {Message}
 */
function messageFor(moment) {
  const { frame, draft, inspected } = moment;
  const { view, names } = frame;
  const topic = view.players === 1 ? "solo" : { play: "table", tiebreak: "tiebreak", over: "table" }[view.phase];
  if (inspected !== null) {
    const rest = holds(frame, inspected) ? "Complete, for now." : `Now: ${frame.guide.progress[inspected].text}.`;
    return { lead: `${sentenceOf(componentsOf(frame), inspected)}.`, rest: view.result ? "" : rest, topic: "tasks" };
  }
  if (view.result) return { lead: verdict(frame), topic };
  if (draft.placement) return trying(moment);
  if (view.players === 1 && !view.hand.length) return { lead: "Turn up the next card.", topic };
  if (!frame.playable) {
    return { lead: view.players === 1 ? `Card ${view.hand[0]} is next.` : `${names[view.to_move[0]]} to play.`, topic };
  }
  if (view.phase === "tiebreak") return { lead: "Tie-break.", rest: "Place your last card, or pass.", topic };
  if (draft.card === null) {
    const rest = view.hand.length === 2 ? "The other will be your task." : "The last one you keep is your task.";
    return { lead: "Pick a card to place.", rest, topic };
  }
  const lead = view.players === 1 && !view.unseen.length ? "The last card." : `Card ${draft.card}.`;
  return { lead, rest: `${touching() ? "Tap" : "Click"} the table, or drag it there.`, topic: "placing" };
}

/**
 * @param {Moment} moment
 * @returns {Message}
 */
function trying({ frame, draft, effect }) {
  const lead = effectWords(effect);
  const topic = "placing";
  if (lead) return { lead, tone: effect.breaks.length ? "bad" : "good", topic };
  if (!frame.guide.room) return { lead: "The first card.", rest: "Turn it if you like.", topic };
  if (!draft.resting) return { lead: "Click to put it down.", rest: "R, the wheel or a right click turns it.", topic };
  return { lead: "Place it here?", rest: `Drag to move, ${touching() ? "tap" : "click"} to turn.`, topic };
}

function touching() {
  return matchMedia("(pointer: coarse)").matches;
}
