/** Where an invitation or a seat's link leads. It leaves the key out of the address bar and the browser's Back list. */

import { post } from "../api.js";
import { here } from "../host.js";
import { go } from "../router.js";

/** @type {import("../router.js").Screen} */
export default async function join(_root, [id], signal) {
  // A link that has lost its end is refused by the server, like any other that is wrong.
  await post(`tables/${id}/join`, { key: here().fragment.slice(0, 64) || "-" });
  if (!signal.aborted) go(`/tables/${id}`, { replace: true });
}
