/** Resigning, for whoever's seat is on the board. */

import { post } from "../api.js";
import { confirm } from "../dialogs.js";
import { guarded } from "../notices.js";

/** @param {import("../table/play.js").Play} play */
export function offerResigning(play) {
  const { table, stage } = play;

  /** @param {import("../contract.js").View} view */
  function consequences({ players, match }) {
    const playsOn = players - table.resigned.length > 2;
    return [
      playsOn ? "A bot plays on in your seat, and you cannot come back to it." : "The game ends here.",
      match && (table.origin === "dealt" || table.origin === "custom") && "You give up the whole match.",
      table.rating === "rated" && "It counts as a loss in your rating.",
    ].filter(Boolean);
  }

  const resign = guarded(async (/** @type {import("../contract.js").View} */ view) => {
    const seat = view.seat ?? 0;
    const title = table.seats.filter(({ token }) => token).length > 1 ? `Resign as ${stage.names[seat]}?` : "Resign?";
    const text = consequences(view).join(" ");
    if (!(await confirm({ title, text, yes: "Resign", no: "Play on" }))) return;
    if (play.past) play.returnToPresent();
    await post(`tables/${table.id}/resign`, { token: table.seats[seat].token });
  });

  play.add({
    surround() {
      const view = play.shown?.view;
      if (!view || view.seat === null || play.isOver || table.resigned.includes(view.seat)) return { menu: [] };
      return { menu: [{ symbol: "flag", label: "Resign", run: () => resign(view) }] };
    },
  });
}
