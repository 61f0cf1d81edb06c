/** The guide lists workers, junctions and actions apart, which keeps each frame small. This pairs them up. */

/** @import { Act, Assignment, Guide, Offer, SentGuide } from "../types.js" */

/** @type {(sent: SentGuide) => Guide} */
export function withAssignments(sent) {
  const acts = Object.fromEntries(Object.keys(sent.acts).map((area) => [area, actsOn(sent, area)]));
  const junctions = sent.newcomers.length > 0 ? sent.junctions : [];
  const atJunction = Object.fromEntries(junctions.map((junction) => [junction, newcomersAt(sent, [junction])]));
  return { ...sent, acts, atJunction, offers: { ...sent.offers, ...structuresWithNoBuilder(sent.offers, acts) } };
}

/**
 * Each worker who could be placed on one of these junctions, which come best first. A villager has one action only,
 * so he takes the worst and leaves the better ones free.
 * @type {(sent: SentGuide, junctions: string[]) => Assignment[]}
 */
function newcomersAt({ newcomers }, junctions) {
  if (junctions.length === 0) return [];
  return newcomers.map(({ worker, phrase, hired }) => {
    const stands = junctions.map((junction) => {
      const place = `place ${worker} ${junction}`;
      return { junction, moves: hired ? ["hire", place] : [place], undo: 0 };
    });
    return { worker, phrase, source: "new", stands: worker === "villager" ? stands.reverse() : stands };
  });
}

/** @type {(sent: SentGuide, area: string) => Act[]} */
function actsOn(sent, area) {
  const inReach = [sent.last_placed[area] ?? [], newcomersAt(sent, sent.near[area])].flat();
  return sent.acts[area].map((act) => {
    const { workers, why_not } = sent.skills[act.action];
    const assignments = act.offer.moves.length > 0 ? inReach.filter(({ worker }) => workers.includes(worker)) : [];
    if (assignments.length > 0 || act.offer.why_not) return { ...act, assignments };
    return { ...act, assignments, offer: refusal(why_not || `No junction beside ${area} is free.`) };
  });
}

/**
 * Refusals for the structures that could be paid for, but that no worker can get to build.
 * @type {(offers: Record<string, Offer>, acts: Record<string, Act[]>) => Record<string, Offer>}
 */
function structuresWithNoBuilder(offers, acts) {
  const all = Object.values(acts).flat();
  const payable = Object.keys(offers).filter((key) => key.startsWith("structure") && !offers[key].why_not);
  const refusals = payable.flatMap((key) => {
    const builds = all.filter(({ structure }) => key === `structure ${structure}`);
    const hasBuilder = builds.some(({ assignments }) => assignments.length > 0);
    return hasBuilder ? [] : [[key, refusal(builds[builds.length - 1].offer.why_not)]];
  });
  return Object.fromEntries(refusals);
}

/** @type {(why_not: string) => Offer} */
const refusal = (why_not) => ({ text: "", moves: [], why_not, sawing: "", final: "", warnings: [] });
