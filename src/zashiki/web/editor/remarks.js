/** Problems and warnings: beside what they are about, and all together in a sheet. */

import { icon } from "../shell/art.js";
import { openSheet } from "../shell/dialogs.js";
import { html } from "../shell/dom.js";
import { capital, plural } from "../shell/words.js";

/** @import {Form, Remark} from "./form.js" */
/** @import {Place} from "./place.js" */

/** @param {Remark} remark */
function words({ place, message }) {
  const lead = place && html("b", {}, `${capital(place.replaceAll("_", " "))}: `);
  return [icon("shell-warning"), html("span", {}, lead, message)];
}

/** @param {Remark[]} remarks */
export function tally(remarks) {
  return remarks.length ? plural(remarks.length, remarks[0].level) : "No problems";
}

/**
 * What is said of a place, kept up to date.
 * @param {Place} place
 * @param {{within?: boolean, most?: number}} [which] `within` includes what is said of its parts.
 */
export function notes(place, { within = true, most = 8 } = {}) {
  return place.form.live(
    html("ul", { class: "remarks" }),
    () => place.remarks.filter(({ path }) => within || path.length === place.path.length).slice(0, most),
    (remarks) => remarks.map((remark) => html("li", { "data-level": remark.level }, words(remark))),
  );
}

/**
 * @param {Form} form
 * @param {(remark: Remark) => void} goTo
 */
export function openRemarks({ remarks }, goTo) {
  const lines = remarks.map((remark) => {
    const onclick = () => {
      close();
      goTo(remark);
    };
    return html("li", {}, html("button", { type: "button", "data-level": remark.level, onclick }, words(remark)));
  });
  const lead =
    remarks[0]?.level === "problem"
      ? "Your work is kept. The pack can be played, exported and printed once these are mended."
      : `The pack can be played${remarks.length ? ", but these are probably not meant" : ""}.`;
  const content = html("div", { class: "stack" }, html("p", {}, lead), html("ul", { class: "remarks" }, lines));
  const close = openSheet(tally(remarks), content);
}
