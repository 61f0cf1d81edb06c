/** The chapters of table play. Each joins a game for two near its end. */

import { YOU } from "../../shell/names.js";
import { line, NUMBERS, packWith, shape } from "./cards.js";
import { askFor, rivalPlays } from "./steps.js";

/** @import {Lesson, Script} from "../../shell/tutorial/contract.js" */

const HAND_SIZE = 7;
const FACES = { 2: "ACB CSB", 8: "ASB SCA", 9: "ACS SCB", 12: "CAB SSC", 13: "CSC SCS", 15: "ABC CAB", 16: "ASB SBA" };
const TASKS = {
  2: line("butterfly", 3, "straight"),
  6: shape("SS", "SS"),
  8: line("acorn", 4, "straight"),
  9: line("butterfly", 4, "straight"),
  12: line("crane", 5, "straight"),
};
/** Where the top left of each of the four cards in sight lies. */
const CORNERS = [
  [0, 0],
  [3, 0],
  [0, 2],
  [3, 2],
];

/**
 * A game that has reached a given picture. The last four cards played are given the faces that make it, and all
 * earlier ones lie beneath the first of them.
 * @param {{rows: string[], hands: number[][], aside: number[], first: number}} position
 * @returns {Script["setup"]}
 */
function gameAt({ rows, hands, aside, first }) {
  const played = NUMBERS.filter((card) => ![...hands.flat(), ...aside].includes(card));
  const buried = 2 * HAND_SIZE - hands.flat().length - CORNERS.length;
  /** @type {Record<number, string>} */
  const faces = { ...FACES };
  const dealt = hands.map((hand) => [...hand]);
  const moves = played.map((card, turn) => {
    const [x, y] = CORNERS[Math.max(turn - buried, 0)];
    const seat = (first + turn) % 2;
    faces[card] = `${rows[y].slice(x, x + 3)} ${rows[y + 1].slice(x, x + 3)}`;
    dealt[seat].push(card);
    return /** @type {[number, string]} */ ([seat, `place ${card} ${x},${y} 0`]);
  });
  return {
    seats: [{ name: YOU }, { name: "Tanuki" }],
    pack: packWith(faces, TASKS),
    deal: { first, hands: dealt },
    moves,
  };
}

/** @param {number} card */
const tile = (card) => `.ukiyo-task[data-task="${card}"]`;

/** @type {Lesson} It gives nothing away, since it is shown while the cards are still being turned. */
const SHOWING = {
  title: "The last cards",
  text: "Each of you has one card left. They are turned up, and the highest whose task holds wins.",
};

/** @type {Script} */
export const keep = {
  setup: gameAt({
    rows: ["BBBCAS", "CBCSSC", "AASCBS", "SCBSAC"],
    hands: [
      [2, 8, 16],
      [6, 12],
    ],
    aside: [14, 15],
    first: 1,
  }),
  summary:
    "Your 8 beat Tanuki’s 6, where your 2 would have lost. Keep the highest card that you can really finish, and choose late.",
  lessons: [
    {
      title: "A card is a face or a task",
      text: "You and Tanuki take turns to place a card. The last one in your hand is your secret task, and the highest that holds at the end wins.",
      spotlight: ".ukiyo-hand",
    },
    {
      title: "Weigh them up",
      text: "Task 2 holds, but nearly any other would beat it. Task 16 beats all, but needs seven more acorns. Task 8 is halfway there. Tap a task to see.",
      spotlight: ".ukiyo-hand",
    },
    {
      title: "Give up the hopeless one",
      text: "Placing a card gives up its task. Pick card 16 and put it in the dashed frame: its acorn brings task 8 to three of four.",
      ...askFor("place 16 2,2 0"),
    },
    { title: "Tanuki’s turn", text: "He has two cards left, and places one.", ...rivalPlays("place 12 3,-1 0") },
    {
      title: "Choose at the last moment",
      text: "Task 6 now holds, and Tanuki may be keeping it. That would beat your 2. So place card 2, which completes task 8, and keep that.",
      ...askFor("place 2 3,2 0"),
    },
    SHOWING,
  ],
};

/** @type {Script} */
export const block = {
  setup: gameAt({
    rows: ["BBBCAS", "ASASSA", "SABABS", "CCCCAB"],
    hands: [
      [2, 15, 16],
      [6, 12],
    ],
    aside: [13, 14],
    first: 1,
  }),
  summary: "Your lowly 2 won, because nothing higher held. Before each placement, look at what is drawn in purple.",
  lessons: [
    {
      title: "What might he hold?",
      text: "Tanuki may be keeping any card that you have not seen. These tiles show how near each is. A dashed one is a single card from complete.",
      spotlight: ".ukiyo-rivals",
    },
    {
      title: "Gold in doubt",
      text: "Your task 2 holds, but its gold is broken: a higher task may beat it. The purple dashes show why. One more crane would complete task 12.",
      spotlight: tile(12),
    },
    {
      title: "Block it",
      text: "Cover the cranes with card 16, so that no one card can finish them. Before you press Place, the board says what your card would do.",
      ...askFor("place 16 1,3 0"),
    },
    { title: "Tanuki’s turn", text: "He needs another plan.", ...rivalPlays("place 12 3,-1 0") },
    {
      title: "Break it",
      text: "Solid purple means that a task holds: he has made task 6. You play last, so he cannot mend it. Cover it with card 15, and spare your butterflies.",
      ...askFor("place 15 3,1 0"),
    },
    SHOWING,
  ],
};

/** @type {Script} */
export const fork = {
  setup: gameAt({
    rows: ["AAASCS", "CSCCSC", "SCSSCA", "CSCSBB"],
    hands: [
      [8, 9, 16],
      [13, 15],
    ],
    aside: [12, 14],
    first: 1,
  }),
  summary:
    "He could stop only one of your two threats. Keep two tasks alive for as long as you can, and build them far apart.",
  lessons: [
    {
      title: "One threat is easy to stop",
      text: "Your task 8 needs one more acorn. But Tanuki can see that too, and he has a card left to cover them with.",
      spotlight: tile(8),
    },
    {
      title: "Make a second",
      text: "Place card 16 to make three butterflies for task 9. Now each of your cards can finish the other’s task, and no card can cover both rows. That is a fork.",
      ...askFor("place 16 1,3 0"),
    },
    { title: "Tanuki must choose", text: "Acorns or butterflies?", ...rivalPlays("place 13 0,0 0") },
    {
      title: "Take the other",
      text: "He has buried the acorns, so task 8 is no loss. Place card 8 to finish the butterflies, and keep card 9.",
      ...askFor("place 8 0,3 0"),
    },
    SHOWING,
  ],
};

/** @type {Script} */
export const tiebreak = {
  setup: gameAt({ rows: ["SBASBS", "AAASCB", "CCCBSA", "BSBSAB"], hands: [[8], [12, 13]], aside: [14, 15], first: 0 }),
  summary:
    "Your 8 was the only task that held. Whoever starts a game has the last word in its tie-break, so keep a card whose face helps its own task.",
  lessons: [
    {
      title: "One acorn short",
      text: "You started this game, and are down to your last card. Its task does not hold. Tanuki has one placement left.",
      spotlight: tile(8),
    },
    { title: "Tanuki’s turn", text: "He places his last card but one.", ...rivalPlays("place 13 3,2 0") },
    {
      title: "If no task holds",
      text: "Then there is a tie-break. In reverse order, each of you may place your last card, or pass. Its task still counts. If none holds even then, the highest card wins.",
    },
    { title: "Tanuki goes first", text: "He played last, so he begins.", ...rivalPlays("place 12 4,0 270") },
    {
      title: "The last word",
      text: "His task 12 holds, but nothing is judged until you have had your turn. Your own card can cover a crane and add your acorn at once.",
      ...askFor("place 8 3,1 0"),
    },
    { title: "The verdict", text: "Everyone has had a turn, so the tasks are judged once more." },
  ],
};
