/** Problems and warnings: listed beside what they are about, and all together in a sheet. */

import { icon } from "../shell/art.js";
import { openSheet } from "../shell/dialogs.js";
import { html } from "../shell/dom.js";
import { capital, plural } from "../shell/words.js";

/** @import {Editor, Problem} from "./contract.js" */
/** @typedef {Problem & {level: "problem" | "warning"}} Remark */

/** @type {(draft: import("./draft.js").Draft, forms: Editor) => Remark[]} In the forms' words, without repeats. */
export function remarksOf({ remarks: { problems, warnings }, data }, forms) {
  /** @type {Remark[]} */
  const all = [...problems, ...warnings].map((remark) => {
    const value = remark.path.reduce((holder, key) => holder?.[key], data);
    const reworded = problems.length > 0 && forms.reword?.(remark.path, value);
    return { ...remark, ...reworded, level: problems.length ? "problem" : "warning" };
  });
  return [...new Map(all.map((remark) => [`${remark.place} ${remark.message}`, remark])).values()];
}

/** @param {Remark} remark */
function remarkText({ place, message }) {
  const lead = place && html("b", {}, `${capital(place.replaceAll("_", " "))}: `);
  return [icon("shell-warning"), html("span", {}, lead, message)];
}

/** @param {Remark[]} remarks Such as "3 problems". */
export const summary = (remarks) => (remarks.length ? plural(remarks.length, remarks[0].level) : "No problems");

/**
 * @param {import("./ref.js").Ref} ref
 * @param {{within?: boolean, most?: number}} [which] `within` includes the remarks about its parts.
 */
export function remarkList(ref, { within = true, most = 8 } = {}) {
  const shown = ref.remarks.filter(({ path }) => within || path.length === ref.path.length).slice(0, most);
  const lines = shown.map((remark) => html("li", { "data-level": remark.level }, remarkText(remark)));
  return html("ul", { class: "remarks" }, lines);
}

/** @param {import("./state.js").EditorState} editor Lists every remark. One about a single value leads to it. */
export function openRemarks(editor) {
  const { remarks } = editor;
  const lines = remarks.map((remark) => {
    if (!remark.path.length) return html("li", { "data-level": remark.level }, remarkText(remark));
    const onclick = () => {
      close();
      editor.goTo(remark.path);
    };
    return html("li", {}, html("button", { type: "button", "data-level": remark.level, onclick }, remarkText(remark)));
  });
  const lead =
    remarks[0]?.level === "problem"
      ? "Your work is kept. The pack can be played, exported and printed once these are fixed."
      : `The pack can be played${remarks.length ? ", but these are probably not meant" : ""}.`;
  const content = html("div", { class: "stack" }, html("p", {}, lead), html("ul", { class: "remarks" }, lines));
  const close = openSheet(summary(remarks), content);
}
