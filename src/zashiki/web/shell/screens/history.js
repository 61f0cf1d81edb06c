/** Finished games, uploading a record, and taking everything to another Zashiki. */

import { button, html, render } from "../dom.js";
import { loadGames } from "../games.js";
import { column } from "../layout.js";
import { guarded } from "../notices.js";
import { keepCurrent } from "../router.js";
import { transferPanel } from "../transfer/panel.js";
import { listTables, tableList } from "../widgets/table-list.js";
import { uploadButton } from "../widgets/upload.js";

/** @type {import("../router.js").Screen} */
export default async function gameHistory(root, _parts, signal) {
  const games = await loadGames();
  /** @type {import("../widgets/table-list.js").Listed[]} */
  let tables = [];
  let more = false;

  /** @param {number} atLeast */
  async function load(atLeast) {
    ({ tables, more } = await listTables(true, atLeast));
    draw();
  }

  const reload = () => load(Math.max(tables.length, 1));
  const transfer = transferPanel(draw, reload);
  const showOlder = guarded(() => load(tables.length + 1));

  function draw() {
    const list = tableList(tables, games, (deleted) => {
      tables = tables.filter(({ id }) => id !== deleted);
      draw();
    });
    const empty = html("p", { class: "empty" }, "Games that you finish are kept here, to review or download.");
    const older = more && button("Show older games", showOlder);
    render(root, column("History", transfer(), uploadButton(), tables.length > 0 || more ? list : empty, older));
  }

  await keepCurrent(reload, signal);
}
