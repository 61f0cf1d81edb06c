/** A game in play. */

import { get } from "../api.js";
import { offerHints } from "../table/hints.js";
import { openPlay } from "../table/play.js";

/** @type {import("../router.js").Screen} */
export default async function table(root, [id], signal) {
  offerHints(await openPlay(root, await get(`tables/${id}`), signal));
}
