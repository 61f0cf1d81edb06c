/** A game in play, or an online table that waits for its players. */

import { get } from "../api.js";
import { addOnlineTools } from "../online/table-tools.js";
import { openWaitingRoom } from "../online/waiting-room.js";
import { keepLesson } from "../review/retry.js";
import { offerHints } from "../table/hints.js";
import { openPlay } from "../table/play.js";

/** @type {import("../router.js").Screen} */
export default async function table(root, [id], signal) {
  /** @type {import("../api.js").TableInfo} */
  const table = await get(`tables/${id}`);
  if (!table.started) return openWaitingRoom(root, table, signal);
  const play = await openPlay(root, table, signal);
  if (table.hints) offerHints(play);
  keepLesson(play);
  if (table.shared) addOnlineTools(play);
}
