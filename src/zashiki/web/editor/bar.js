/** The editor's bar: how the draft stands, and what can be done with it. */

import { icon } from "../shell/art.js";
import { button, fill, html, set } from "../shell/dom.js";
import { tool } from "../shell/layout.js";
import { goToNewTable } from "../shell/lobby.js";
import { guarded } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { exportPack, openPrinting } from "./downloads.js";
import { openRemarks, tally } from "./remarks.js";

/** @import {Form, Remark} from "./form.js" */

/**
 * @param {Form} form
 * @param {() => import("../shell/contract.js").Setup} trial The game that Play starts.
 * @param {(remark: Remark) => void} goTo
 */
export function editorBar(form, trial, goTo) {
  const { draft } = form;
  const named = () => ({ id: draft.id, name: draft.data.name });

  /** @param {() => unknown} action Done once the draft is saved, if it is playable. */
  const whenSound = (action) =>
    guarded(async () => {
      await draft.save();
      if (draft.failure) throw draft.failure;
      if (draft.remarks.problems.length) openRemarks(form, goTo);
      else await action();
    });

  const verdict = button("", () => openRemarks(form, goTo), { class: "quiet small verdict" });
  const announced = html("span", { class: "visually-hidden", role: "status" });
  const saved = html("span", { class: "saved soft" });
  const undo = tool("undo", "Undo", () => draft.undo());
  const alert = html("div", { class: "unsaved", role: "alert" });
  const play = whenSound(() => goToNewTable("tables", { game: draft.game, ...trial(), pack: draft.data }));
  const back = [icon("shell-back"), html("span", {}, "Packs")];
  const element = html(
    "header",
    { class: "editor-bar" },
    html(
      "div",
      { class: "bar" },
      html("a", { class: "button quiet tool", href: "/packs", title: "Your packs" }, back),
      [verdict, announced, saved, undo],
      tool(
        "download",
        "Export",
        whenSound(() => exportPack(named())),
      ),
      tool(
        "print",
        "Print",
        whenSound(() => openPrinting(named())),
      ),
      button("Play", play, { class: "primary small" }),
    ),
    alert,
  );

  function update() {
    const { remarks } = form;
    const state = draft.failure ? "Not saved" : draft.unsaved ? "Saving…" : "Saved";
    set(element, { "data-state": state });
    fill(saved, state);
    set(undo, { "aria-disabled": !draft.undoable });
    if (announced.textContent !== tally(remarks)) {
      fill(announced, tally(remarks));
      fill(verdict, icon(remarks.length ? "shell-warning" : "shell-check"), tally(remarks));
      set(verdict, { "data-level": remarks[0]?.level ?? "none" });
    }
    if (alert.dataset.code === draft.failure?.code) return;
    set(alert, { "data-code": draft.failure?.code });
    fill(alert, draft.failure && remedy(draft, draft.failure));
  }

  return { element, update };
}

/** @type {(draft: import("./draft.js").Draft, failure: import("../shell/api.js").Refusal) => HTMLElement[]} */
function remedy(draft, { code, message }) {
  const branch = guarded(async () => go(`/packs/${await draft.branch()}`));
  const giveWay = guarded(() => draft.giveWay());
  const buttons = [
    ["stale", "missing"].includes(code) && button("Save mine as a new pack", branch, { class: "small" }),
    code === "stale" && button("Use the other tab’s", giveWay, { class: "small" }),
  ];
  return [
    html("p", {}, html("b", {}, message), " Your changes are kept in this browser."),
    html("div", { class: "actions" }, buttons),
  ];
}
