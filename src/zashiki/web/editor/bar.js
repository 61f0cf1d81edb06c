/** The editor's bar: whether the draft is playable and saved, and what can be done with it. */

import { icon } from "../shell/art.js";
import { button, html } from "../shell/dom.js";
import { tool, toolLink } from "../shell/layout.js";
import { goToNewTable } from "../shell/lobby.js";
import { guarded } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { exportPack, openPrinting } from "./downloads.js";
import { openRemarks, summary } from "./remarks.js";

const AGAINST_A_BOT = { seats: [{}, { bot: "casual" }] };

/** @type {(pack: import("./ref.js").Ref) => () => HTMLElement} Returns the function that draws the bar. */
export function editorBar(pack) {
  const { editor } = pack;
  const { draft } = editor;

  /** @param {(pack: {id: string, name: string}) => unknown} action Runs once the draft is saved, if it is playable. */
  const ifPlayable = (action) =>
    guarded(async () => {
      await draft.save();
      if (draft.failure) throw draft.failure;
      if (draft.remarks.problems.length) openRemarks(editor);
      else await action({ id: draft.id, name: draft.data.name });
    });
  const [exportFile, print] = [ifPlayable(exportPack), ifPlayable(openPrinting)];
  const play = ifPlayable(() => {
    const setup = editor.section.testGame?.(pack) ?? AGAINST_A_BOT;
    return goToNewTable("tables", { game: draft.game, ...setup, pack: draft.data });
  });
  const saveAsCopy = guarded(async () => go(`/packs/${await draft.saveAsCopy()}`));
  const useStored = guarded(() => draft.useStored());

  /** @param {import("../shell/api.js").Refusal} failure */
  const unsavedNotice = ({ code, message }) => [
    html("p", {}, html("b", {}, message), " Your changes are kept in this browser."),
    html(
      "div",
      { class: "actions" },
      ["stale", "missing"].includes(code) && button("Save mine as a new pack", saveAsCopy, { class: "small" }),
      code === "stale" && button("Use the other tab’s", useStored, { class: "small" }),
    ),
  ];

  return () => {
    const { remarks } = editor;
    const saving = draft.failure ? "Not saved" : draft.unsaved ? "Saving…" : "Saved";
    const verdict = [icon(remarks.length ? "shell-warning" : "shell-check"), summary(remarks)];
    const level = remarks[0]?.level ?? "none";
    return html(
      "header",
      { class: "editor-bar", "data-state": saving },
      html(
        "div",
        { class: "bar" },
        toolLink("back", "Packs", "/packs", { title: "Your packs" }),
        button(verdict, () => openRemarks(editor), { class: "quiet small verdict", "data-level": level }),
        html("span", { class: "visually-hidden", role: "status" }, summary(remarks)),
        html("span", { class: "saved soft" }, saving),
        tool("undo", "Undo", () => editor.undo(), { "aria-disabled": !draft.undoable, "data-repeat": true }),
        tool("download", "Export", exportFile),
        tool("print", "Print", print),
        button("Play", play, { class: "primary small" }),
      ),
      html("div", { class: "unsaved", role: "alert" }, draft.failure && unsavedNotice(draft.failure)),
    );
  };
}
