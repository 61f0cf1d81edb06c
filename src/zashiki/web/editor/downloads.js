/** Downloading a pack: as TOML, or as a PDF to print. */

import { download } from "../shell/api.js";
import { openSheet } from "../shell/dialogs.js";
import { button, html, render } from "../shell/dom.js";
import { segments } from "../shell/layout.js";
import { recall, remember } from "../shell/memory.js";
import { guarded, reasonOf } from "../shell/notices.js";

/** @typedef {{id: string, name: string}} Named */

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const INKS = [
  { value: false, label: "Full colour" },
  { value: true, label: "Save ink" },
];

/** @type {(pack: Named, kind: string, query?: string) => Promise<void>} */
const save = ({ id, name }, kind, query = "") => download(`packs/${id}/${kind}${query}`, `${name.trim()}.${kind}`);

/** @param {Named} pack */
export const exportPack = (pack) => save(pack, "toml");

/** @param {Named} pack */
export function openPrinting(pack) {
  const usual = { paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4", ink_saving: false };
  const chosen = { ...usual, ...recall("printing") };
  const sheet = html("div", { class: "stack", "data-region": "printing" });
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
      button("Make the PDF", make, { class: "primary" }),
      html("div", { role: "status" }, status),
    );
  openSheet("Print and play", draw());
}
