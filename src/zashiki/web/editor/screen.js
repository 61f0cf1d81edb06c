/** The editor: a pack's name, a tab for each part of the box, and the open part's forms. */

import { get } from "../shell/api.js";
import { followArrow } from "../shell/arrows.js";
import { fill, html } from "../shell/dom.js";
import { loadGame, loadStyle } from "../shell/games.js";
import { here, setAddress } from "../shell/host.js";
import { setTitle } from "../shell/layout.js";
import { editorBar } from "./bar.js";
import { Draft } from "./draft.js";
import { input } from "./fields.js";
import { Form } from "./form.js";
import { Place } from "./place.js";

/** @import {Editor, Section} from "./contract.js" */

const AGAINST_A_BOT = { seats: [{}, { bot: "casual" }] };

/** @type {import("../shell/router.js").Screen} */
export default async function editorScreen(root, [id], signal) {
  const stored = await get(`packs/${id}`);
  const styles = [loadStyle(stored.game), loadStyle("editor", "editor"), loadStyle(stored.game, "editor")];
  const [game, module] = await Promise.all([loadGame(stored.game), import(`../${stored.game}/editor.js`), ...styles]);
  signal.throwIfAborted();
  /** @type {Editor} */
  const editor = module.default;
  const { sections } = editor;
  const draft = new Draft(stored);
  const form = new Form(draft, editor, draw);
  const pack = new Place(form);
  const main = html("main", { class: `editor editor-${stored.game}`, onkeydown: followArrow });
  const bar = editorBar(form, () => section.trial?.(pack) ?? AGAINST_A_BOT, goTo);
  // The address keeps the place, for a reload and for coming back from a game.
  const [opened, item] = here().fragment.split("/");
  let section = sections.find(({ keys }) => keys[0] === opened) ?? sections[0];
  let address = `#${here().fragment}`;
  form.item = Number.parseInt(item, 10) - 1 || 0;

  /** @type {(next: Section, item?: number, focus?: string) => void} */
  function open(next, item = 0, focus = undefined) {
    section = next;
    form.select(item, focus);
  }

  /** @param {import("./form.js").Remark} remark */
  function goTo({ path }) {
    const home = sections.find(({ keys }) => keys.includes(String(path[0])));
    const item = typeof path[1] === "number" ? path[1] : 0;
    open(home ?? section, item, home ? `tile ${item}` : path.join("."));
  }

  /** @param {Section} each */
  function tab(each) {
    const state = { "aria-current": each === section, "data-key": `tab ${each.title}` };
    const level = () => each.keys.flatMap((key) => pack.at(key).remarks)[0]?.level;
    const mark = form.live(html("span"), level, (level) => {
      return level && html("span", { class: "dot", "data-level": level, role: "img", "aria-label": `has a ${level}` });
    });
    return html("button", { type: "button", ...state, onclick: () => open(each) }, each.title, mark);
  }

  function draw() {
    const restore = holdScrolling(main);
    fill(
      main,
      html(
        "div",
        { class: "title" },
        html("h1", { class: "caption" }, `${game.title} pack`),
        input(pack.at("name"), String, { "aria-label": "Name of the pack", maxlength: 120 }),
      ),
      html("nav", { "aria-label": "Parts of the pack", "data-arrows": true, "data-scroll": "tabs" }, sections.map(tab)),
      html("p", { class: "about soft" }, section.about),
      section.draw(pack),
    );
    restore();
    form.follow(() => {
      bar.update();
      setTitle(draft.data.name);
    });
    const fragment = `#${section.keys[0]}/${form.item + 1}`;
    if (fragment !== address) setAddress(here().path + fragment, { replace: true });
    address = fragment;
  }

  /** @param {KeyboardEvent} event */
  function undoByKey(event) {
    const typing = event.target instanceof Element && event.target.matches("input.field, dialog *");
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key !== "z" || typing) return;
    event.preventDefault();
    draft.undo();
  }

  draft.onNews = (replaced) => {
    if (signal.aborted) return;
    if (replaced) form.restart();
    else form.refresh();
  };
  const catchUp = () => draft.catchUp().catch(console.warn);
  addEventListener("focus", catchUp, { signal });
  document.addEventListener("keydown", undoByKey, { signal });
  signal.addEventListener("abort", () => draft.save());
  fill(root, bar.element, main);
  form.redraw();
}

/**
 * Parts that scroll keep their place through a redraw, and show what is selected.
 * @param {HTMLElement} main
 */
function holdScrolling(main) {
  const parts = () => [...main.querySelectorAll("[data-scroll]")];
  const before = new Map(parts().map((part) => [part.getAttribute("data-scroll"), [part.scrollLeft, part.scrollTop]]));
  /** @type {(start: number, end: number, from: number, to: number) => number} To the middle, if out of sight. */
  const shift = (start, end, from, to) => (start >= from && end <= to ? 0 : (start + end - from - to) / 2);
  return () => {
    for (const part of parts()) {
      const [left, top] = before.get(part.getAttribute("data-scroll")) ?? [0, 0];
      part.scrollTo(left, top);
      const chosen = part.querySelector("[aria-pressed=true], [aria-current=true]")?.getBoundingClientRect();
      const box = part.getBoundingClientRect();
      if (!chosen || part.closest(".bench")) continue;
      part.scrollBy(
        shift(chosen.left, chosen.right, box.left, box.right),
        shift(chosen.top, chosen.bottom, box.top, box.bottom),
      );
    }
  };
}
