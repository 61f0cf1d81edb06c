/** The tutorial's chapters. */

const province = () => import("./tutorial/province.js");
const rivalry = () => import("./tutorial/rivalry.js");
const solo = () => import("./tutorial/solo.js");

/** @type {[id: string, title: string, about: string, module: () => Promise<Record<string, any>>][]} */
const CHAPTERS = [
  ["trees", "Trees", "Plant, grow and cut, and let the rain help.", province],
  ["rice", "Rice and workers", "Make a paddy, harvest it, and hire a villager.", province],
  ["building", "Building", "Split and join logs for a fortress and a farm.", province],
  ["expanding", "New land", "Muster at a fortress, and expand the province.", province],
  ["forestry", "Forestry", "Study trees for rewards and points.", province],
  ["floods", "Floods", "Read the weather, foresee it, and stop a slide.", province],
  ["bidding", "Bidding", "Outbid a rival for the shogun’s gifts.", rivalry],
  ["demands", "The race for demands", "See what a rival can afford, and get there first.", rivalry],
  ["scoring", "Favors and scoring", "Win a last round with a secret card.", rivalry],
  ["solo", "A round alone", "The solo game, with its goals and its target.", solo],
];

/** @type {import("../shell/tutorial/contract.js").Chapter[]} Each module exports a chapter's script under its id. */
export default CHAPTERS.map(([id, title, about, module]) => ({
  id,
  title,
  about,
  load: async () => (await module())[id],
}));
