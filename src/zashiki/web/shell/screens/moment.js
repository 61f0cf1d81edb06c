/** One moment of a review, shown: the line after the move played, and the line after the other move. */

import { get } from "../api.js";
import { button, html, render } from "../dom.js";
import { column, toolLink } from "../layout.js";
import { lessonOf, lessonText } from "../review/findings.js";
import { poll } from "../review/poll.js";
import { Stepper } from "../review/stepper.js";
import { unpack } from "../table/link.js";
import { sentences } from "../table/log.js";
import { passage } from "../table/passage.js";
import { loadBoard, Stage } from "../table/stage.js";

/**
 * @import {Advice, Step} from "../contract.js"
 * @import {Measured, Moment} from "../review/findings.js"
 * @typedef {object} Position
 * @property {import("../table/link.js").Snapshot} snapshot
 * @property {number} line 0 for the move played, 1 for the other.
 * @property {number} step
 * @property {Step[]} next What leads to the line's next position. Empty at its end.
 */

const TITLE = "Show it";
const ONE_WAY = "This is one way that play could go, with all that was hidden dealt afresh.";

/** @type {import("../router.js").Screen} */
export default async function moment(root, [id, chosen, kind, at], signal) {
  const route = `tables/${id}/seats/${Number(chosen) - 1}`;
  /** @param {number} value */
  const showProgress = (value) =>
    render(root, column(TITLE, html("progress", { "aria-label": "The coach is reviewing", value })));
  /** @type {import("../api.js").TableInfo} */
  const table = await get(`tables/${id}`);
  const [parts, stops, found] = await Promise.all([
    loadBoard(table),
    get(`${route}/positions`),
    poll(`${route}/review/${kind}/${at}`, showProgress, signal),
  ]);
  const back = `/tables/${id}/review/${chosen}#${stops.findIndex((/** @type {number} */ stop) => stop >= Number(at))}`;
  const positions = found.lines.flatMap((/** @type {object[]} */ frames, /** @type {number} */ line) =>
    positionsOf(frames, line, table.pack),
  );
  showLines(new Stage(root, table, parts, null, signal), found, positions, back, signal);
}

/** @type {(frames: any[], line: number, pack: any) => Position[]} */
function positionsOf(frames, line, pack) {
  /** @type {Position["snapshot"][]} */
  const snapshots = [];
  for (const frame of frames) snapshots.push(unpack(frame, pack, snapshots.at(-1)?.view.history));
  return snapshots.map((snapshot, step) => {
    const next = snapshots[step + 1]?.view.history.slice(snapshot.view.history.length) ?? [];
    return { snapshot, line, step, next };
  });
}

/** @param {Step[]} steps A rival's secret move is left out. */
const movesOf = (steps) => steps.flatMap(({ move }) => move ?? []);

/**
 * @param {Stage} stage
 * @param {Measured & {moment: Moment}} found
 * @param {Position[]} positions Of both lines, one after the other.
 * @param {string} back The address of the moment in its review.
 * @param {AbortSignal} signal
 */
function showLines(stage, found, positions, back, signal) {
  /** @type {{name: string, kind: Advice["kind"]}[]} */
  const lines = [
    { name: "Played", kind: "played" },
    found.moment.kind === "mistake" ? { name: "Better", kind: "better" } : { name: "Other", kind: "other" },
  ];
  const lesson = lessonOf(found, found.moment, (moves) => stage.game.describe(moves, positions[0].snapshot.view));
  /** @param {Position} position */
  const isOwn = ({ snapshot, next }) => next[0]?.seat === snapshot.view.seat;

  /** @param {Position} position */
  function adviceAt(position) {
    const moves = movesOf(position.next);
    /** @type {Advice["kind"]} */
    const later = isOwn(position) ? "next" : "reply";
    return moves.length > 0 ? { moves, kind: position.step === 0 ? lines[position.line].kind : later } : null;
  }

  const stepper = new Stepper(
    positions.length,
    async (index) => positions[index].snapshot,
    (index, snapshot, fresh) => stage.show(snapshot, { fresh, advice: adviceAt(positions[index]) }),
    signal,
  );

  /**
   * @param {Position} position
   * @returns {[lead: string, text: string]}
   */
  function caption(position) {
    const { snapshot, line, step, next } = position;
    if (next.length === 0) return ["End of the line. ", ONE_WAY];
    if (!isOwn(position)) return ["Reply: ", sentences(next, stage.names).slice(-3).join(" ") || "A rival moves."];
    return [step === 0 ? `${lines[line].name}: ` : "Next: ", `${stage.game.describe(movesOf(next), snapshot.view)}.`];
  }

  stage.surround = () => {
    const position = positions[stepper.shown?.index ?? 0];
    const length = positions.filter(({ line }) => line === position.line).length;
    const choices = lines.flatMap(({ name }, line) => {
      const start = positions.findIndex((each) => each.line === line);
      const state = { class: "small", "aria-pressed": line === position.line };
      return start < 0 ? [] : button(name, () => stepper.go(start), state);
    });
    const [lead, text] = caption(position);
    const steps = [stepper.buttons({ primary: true }), html("span", { class: "spread" }), choices];
    return {
      status: `${lines[position.line].name} · ${position.step + 1} of ${length}`,
      tools: toolLink("graph", "Review", back),
      dock: {
        label: TITLE,
        content: [
          html("h2", { class: "roomy" }, TITLE),
          html("div", { class: "actions steps" }, steps),
          passage(TITLE, { role: "status" }, html("p", {}, html("b", {}, lead), text), lessonText(lesson)),
        ],
      },
    };
  };
  stage.redraw();
  stepper.start(0);
}
