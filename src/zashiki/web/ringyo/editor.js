/** Ringyō's part of the pack editor. */

import { switchesSection } from "../editor/switches.js";
import { demands, favors, forecasts, forestry, gifts, goals, weather } from "./editor/decks.js";
import { province } from "./editor/province.js";
import { players, speciesSection, start } from "./editor/setup.js";
import { solo } from "./editor/solo.js";
import { bonuses, structures } from "./editor/structures.js";

const switches = switchesSection([
  {
    key: "rain_feeds",
    question: "Which paddies and farms does rain feed?",
    choices: [
      ["all", "All of them", "Every paddy and farm yields rice in any rain."],
      ["matching", "Only matching ones", "Only those on land of the rain’s species yield."],
    ],
  },
  {
    key: "reopen",
    question: "In solo, what does scoring a goal reopen?",
    choices: [
      ["again", "Fulfilled demands", "They can be fulfilled again, for as long as they have a free spot."],
      [
        "reach",
        "The way to every demand",
        "Each is fulfilled once only, but from the centre the samurai can reach any that is face up.",
      ],
    ],
  },
  {
    key: "solo_favors_score",
    question: "In solo, do favors score?",
    choices: [
      [false, "No", "A favor serves only to discard a goal."],
      [true, "Yes", "Those kept also score at the end, as they do at a table."],
    ],
  },
]);

/** @type {import("../editor/contract.js").Editor} */
export default {
  sections: [
    province,
    speciesSection,
    start,
    gifts,
    weather,
    forecasts,
    structures,
    bonuses,
    forestry,
    demands,
    favors,
    goals,
    solo,
    players,
    switches,
  ],
  reword(path, value) {
    if (path.at(-1) === "rows" && value?.length === 0) return { message: "were erased from the map; choose others" };
    // Earlier releases saved this field, when emptied, by leaving its key out.
    if (!path.length && !("weather_per_round" in value)) {
      return { path: ["weather_per_round"], place: "cards a round", message: "must be filled in" };
    }
    return null;
  },
};
