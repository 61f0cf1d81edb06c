/** A task's picture, drawn from the marks that `text/marks.py` defines. Each is a square of side 100. */

import { drawnOnce, svg } from "../../shell/dom.js";
import { faceWords } from "../words.js";
import { letterTile } from "./face.js";

/** @import {Mark, Picture} from "../types.js" */

/** @param {Picture} picture */
export function taskPicture({ marks, shapes }) {
  const spoken = shapes.map((rows) => `Shape: ${faceWords(rows)}.`).join(" ");
  const role = spoken ? { role: "img", "aria-label": spoken } : { "aria-hidden": true };
  return svg(
    "svg",
    { class: "ukiyo-picture", viewBox: "-5 -5 110 110", ...role },
    svg("rect", { class: "ukiyo-mount", x: -5, y: -5, width: 110, height: 110, rx: 8 }),
    drawnOnce(JSON.stringify(marks), () => marks.map(draw)),
  );
}

/** @type {(mark: Mark) => import("../../shell/dom.js").Child} */
function draw(mark) {
  switch (mark.mark) {
    case "grid":
      return grid(mark);
    case "label":
      return svg("text", { x: mark.x, y: mark.y, "font-size": mark.size }, mark.text);
    case "stroke":
      return svg("path", { class: ["ukiyo-forbidden", mark.thin && "thin"], d: mark.path });
    case "arrow": {
      const transform = `translate(${mark.x} ${mark.y}) rotate(${mark.degrees})`;
      return svg("path", { class: "ukiyo-ways", d: "M-9 0H9M-5-4-9 0-5 4M5-4 9 0 5 4", transform });
    }
    case "inset":
      return svg(
        "g",
        { transform: `translate(${mark.x} ${mark.y}) scale(${mark.size / 108}) translate(4 4)` },
        svg("rect", { class: "ukiyo-mount", x: -4, y: -4, width: 108, height: 108, rx: 8 }),
        mark.picture.map(draw),
      );
  }
}

/** @param {Mark & {mark: "grid"}} mark */
function grid(mark) {
  const { rows, cell } = mark;
  const cells = rows.flatMap((row, y) =>
    [...row].map((letter, x) => ({
      letter: letter === "." ? "" : letter,
      x: mark.x + (x + 0.5 - row.length / 2) * cell,
      y: mark.y + (y + 0.5 - rows.length / 2) * cell,
    })),
  );
  const side = cell * 0.86;
  const blank = { class: "ukiyo-blank", width: side, height: side, rx: side / 9 };
  return [
    cells.map(
      ({ letter, x, y }) => mark.blanks && !letter && svg("rect", { ...blank, x: x - side / 2, y: y - side / 2 }),
    ),
    cells.map(({ letter, x, y }) => letter !== "" && letterTile(letter, x, y, cell * mark.zoom)),
  ];
}
