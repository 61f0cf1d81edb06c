/** A seat's unplaced workers, tokens and logs. Each leads to what it can be spent on. */

import { html } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";
import { hasPanel } from "../move/lesson.js";
import { amount } from "../pieces/goods.js";
import { logIcon, logName } from "../pieces/species.js";
import { WORKERS } from "../words.js";
import { control, isAdvised } from "./controls.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function stores(scene) {
  const { shown, legend, proposal, choice } = scene;
  const picked =
    proposal?.assignment?.source === "new" ? proposal.assignment.worker : !proposal?.assignment && choice.worker;
  /** @type {(key: string, what: string, count: number, name: string, pressed?: boolean) => HTMLElement} */
  const store = (key, what, count, name, pressed) => {
    const classes = ["store", !count && "none", isAdvised(scene, key) && "advised"];
    const attributes = { class: classes, label: `${capital(name)}: ${count}`, "aria-pressed": pressed };
    return control(key, attributes, amount(what, count), html("small", {}, name));
  };
  const workers = Object.entries(WORKERS).map(([worker, name]) =>
    store(`worker ${worker}`, worker, shown.unplaced[worker], name, picked === worker),
  );
  const logs = shown.logs.map((log) => logName(legend, log)).join(", ");
  const sawing = scene.own && scene.advice?.moves.every((move) => /^(split|join)/.test(move));
  return html(
    "section",
    { class: "ringyo-stores", "aria-label": "Stores", "data-key": "stores", "data-arrows": true },
    html("div", { class: "workers", role: "group", "aria-label": "Workers to place" }, workers),
    html(
      "div",
      { class: "tokens" },
      store("hire", "rice", shown.rice, "rice"),
      hasPanel(scene, "tokens") && [
        store("expand", "military", shown.military, "military"),
        store("research", "research", shown.research, "research"),
      ],
      hasPanel(scene, "favors") && store("pane favors", "favor", shown.favor_count, "favors"),
    ),
    control(
      "sawmill",
      {
        class: ["store logs", !logs && "empty", sawing && "advised"],
        label: `Logs: ${logs || "none"}. Split or join.`,
      },
      logs ? logsInStore(legend, shown.logs) : html("span", { class: "soft" }, "No logs yet: cut a tree to get one."),
    ),
  );
}

/** @type {(legend: Scene["legend"], logs: string[]) => HTMLElement[]} */
export function logsInStore(legend, logs) {
  return [...new Set(logs)].map((log) => {
    const count = logs.filter((other) => other === log).length;
    return html("span", { class: "ringyo-amount" }, logIcon(legend, log), count > 1 && html("b", {}, `×${count}`));
  });
}
