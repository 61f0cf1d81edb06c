/** Finished games, and uploading a record. */

import { icon } from "../art.js";
import { button, html, render } from "../dom.js";
import { loadGames } from "../games.js";
import { column } from "../layout.js";
import { goToNewTable } from "../lobby.js";
import { guarded } from "../notices.js";
import { listTables, tableList } from "../widgets/table-list.js";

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

function uploadButton() {
  const upload = guarded(async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const text = await file.text();
    target.value = "";
    await goToNewTable("records", parse(text, file.name));
  });
  return html(
    "div",
    { class: "actions" },
    html("input", { id: "record", type: "file", accept: ".json,application/json", hidden: true, onchange: upload }),
    button([icon("shell-upload"), "Upload a record"], () => document.getElementById("record")?.click()),
  );
}

/**
 * @param {string} text
 * @param {string} name
 */
function parse(text, name) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${name} is not a game record: it is not JSON.`);
  }
}
