/** Where things lie on the map. An area is a hexagon 100 units wide, with a corner at the top. */

/** @import { Area } from "../types.js" */
/** @typedef {{x: number, y: number}} Point */

const RADIUS = 100 / Math.sqrt(3);

/** The outline of an area around its centre, a little small so that the slope shows between areas. */
export const HEXAGON = [0, 1, 2, 3, 4, 5]
  .map((corner) => [Math.sin, Math.cos].map((along) => (along((corner * Math.PI) / 3) * (RADIUS - 2.5)).toFixed(1)))
  .join(" ");

/** @param {(Pick<Area, "name" | "row" | "column"> & {row_cost?: number})[]} cells */
export function mapGeometry(cells) {
  const centres = new Map(cells.map((cell) => [cell.name, { x: cell.column * 50, y: cell.row * RADIUS * 1.5 }]));
  const [xs, ys] = [[...centres.values()].map(({ x }) => x), [...centres.values()].map(({ y }) => y)];
  const costTags = cells.filter((cell) => cell.row_cost).map((cell) => cell.column * 50 - 28);
  const [x, y] = [Math.min(...xs, ...costTags) - 54, Math.min(...ys) - RADIUS - 6];
  return {
    box: { x, y, width: Math.max(...xs) + 54 - x, height: Math.max(...ys) + RADIUS + 8 - y },
    /**
     * The centre of an area, or the corner that a junction's three areas share.
     * @param {string} name
     * @returns {Point}
     */
    at(name) {
      const points = name.split("-").flatMap((area) => centres.get(area) ?? []);
      /** @param {"x" | "y"} axis */
      const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      return { x: mean("x"), y: mean("y") };
    },
    /** @type {(junction: string, area: string) => boolean} Whether it is the area's lowest corner. */
    isAtFoot(junction, area) {
      const [corner, centre] = [this.at(junction), this.at(area)];
      return Math.hypot(corner.x - centre.x, corner.y - centre.y - RADIUS) < 1;
    },
  };
}

/** @typedef {ReturnType<typeof mapGeometry>} MapGeometry */

/** @param {Point} point Gives an SVG transform to it. */
export const moveTo = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
