/** Downloading a pack: as TOML, or as a PDF to print. */

import { download } from "../shell/api.js";
import { openSheet } from "../shell/dialogs.js";
import { html, render } from "../shell/dom.js";
import { segments } from "../shell/layout.js";
import { recall, remember } from "../shell/memory.js";
import { guarded, reasonOf } from "../shell/notices.js";
import { captioned } from "../shell/widgets/choices.js";

/** @typedef {{id: string, name: string}} Named */

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const INKS = [
  { value: false, label: "Full colour" },
  { value: true, label: "Save ink" },
];
const SIDES = [
  { value: false, label: "Both sides" },
  { value: true, label: "One side" },
];
const LARGEST_OFFSET_MM = 5;
const OFFSET_HELP =
  "Hold a printed sheet to the light, with its back towards you. How far must the ring at the top move to meet the front’s? Use minus for left or up.";

/** @type {(pack: Named, kind: string, query?: string) => Promise<void>} */
const save = ({ id, name }, kind, query = "") => download(`packs/${id}/${kind}${query}`, `${name.trim()}.${kind}`);

/** @param {Named} pack */
export const exportPack = (pack) => save(pack, "toml");

/** @param {Named} pack */
export function openPrinting(pack) {
  const usual = { paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4", ink_saving: false };
  const chosen = { ...usual, one_sided: false, back_right: 0, back_down: 0, ...recall("printing") };
  const sheet = html("form", { class: "stack printing", "data-region": "printing", onsubmit });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    make();
  }

  /** @type {(key: string, label: string) => HTMLElement} */
  function offsetField(key, label) {
    const range = { type: "number", min: -LARGEST_OFFSET_MM, max: LARGEST_OFFSET_MM, step: "any" };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      Object.assign(chosen, { [key]: Number(target.value) });
    return captioned(label, html("input", { class: "field", ...range, value: chosen[key], oninput }));
  }

  const offsets = () => [offsetField("back_right", "Right, in mm"), offsetField("back_down", "Down, in mm")];
  const make = guarded(async () => {
    remember("printing", chosen);
    draw(html("p", { class: "soft" }, "Drawing the sheets…"));
    try {
      await save(pack, "pdf", `?${new URLSearchParams(chosen)}`);
      draw(html("p", {}, "Your browser has the PDF. Print it at actual size, not fitted to the page."));
    } catch (error) {
      draw(html("p", { "data-level": "problem" }, reasonOf(error)));
    }
  });
  /** @param {HTMLElement} [status] */
  const draw = (status) =>
    render(
      sheet,
      html("p", {}, `Everything in “${pack.name}” as a PDF to print and cut out.`),
      segments("Paper", PAPERS, chosen.paper, (paper) => Object.assign(chosen, { paper })),
      segments("Ink", INKS, chosen.ink_saving, (ink_saving) => Object.assign(chosen, { ink_saving })),
      segments("Print on", SIDES, chosen.one_sided, (one_sided) => Object.assign(chosen, { one_sided })),
      html(
        "details",
        { open: Boolean(chosen.back_right || chosen.back_down) },
        html("summary", {}, "Offset the backs"),
        html("p", { class: "soft" }, OFFSET_HELP),
        html("div", { class: "offsets" }, offsets()),
      ),
      html("button", { class: "button primary" }, "Make the PDF"),
      html("div", { role: "status" }, status),
    );
  openSheet("Print and play", draw());
}
