/** The tutorial's chapters. */

/** @type {import("../shell/tutorial/contract.js").Chapter[]} */
export default [
  {
    id: "solo",
    title: "A round alone",
    about: "The solo game, with its demands and goals.",
    load: async () => (await import("./tutorial/solo.js")).default,
  },
];
