/** What a lesson leaves of the table. The board draws from the view and the guide, so it then offers nothing else. */

/** @import { Act, Assignment, Frame, Offer } from "../types.js" */

/**
 * The names by which a lesson brings in the parts of the table. The province is always there, and
 * "tokens" are the military and research tokens in the stores.
 * @typedef {"scores" | "stores" | "edo" | "tokens" | "build" | "forestry" | "demands" | "favors" | "weather"} Panel
 */

/** @type {(frame: Frame, panel: string) => boolean} */
export const hasPanel = ({ lesson }, panel) => panel === "province" || (lesson?.panels?.includes(panel) ?? true);

/** @type {(frame: Frame) => Frame} */
export function withinLesson(frame) {
  const { lesson, view, guide } = frame;
  if (!lesson) return frame;
  const { objection } = lesson;
  /** @type {(offer: Offer, why_not: string | null) => Offer} */
  const refused = (offer, why_not) =>
    why_not && !offer.why_not ? { ...offer, moves: [], why_not, sawing: "", final: "", warnings: [] } : offer;
  /** @type {(assignments: Assignment[], then: string[]) => Assignment[]} */
  const accepted = (assignments, then) =>
    assignments
      .map((each) => ({ ...each, stands: each.stands.filter(({ moves }) => !objection([...moves, ...then])) }))
      .filter(({ stands }) => stands.length > 0);
  /** @type {(act: Act) => Act} */
  const limitAct = (act) => {
    const assignments = accepted(act.assignments, act.offer.moves);
    const [placing = []] = act.assignments.map(({ stands }) => stands[0].moves);
    const why_not = assignments.length > 0 ? null : objection([...placing, ...act.offer.moves]);
    return { ...act, assignments, offer: refused(act.offer, why_not) };
  };
  const acts = mapValues(guide.acts, (each) => each.map(limitAct));
  /** @type {(offer: Offer, key: string) => Offer} A structure's offer has no moves: it stands or falls with its builds. */
  const limitOffer = (offer, key) => {
    const builds = Object.values(acts).flatMap((each) => each.filter((act) => key === `structure ${act.structure}`));
    if (builds.length === 0) return refused(offer, objection(offer.moves));
    return builds.some((act) => !act.offer.why_not) ? offer : refused(offer, objection([key]));
  };
  const junctions = Object.entries(mapValues(guide.atJunction, (assignments) => accepted(assignments, [])));
  return {
    ...frame,
    view: { ...view, legal_moves: view.legal_moves.filter((move) => !objection([move])) },
    guide: {
      ...guide,
      acts,
      offers: mapValues(guide.offers, limitOffer),
      atJunction: Object.fromEntries(junctions.filter(([, assignments]) => assignments.length > 0)),
      risks: hasPanel(frame, "weather") ? guide.risks : {},
    },
  };
}

/** @type {<T>(record: Record<string, T>, change: (value: T, key: string) => T) => Record<string, T>} */
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
