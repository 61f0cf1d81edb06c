/** What to do next, or what the choice so far would do, with the buttons to do it. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { midSentence, possessive } from "../../shell/names.js";
import { capital, listed, plural } from "../../shell/words.js";
import { isPossible } from "../move/proposal.js";
import { actionArt } from "../province/marks.js";
import { lastWeather } from "../province/weather-replay.js";
import { a, describe, lossWords, WORKERS } from "../words.js";
import { control, group, rulesButton, tool } from "./controls.js";

/** @import { Proposal, Scene } from "../types.js" */

/** The topic of the rules for each phase. */
const TOPICS = { diplomat: "edo", gift: "edo", province: "workers", demands: "demands", over: "scoring" };

/** @param {Scene} scene */
export function moveBar(scene) {
  const { proposal, view } = scene;
  const offer = proposal?.offer;
  const caution = proposal ? offer?.why_not || offer?.warnings[0] || offer?.final : floodLosses(scene);
  const aside = offer?.sawing || proposal?.note;
  return html(
    "section",
    { class: ["ringyo-move-bar", !scene.acting && scene.own && "idle"], "aria-label": "Your move" },
    html(
      "p",
      { "data-key": `said ${proposal?.text}` },
      html("span", { class: [proposal && "proposed"] }, proposal?.text ?? prompt(scene)),
      aside && [" ", html("span", { class: "aside" }, aside)],
      caution && [" ", html("span", { class: "caution" }, icon("shell-warning"), ` ${caution}`)],
    ),
    rulesButton(proposal?.topic ?? TOPICS[view.phase], "Rules for this"),
    group("buttons", proposal ? proposalButtons(scene, proposal) : idleButtons(scene)),
  );
}

/** @type {(scene: Scene) => string} Told until the next bids are in, since not everyone watches the weather play. */
function floodLosses({ view, seat }) {
  if (view.phase === "gift" || view.phase === "province") return "";
  return lossWords(lastWeather(view, seat).flatMap(({ slides }) => slides));
}

/** @param {Scene} scene */
function prompt({ view, shown, own, acting, names, seat, pack, guide, lesson, advice }) {
  if (view.to_move.length === 0) return own ? "The game is over." : `${possessive(names[seat])} province, at the end.`;
  if (!own) return `${possessive(names[seat])} province.`;
  // The usual prompts suggest moves that a lesson would not accept.
  if (lesson) return advice ? `${describe(advice.moves, view)}.` : "";
  if (!acting && view.to_move.includes(seat)) return "";
  if (!acting) return `Waiting for ${listed(view.to_move.map((other) => midSentence(names[other])))}.`;
  if (shown.tile) return `You drew ${pack.species[shown.tile]} land. Choose a marked site for it.`;
  if (shown.choice.length > 0) return "Your reward comes with a choice. Take one.";
  if (view.phase === "gift") return "Take one of the shogun’s gifts.";
  if (view.phase === "demands") return "Fulfil a demand, or claim no more this round.";
  if (view.phase === "diplomat") {
    return view.solo
      ? "Send a diplomat to Edo. Higher ones reach more gifts; the one you never use raises your target."
      : "Send a diplomat to Edo, in secret. The highest takes a gift first.";
  }
  const last = shown.placed.at(-1);
  if (last && shown.actions_left) {
    return `Your ${WORKERS[last.worker]} has ${plural(shown.actions_left, "action")} left.`;
  }
  if (Object.values(shown.unplaced).some(Boolean)) return "Choose an area to send a worker to.";
  const hiring = guide.offers.hire.moves.length > 0;
  return `Every worker is placed. ${hiring ? "Choose an area to hire a villager for it, or end" : "End"} the round.`;
}

/** @param {Scene} scene */
function idleButtons(scene) {
  const { view, guide, own, acting, shown, advice, canRedo, canTakeBack, lesson } = scene;
  if (!own) return view.seat !== null && control(`seat ${view.seat}`, { class: "button main" }, "Back to my province");
  const undoable = { ...guide.undo, move: guide.undo.move || canTakeBack };
  /** @type {(scope: "move" | "worker" | "round") => HTMLElement | false} */
  const undo = (scope) =>
    !lesson &&
    tool(`undo ${scope}`, "shell-undo", `Undo ${scope}`, { class: "undo", "aria-disabled": !undoable[scope] });
  const spent = !shown.actions_left && !Object.values(shown.unplaced).some(Boolean);
  const special = !lesson || view.legal_moves.some((move) => /^(hire|expand|foresee|split|join)/.test(move));
  const claiming = view.phase === "demands";
  const look = ["button main", (spent || claiming) && "primary", advice?.moves[0] === "done" && "advised"];
  return [
    Boolean(view.phase === "province" || undoable.move) && undo("move"),
    view.phase === "province" && [undo("worker"), undo("round")],
    canRedo && tool("redo", "shell-undo", "Redo", { class: "undo redo" }),
    acting && special && !shown.tile && shown.choice.length === 0 && tool("specials", "ringyo-rice", "Special"),
    acting &&
      view.legal_moves.includes("done") &&
      control("done", { class: look }, claiming ? "Claim no more" : "End round"),
  ];
}

/** @type {(scene: Scene, proposal: Proposal) => import("../../shell/dom.js").Child} */
function proposalButtons(scene, { assignments = [], assignment, moves, act, payments = [] }) {
  const cancel = tool("cancel", "shell-close", moves.length ? "Cancel" : "Close", { class: "quiet" });
  if (scene.choice.item === "specials") return [specialButtons(scene), cancel];
  const acts = (act && scene.guide.acts[scene.choice.area ?? ""]) || [];
  const actions = [...new Set(acts.map(({ action }) => action))].map((action) =>
    tool(`action ${action}`, actionArt(action), capital(action), {
      "aria-pressed": action === act?.action,
      class: [!acts.some((other) => other.action === action && isPossible(other)) && "barred"],
    }),
  );
  return [
    actions,
    assignment && [
      cycle(
        assignments,
        "worker",
        `ringyo-${assignment.worker}`,
        "Change",
        `Change worker, now ${a(WORKERS[assignment.worker])}`,
      ),
      cycle(assignment.stands, "junction", "shell-turn", "Stand", "Stand on another junction"),
    ],
    cycle(payments, "payment", "ringyo-log-2", "Wood", "Pay with other wood"),
    cancel,
    moves.length > 0 && control("confirm", { class: "button primary main" }, "Confirm"),
  ];
}

/**
 * A button that steps through the options for one part of the move, if there are several.
 * @type {(options: unknown[], part: string, picture: string, word: string, label: string) => HTMLElement | false}
 */
const cycle = (options, part, picture, word, label) =>
  options.length > 1 && tool(`next-${part}`, picture, word, { class: "quiet", "data-repeat": true, label });

/** @param {Scene} scene */
function specialButtons({ view }) {
  /** @param {RegExp} moves */
  const look = (moves) => ({ class: [!view.legal_moves.some((move) => moves.test(move)) && "barred"] });
  return [
    tool("hire", "ringyo-villager", "Hire", look(/^hire/)),
    tool("expand", "ringyo-land", "Expand", look(/^expand/)),
    tool("research", "ringyo-foresee", "Foresee", look(/^foresee/)),
    tool("sawmill", "ringyo-cut", "Logs", look(/^(split|join)/)),
  ];
}
