/** The editor's screen: the pack's name, a tab for each section, and the open section's forms. */

import { failedToLoad } from "../shell/api.js";
import { followArrow } from "../shell/arrows.js";
import { html, render } from "../shell/dom.js";
import { loadGame, loadStyle } from "../shell/games.js";
import { here, setAddress } from "../shell/host.js";
import { setTitle } from "../shell/layout.js";
import { keyOf, onShortcut } from "../shell/table/shortcuts.js";
import { editorBar } from "./bar.js";
import { loadDraft } from "./draft.js";
import { input } from "./fields.js";
import { Ref } from "./ref.js";
import { EditorState, findControl } from "./state.js";

/** @type {import("../shell/router.js").Screen} */
export default async function editorScreen(root, [id], signal) {
  const draft = await loadDraft(id);
  const styles = [loadStyle(draft.game), loadStyle("editor", "editor"), loadStyle(draft.game, "editor")];
  const loading = import(`../${draft.game}/editor.js`).catch(failedToLoad);
  const [game, forms] = await Promise.all([loadGame(draft.game), loading, ...styles]);
  signal.throwIfAborted();
  const editor = new EditorState(draft, forms.default, draw);
  const { sections } = editor.forms;
  const pack = new Ref(editor);
  const bar = editorBar(pack);
  let shownFragment = "";

  function draw() {
    const { section } = editor;
    const tabs = sections.map((each) => tab(pack, each));
    const main = html(
      "main",
      { class: `stack editor editor-${draft.game}`, onkeydown: followArrow },
      html(
        "div",
        { class: "title" },
        html("h1", { class: "caption" }, `${game.title} pack`),
        input(pack.at("name"), String, { "aria-label": "Name of the pack", maxlength: 120 }),
      ),
      html("nav", { "aria-label": "Parts of the pack", "data-arrows": true, "data-scroll": true }, tabs),
      html("p", { class: "about soft" }, section.about),
      html("div", { "data-key": section.title }, section.draw(pack)),
    );
    render(root, bar(), main);
    setTitle(draft.data.name);
    // The address keeps the selection, for a reload and for coming back from a game.
    const fragment = `${section.keys[0]}/${editor.item + 1}${editor.variant ? `/${editor.variant + 1}` : ""}`;
    if (fragment === shownFragment) return;
    shownFragment = fragment;
    setAddress(`${here().path}#${fragment}`, { replace: true });
    root.querySelectorAll("[data-scroll]").forEach(scrollToSelection);
  }

  /** @param {KeyboardEvent} event */
  function undoByKey(event) {
    const typing = event.target instanceof Element && event.target.matches("input.field, dialog *");
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || keyOf(event) !== "z" || typing) return;
    event.preventDefault();
    const control = editor.undo();
    // In a text field, the next Ctrl+Z would go to the browser.
    if (!control?.matches("input.field")) control?.focus();
  }

  /** @type {(key: string, event: KeyboardEvent) => unknown} */
  function shortcut(key, event) {
    if (key !== "Enter") return editor.section.onKey?.(pack, event);
    if (!document.activeElement?.matches("a, button, [role=button]")) findControl("next")?.click();
  }

  draft.onChange = (replaced) => signal.aborted || (replaced ? editor.reset() : editor.redraw());
  addEventListener("focus", () => draft.catchUp().catch(console.warn), { signal });
  document.addEventListener("keydown", undoByKey, { signal });
  onShortcut(shortcut, signal);
  signal.addEventListener("abort", () => draft.save());
  const [key, number, variant] = here().fragment.split("/");
  editor.section = sections.find(({ keys }) => keys[0] === key) ?? editor.section;
  editor.variant = Number.parseInt(variant, 10) - 1 || 0;
  editor.select(Number.parseInt(number, 10) - 1 || 0);
}

/** @type {(pack: Ref, section: import("./contract.js").Section) => HTMLElement} */
function tab(pack, section) {
  const { editor } = pack;
  const level = editor.remarks.find(({ path }) => editor.sectionOf(path) === section)?.level;
  const state = { "aria-current": section === editor.section, "data-key": `tab ${section.title}` };
  return html(
    "button",
    { type: "button", ...state, onclick: () => editor.select(0, undefined, section) },
    section.title,
    level && html("span", { class: "dot", "data-level": level, role: "img", "aria-label": `has a ${level}` }),
  );
}

/** @param {Element} list Centres its selected item if that is out of sight. `scrollIntoView` would move the page too. */
function scrollToSelection(list) {
  const item = list.querySelector("[aria-pressed=true], [aria-current=true]")?.getBoundingClientRect();
  if (!item || list.closest(".item-form")) return;
  const box = list.getBoundingClientRect();
  /** @type {(start: number, end: number, from: number, to: number) => number} */
  const shift = (start, end, from, to) => (start >= from && end <= to ? 0 : (start + end - from - to) / 2);
  list.scrollBy(shift(item.left, item.right, box.left, box.right), shift(item.top, item.bottom, box.top, box.bottom));
}
