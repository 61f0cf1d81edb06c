/** Leaving an online table, from the table itself or from a list. */

import { get, remove } from "../api.js";
import { confirm } from "../dialogs.js";
import { html, paragraphs } from "../dom.js";
import { linkField } from "./links.js";

/**
 * Asks first, and says what will follow.
 * @param {string} table
 * @param {number | null} seat The visitor's.
 * @param {boolean} inPlay
 * @returns {Promise<boolean>} Whether the visitor left.
 */
export async function leaveTable(table, seat, inPlay) {
  const link = seat !== null && inPlay && (await get(`tables/${table}/link?seat=${seat}`));
  const consequence =
    seat === null
      ? "It goes from your lists."
      : "It goes from your lists, on every device that has your seat. The table is deleted when its last player leaves.";
  const wayBack = link ? ["A bot plays on for you. To come back, keep your seat’s link:", linkField(link.url)] : [];
  const text = html("div", { class: "tight-stack" }, paragraphs([consequence, ...wayBack]));
  if (!(await confirm({ title: "Leave this table?", text, yes: "Leave" }))) return false;
  await remove(`tables/${table}`);
  return true;
}
