/** The tutorial's chapters. Their scripts are loaded only when one is opened. */

const table = () => import("./tutorial/table.js");

/** @type {import("../shell/tutorial/contract.js").Chapter[]} */
export default [
  {
    id: "solo",
    title: "Laying cards",
    about: "Cover, turn and make three patterns by yourself.",
    load: async () => (await import("./tutorial/solo.js")).default,
  },
  {
    id: "keep",
    title: "The card to keep",
    about: "At a table, your last card is your task.",
    load: async () => (await table()).keep,
  },
  {
    id: "block",
    title: "Blocking",
    about: "See what a rival may hold, and stop it.",
    load: async () => (await table()).block,
  },
  {
    id: "fork",
    title: "A fork",
    about: "Make two threats that one card cannot stop.",
    load: async () => (await table()).fork,
  },
  {
    id: "tiebreak",
    title: "The tie-break",
    about: "What happens when no task holds.",
    load: async () => (await table()).tiebreak,
  },
];
