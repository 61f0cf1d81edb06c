/** Advice for a solo game on a real table. It starts with that game's tasks. */

import { html, render } from "../../shell/dom.js";
import { here } from "../../shell/host.js";
import { recall, remember } from "../../shell/memory.js";
import { go } from "../../shell/router.js";
import { captionedMenu } from "../../shell/widgets/choices.js";
import { plural } from "../../shell/words.js";
import { taskWords } from "../words.js";
import { taskPicker } from "./task-picker.js";

/** @import {Copied, Lobby} from "../../shell/contract.js" */

const POSITION = "#position";

/** @type {(root: HTMLElement, lobby: Lobby, signal: AbortSignal) => Promise<void>} */
export default async function beside(root, lobby, signal) {
  const key = `beside.${lobby.packId ?? "ukiyo"}`;
  /** @type {Copied | null} */
  const kept = recall(key);
  if (kept && `#${here().fragment}` === POSITION) {
    const { copyTable } = await import("./copying.js");
    return copyTable(document.getElementById("screen") ?? root, lobby, kept, (copied) => remember(key, copied), signal);
  }
  const position = here().path + POSITION;
  const begin = (/** @type {number[]} */ tasks) => {
    remember(key, { options: { tasks }, moves: [], turned_up: null });
    go(position);
  };
  const { challenges } = /** @type {import("../types.js").Pack} */ (lobby.pack);
  const presets = challenges.map(({ tier, tasks }, index) => ({ value: tasks, label: `${index + 1} · ${tier}` }));
  /** @type {(tasks: number[]) => unknown} */
  const draw = (tasks) =>
    render(
      root,
      html(
        "div",
        { class: "ukiyo-page" },
        html(
          "p",
          {},
          "Playing solo with real cards? Copy your table here to see the best placement and its chance of winning. ",
          !lobby.packId && [
            "The cards below are ours, so first ",
            html("a", { href: "/packs" }, "enter your box"),
            ".",
          ],
        ),
        kept &&
          html(
            "div",
            { class: "ukiyo-summary panel" },
            html(
              "p",
              {},
              `Last time: ${taskWords(kept.options.tasks)}, with ${plural(kept.moves.length, "card")} placed.`,
            ),
            html("a", { class: "button", href: position }, "Carry on"),
          ),
        presets.length > 0 && captionedMenu("Challenge", [{ value: [], label: "Any tasks" }, ...presets], tasks, draw),
        taskPicker(lobby, tasks, draw, "Begin", () => begin(tasks)),
      ),
    );
  draw([]);
}
