/** The chapter on the solo game: one whole round, which goes over most of the others again. */

import { deal, pack } from "./pack.js";
import { scripted } from "./steps.js";

export const solo = scripted({
  setup: { seats: [{}], pack, deal },
  summary: "That was a whole round. The rules are always a tap away, at the top of the screen.",
  playOut: true,
  steps: [
    {
      title: "Timber is honor",
      text: "This mountain is yours for five rounds. Grow trees, cut them into logs, and spend the logs for honor points. Playing alone, you win by beating the shogun’s target.",
      brings: ["scores"],
      spotlight: ".ringyo-seats .score",
    },
    {
      title: "Send a diplomat",
      text: "Each round opens with a bid. Higher diplomats reach more gifts, but each serves only once. Number 3 is just enough for the middle gift: choose him and confirm.",
      brings: ["edo", "stores"],
      moves: ["diplomat 3"],
    },
    {
      title: "Take a gift",
      text: "Take the Carpenter. Actions are what you will always be short of, and an artisan adds two to this round.",
      moves: ["gift 2"],
    },
    {
      title: "Grow a tree",
      text: "A taller tree gives a longer log. Choose the marked sugi and confirm. The board picks a worker and stands him on a junction, from where he reaches three areas.",
      moves: ["place artisan A1-B1-B2", "grow B2"],
    },
    {
      title: "Tame a flood",
      text: "The percentage on your tall matsu is the chance that the flood above slides down and destroys it. Use the artisan’s second action to make that flood a paddy: safe, and it yields rice.",
      brings: ["weather"],
      moves: ["paddy B1"],
    },
    {
      title: "Cut it down",
      text: "A worker acts only once in each area, so felling the sugi he grew takes a second worker. Cut it now, for a log 3 long.",
      moves: ["place yellow B2-C2-C3", "cut B2"],
    },
    {
      title: "Study",
      text: "Your forestry track asks for a sugi exactly 1 tall, and here is one. Only samurai can study. Each step pays a reward, and later ones make standing trees score.",
      brings: ["forestry", "tokens"],
      moves: ["study C2"],
    },
    {
      title: "Build",
      text: "Structures score, and unlock better ones. This fortress takes a sugi log exactly 1 long, so the board offers to split yours. Build on the marked area: high rows cost rice.",
      brings: ["build"],
      moves: ["place yellow C2-D2-D3", "split S1+S2", "build 1 D2"],
    },
    {
      title: "Save what you can",
      text: "The other flood threatens this little matsu, and your samurai cannot reach it. Cut the tree now: a tree swept away leaves no wood.",
      moves: ["cut D3"],
    },
    {
      title: "Fulfil a demand",
      text: "Demands matter most: each new one scores and also lowers the target by 10. The samurai on this board can only follow its links. Pay for the Sake barrels.",
      brings: ["demands"],
      moves: ["demand 1"],
    },
    {
      title: "Reach a corner",
      text: "That turned up the demands linked to it. Your matsu pays for the Oars, which takes the samurai to an outer corner, the only place where a goal can be scored.",
      moves: ["demand 5"],
    },
    {
      title: "Score the goal",
      text: "Your fortress meets the Watchtower goal. Score it: besides 4 points, it brings the samurai back to the centre, so he is not left stranded.",
      brings: ["favors"],
      moves: ["goal"],
    },
    {
      title: "Meet the weather",
      text: "Your workers are spent, so end the round. Rain grows trees and rice for free, which is why planting early pays. Watch the flood you left.",
      moves: ["done"],
    },
    {
      title: "The target",
      text: "Two new demands took 20 off the target. The diplomat whom you never send adds twice his number to it. Alone, a favor does not score: it discards a goal.",
      spotlight: ".ringyo-seats .score",
    },
  ],
});
