/** The guide lists workers, junctions and actions apart, which keeps each frame small. This pairs them up. */

/** @import { Act, Crew, Guide, SentGuide } from "../types.js" */

/**
 * @param {SentGuide} sent
 * @returns {Guide}
 */
export function withCrews(sent) {
  const { hands, junctions } = sent;
  const acts = Object.keys(sent.acts).map((area) => [area, actsOn(sent, area)]);
  const placements = (hands.length > 0 ? junctions : []).map((junction) => [junction, newcomers(sent, [junction])]);
  const guide = { ...sent, acts: Object.fromEntries(acts), placements: Object.fromEntries(placements) };
  return { ...guide, offers: { ...sent.offers, ...unmannedStructures(guide) } };
}

/** @type {(sent: SentGuide, junctions: string[]) => Crew[]} A villager takes the worst junction, to be out of the way. */
function newcomers({ hands }, junctions) {
  if (junctions.length === 0) return [];
  return hands.map(({ worker, price }) => {
    const spots = junctions.map((junction) => {
      const place = `place ${worker} ${junction}`;
      return { junction, moves: price ? ["hire", place] : [place], undo: 0 };
    });
    return { worker, source: "new", price, spots: worker === "villager" ? spots.reverse() : spots };
  });
}

/** @type {(sent: SentGuide, area: string) => Act[]} */
function actsOn(sent, area) {
  const near = [sent.last_placed[area] ?? [], newcomers(sent, sent.near[area])].flat();
  return sent.acts[area].map((act) => {
    const { workers, why_not } = sent.skills[act.action];
    const crews = act.offer.moves.length > 0 ? near.filter(({ worker }) => workers.includes(worker)) : [];
    if (crews.length > 0 || act.offer.why_not) return { ...act, crews };
    return { ...act, crews, offer: refused(act.offer.text, why_not || `No junction beside ${area} is free.`) };
  });
}

/** @param {Guide} guide Offers for the structures that could be paid for, but that no worker can get to build. */
function unmannedStructures({ offers, acts }) {
  const all = Object.values(acts).flat();
  const unmanned = Object.keys(offers).flatMap((key) => {
    const tries = all.filter(({ structure }) => key === `structure ${structure}`);
    if (offers[key].why_not || tries.length === 0 || tries.some(({ crews }) => crews.length > 0)) return [];
    return [[key, refused("", tries[tries.length - 1].offer.why_not)]];
  });
  return Object.fromEntries(unmanned);
}

/** @type {(text: string, why_not: string) => import("../types.js").Offer} */
const refused = (text, why_not) => ({ text, moves: [], why_not, sawing: "", final: "", warnings: [] });
