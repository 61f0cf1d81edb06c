/** Finished games, and uploading a record. */

import { button, html, render } from "../dom.js";
import { loadGames } from "../games.js";
import { column } from "../layout.js";
import { guarded } from "../notices.js";
import { listTables, tableList } from "../widgets/table-list.js";
import { uploadButton } from "../widgets/upload.js";

/** @type {import("../router.js").Screen} */
export default async function gameHistory(root) {
  let [games, { tables, more }] = await Promise.all([loadGames(), listTables(true)]);
  let oldest = tables.at(-1);

  const showOlder = guarded(async () => {
    const older = await listTables(true, oldest);
    [tables, more, oldest] = [[...tables, ...older.tables], older.more, older.tables.at(-1)];
    draw();
  });

  function draw() {
    const list = tableList(tables, games, (deleted) => {
      tables = tables.filter(({ id }) => id !== deleted);
      draw();
    });
    const empty = html("p", { class: "empty soft" }, "Games that you finish are kept here, to review or download.");
    const older = more && button("Show older games", showOlder);
    render(root, column("History", uploadButton(), tables.length > 0 || more ? list : empty, older));
  }

  draw();
}
