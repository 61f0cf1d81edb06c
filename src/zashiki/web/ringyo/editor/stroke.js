/** Painting with a mouse, a finger or a pen. A stroke paints every hex on its path, as one step of undo. */

import { preventFling } from "../../shell/table/motion.js";

/** @import {Paint, Point, Spot} from "./canvas.js" */
/** @typedef {PointerEvent & {currentTarget: SVGSVGElement}} MapEvent */

/** The distance between the points of a path that are tested, in the map's units. A hex is 100 wide. */
const STEP = 10;
const DOUBLE_TAP = { ms: 400, pixels: 30 };

/** @type {(event: MapEvent) => Point} In the map's units. */
const pointOf = ({ clientX, clientY, currentTarget }) =>
  new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());

/** @type {(from: Point, to: Point) => Point[]} A fast pointer can cross a whole hex between two events. */
function pointsBetween(from, to) {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP));
  return Array.from({ length: steps }, (_, index) => ({
    x: from.x + ((to.x - from.x) * (index + 1)) / steps,
    y: from.y + ((to.y - from.y) * (index + 1)) / steps,
  }));
}

/**
 * The listeners for the map's `<svg>`. The stroke under way is `editor.settings.stroke`.
 * @param {import("../../editor/state.js").EditorState} editor
 * @param {(point: Point) => Spot | undefined} spotAt
 * @param {Paint} paint
 */
export function strokeListeners(editor, spotAt, paint) {
  const { settings } = editor;

  /** @param {MapEvent} event */
  function onpointerdown(event) {
    const { x, y, timeStamp } = settings.grewAfter ?? {};
    // The first tap made the map larger, so the second would land on another hex.
    const isSecondTap =
      event.timeStamp - timeStamp < DOUBLE_TAP.ms && Math.hypot(event.x - x, event.y - y) < DOUBLE_TAP.pixels;
    if (!event.isPrimary || event.button !== 0 || isSecondTap) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    settings.stroke = { name: `stroke ${event.timeStamp}`, at: pointOf(event) };
    onpointermove(event);
  }

  /** @param {MapEvent} event */
  function onpointermove(event) {
    const { stroke } = settings;
    if (!stroke || !event.isPrimary) return;
    const points = pointsBetween(stroke.at, pointOf(event));
    stroke.at = points.at(-1);
    paint([...new Set(points.flatMap((point) => spotAt(point) ?? []))], { stroke: stroke.name });
  }

  /** @param {MapEvent} event */
  function endStroke(event) {
    if (!settings.stroke || !event.isPrimary) return;
    const viewBox = () => event.currentTarget.getAttribute("viewBox");
    const before = viewBox();
    settings.stroke = null;
    editor.redraw();
    settings.grewAfter = viewBox() === before ? null : event;
  }

  return {
    onpointerdown,
    onpointermove,
    onpointerup: endStroke,
    onpointercancel: endStroke,
    ontouchmove: preventFling,
  };
}
