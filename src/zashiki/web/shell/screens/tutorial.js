/** A game's tutorial: the list of its chapters, or one of them on the real board. */

import { failedToLoad, get, post, Refusal } from "../api.js";
import { render } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { noSuchPage } from "../router.js";
import { openPlay } from "../table/play.js";
import { chapterList } from "../tutorial/chapter-list.js";
import { chaptersOf, keepPlace, placeIn } from "../tutorial/progress.js";
import { Tutor } from "../tutorial/tutor.js";

/** @import {TableInfo} from "../api.js" */

/** @type {import("../router.js").Screen} */
export default async function tutorial(root, [name, id], signal) {
  const game = await loadGame(name);
  const chapters = await chaptersOf(name);
  if (!id) {
    await loadStyle("shell/style", "chapters");
    if (!signal.aborted) render(root, chapterList(name, game, chapters));
    return;
  }
  const chapter = chapters.find((each) => each.id === id);
  if (!chapter) throw noSuchPage();
  const script = await chapter.load().catch(failedToLoad);
  const place = placeIn(name, id);
  const resumed = place.table && (await get(`tables/${place.table}`).catch(unlessOffline));
  const begin = async () => {
    const table = (await post("tables", { game: name, ...script.setup })).id;
    // It is kept at once, or leaving while the board loads would leave a stray game on the start page.
    keepPlace(name, id, { table, lesson: 0, done: chapter.done });
    return get(`tables/${table}`);
  };
  /** @type {TableInfo} */
  const table = resumed || (await begin());
  const play = await openPlay(root, asPlayerSees(table), signal);
  new Tutor(play, table, { chapters, chapter, script }, (resumed && place.lesson) || 0);
}

/**
 * A chapter whose table is gone starts afresh.
 * @param {unknown} error
 */
function unlessOffline(error) {
  if (error instanceof Refusal && error.code === "offline") throw error;
}

/**
 * The service takes the rivals for people at this device. To the player they are bots.
 * @param {TableInfo} table
 * @returns {TableInfo}
 */
function asPlayerSees(table) {
  const [own, ...rivals] = table.seats;
  return { ...table, seats: [own, ...rivals.map(({ name }) => ({ name, bot: "scripted", token: null }))] };
}
