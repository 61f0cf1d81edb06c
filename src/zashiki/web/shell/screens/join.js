/** Where an invitation or a seat's link leads. It replaces its own address, so that the key is not left in the history. */

import { post } from "../api.js";
import { here } from "../host.js";
import { go } from "../router.js";

/** @type {import("../router.js").Screen} */
export default async function join(_root, [id], signal) {
  // A missing or overlong key is sent as a wrong one, so that the service explains it as a bad link.
  await post(`tables/${id}/join`, { key: here().fragment.slice(0, 64) || "-" });
  if (!signal.aborted) go(`/tables/${id}`, { replace: true });
}
