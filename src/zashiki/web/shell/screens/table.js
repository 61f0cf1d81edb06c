/** A game in play, or an online table that waits for its players. */

import { get } from "../api.js";
import { addClocks } from "../online/clocks.js";
import { addOnlineTools } from "../online/table-tools.js";
import { addTalk } from "../online/talk.js";
import { openWaitingRoom } from "../online/waiting-room.js";
import { keepLesson } from "../review/retry.js";
import { offerHints } from "../table/hints.js";
import { openPlay } from "../table/play.js";
import { offerLookingBack } from "../table-actions/look-back.js";
import { offerResigning } from "../table-actions/resign.js";
import { offerTakeBacks } from "../table-actions/take-back.js";

/** @type {import("../router.js").Screen} */
export default async function table(root, [id], signal) {
  /** @type {import("../api.js").TableInfo} */
  const table = await get(`tables/${id}`);
  if (!table.started) return openWaitingRoom(root, table, signal);
  const play = await openPlay(root, table, signal);
  const own = table.seats.findIndex(({ token }) => token);
  offerLookingBack(play);
  if (table.pace) addClocks(play, own);
  if (table.take_backs) offerTakeBacks(play, own);
  offerResigning(play);
  if (table.hints) offerHints(play);
  keepLesson(play);
  if (!table.shared) return;
  addTalk(play, own);
  addOnlineTools(play, own);
}
