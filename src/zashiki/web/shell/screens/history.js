/** Finished games, and the way in for a record from elsewhere. */

import { get } from "../api.js";
import { icon } from "../art.js";
import { button, fill, html } from "../dom.js";
import { loadGames } from "../games.js";
import { column } from "../layout.js";
import { goToNewTable } from "../lobby.js";
import { guarded } from "../notices.js";
import { tableRow } from "../widgets/table-list.js";

/** @type {import("../router.js").Screen} */
export default async function gameHistory(root) {
  const games = await loadGames();
  const list = html("ul", { class: "table-list" });
  const empty = html("p", { class: "empty soft" }, "Games that you finish are kept here, to review or download.");
  const older = button("Show older games", guarded(showMore));
  let before = "";

  function explainIfEmpty() {
    empty.hidden = list.childElementCount > 0;
  }

  async function showMore() {
    const { tables, more } = await get(`tables?${new URLSearchParams({ finished: "true", before })}`);
    for (const table of tables) {
      const game = games.get(table.game);
      if (game) list.append(tableRow(table, game, explainIfEmpty));
      before = table.updated;
    }
    older.hidden = !more;
    explainIfEmpty();
  }

  await showMore();
  fill(root, column("History", html("div", { class: "actions" }, uploader()), list, empty, older));
}

function uploader() {
  const picker = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  const upload = guarded(async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = await file.text();
    picker.value = "";
    await goToNewTable("records", parse(text, file.name));
  });
  picker.addEventListener("change", upload);
  return [picker, button([icon("shell-upload"), "Upload a record"], () => picker.click())];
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
