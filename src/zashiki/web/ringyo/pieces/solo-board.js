/** Where the places of the solo board lie, and the roads between them. */

import { svg } from "../../shell/dom.js";

/** The column and row of each place of the solo board. An outer place lies between the inner ones it usually joins. */
const PLACES = [
  [1, 1],
  [1, 0],
  [2, 1],
  [1, 2],
  [0, 1],
  [2, 0],
  [2, 2],
  [0, 2],
  [0, 0],
];

/** @param {number} place */
export const cell = (place) => ({ "grid-area": `${PLACES[place][1] + 1} / ${PLACES[place][0] + 1}` });

/** @type {(links: number[][], place: number) => number[]} */
export const linkedTo = (links, place) =>
  links.flatMap((link) => (link.includes(place) ? link.filter((end) => end !== place) : []));

/** @type {(links: number[][], isOpen: (one: number, other: number) => boolean) => SVGElement} */
export function roads(links, isOpen) {
  const frame = { class: "links", viewBox: "-.54 -.54 3.08 3.08", preserveAspectRatio: "none", "aria-hidden": true };
  const paths = links.map(([a, b]) => svg("path", { d: road(PLACES[a], PLACES[b]), class: isOpen(a, b) && "open" }));
  return svg("svg", frame, paths);
}

/** @type {(from: number[], to: number[]) => string} A link that would pass under a tile keeps to the gaps instead. */
function road([x1, y1], [x2, y2]) {
  if (Math.abs(x2 - x1) < 2 && Math.abs(y2 - y1) < 2) return `M${x1} ${y1}L${x2} ${y2}`;
  /** @type {(from: number, to: number) => number} */
  const gap = (from, to) => from + (from === to ? (from < 2 ? -0.5 : 0.5) : Math.sign(to - from) / 2);
  return `M${x1} ${y1}L${gap(x1, x2)} ${gap(y1, y2)}H${gap(x2, x1)}V${gap(y2, y1)}L${x2} ${y2}`;
}
