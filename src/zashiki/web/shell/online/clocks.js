/** The players' clocks, and the others' choice when one runs out. The page counts down from what the service last said. */

import { post } from "../api.js";
import { button, html, render } from "../dom.js";
import { announce, guarded } from "../notices.js";
import { DAY, durationWords, HOUR, paceWords } from "./pace.js";

/** @typedef {{left: (number | null)[], running: boolean[], wait: number}} Clocks By seat. A bot has no time `left`. */

const TICK_MS = 250;
const LOW_SECONDS = 20;

/** @param {number} seconds "4:05", "3 h 20 min", "2 d 23 h". */
function reading(seconds) {
  const count = (/** @type {number} */ unit, within = Infinity) => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${count(DAY)} d ${count(HOUR, DAY)} h`;
  if (seconds >= HOUR) return `${count(HOUR)} h ${count(60, HOUR)} min`;
  return `${count(60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {import("../table/play.js").Play} play
 * @param {number} own The visitor's seat, or -1.
 */
export function addClocks(play, own) {
  const { table, stage } = play;
  /** @type {Clocks} */
  let clocks = { left: [], running: [], wait: 0 };
  let heardAt = 0;
  /** @type {(number | null)[]} Whole seconds, as shown. */
  let left = [];

  const late = () => left.findIndex((seconds, seat) => seconds === 0 && clocks.running[seat] && seat !== own);
  const isLate = () => left[own] === 0 && clocks.running[own];

  function tick() {
    // The server may be down, which costs nobody time. Its next message puts the clocks right either way.
    if (!play.online) return;
    const [before, wasLate] = [left, [late(), isLate()].join()];
    const passed = (performance.now() - heardAt) / 1000;
    left = clocks.left.map((had, seat) => had && Math.ceil(Math.max(had - (clocks.running[seat] ? passed : 0), 0)));
    if (left.join() !== before.join()) drawFaces();
    if (left[own] === LOW_SECONDS && before[own] === LOW_SECONDS + 1) announce(`You have ${LOW_SECONDS} seconds left.`);
    if ([late(), isLate()].join() !== wasLate) stage.redraw();
  }

  function faces() {
    return left.map((seconds, seat) => {
      if (seconds === null) return null;
      const running = clocks.running[seat];
      const look = { class: [running && "running", running && seconds <= LOW_SECONDS && "low"], "data-key": seat };
      const name = html("span", { class: "one-line" }, stage.names[seat]);
      return html(
        "span",
        { ...look, style: { "--seat": `var(--seat-${seat})` } },
        name,
        " ",
        html("b", {}, reading(seconds)),
      );
    });
  }

  function drawFaces() {
    for (const place of stage.floor.parentElement?.querySelectorAll(".clocks") ?? []) render(place, faces());
  }

  const decide = guarded((/** @type {number} */ seat, /** @type {string} */ choice) =>
    post(`tables/${table.id}/out-of-time`, { token: table.seats[own].token, seat, choice }),
  );

  function question() {
    const seat = late();
    if (isLate()) return "You are out of time. You can still move, unless the others let a bot stand in.";
    if (seat < 0) return null;
    const decides = own >= 0 && !table.resigned.includes(own);
    return [
      html("span", {}, `${stage.names[seat]} is out of time.`),
      decides &&
        html(
          "div",
          { class: "actions" },
          button(`Wait ${durationWords(clocks.wait)}`, () => decide(seat, "wait"), { class: "small" }),
          button("Let a bot stand in", () => decide(seat, "bot"), { class: "small" }),
        ),
    ];
  }

  const timer = setInterval(tick, TICK_MS);
  play.signal.addEventListener("abort", () => clearInterval(timer));
  play.add({
    onNews(news) {
      if (news.type !== "clocks") return;
      [clocks, heardAt] = [news, performance.now()];
      tick();
      stage.redraw();
      drawFaces();
    },
    surround() {
      const about = { role: "timer", "aria-label": "Clocks", title: paceWords(table.pace) };
      // The style shows them in one of the two places.
      const place = () => html("div", { class: "clocks", "data-region": "clocks", ...about });
      return {
        tools: place(),
        strip: [place(), html("div", { class: "strip late", role: "status", "data-key": "late" }, question())],
      };
    },
  });
}
