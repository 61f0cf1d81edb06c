/** How resignations and the loss of a rating change the table that the page shows. */

import { botFor, shownNames } from "../names.js";
import { toast } from "../notices.js";
import { CUT_SHORT } from "./what-next.js";

/** @import {Standing} from "../table/link.js" */

/**
 * Gives a function that brings the table's description up to date. A seat in which a bot plays on is named for the
 * bot, so that no sentence credits its moves or its win to the person.
 * @param {import("../table/stage.js").Stage} stage
 * @returns {(standing: Standing) => void}
 */
export function followStanding(stage) {
  const { table } = stage;
  const names = table.seats.map(({ name }) => name);
  return ({ resigned, conceded, rating }) => {
    if (table.rating === "rated" && rating === "cut_short") toast(CUT_SHORT);
    Object.assign(table, { resigned, rating });
    for (const seat of conceded ? [] : resigned) {
      Object.assign(table.seats[seat], { name: botFor(names[seat]), bot: table.seats[seat].bot ?? "club" });
    }
    stage.names = shownNames(table.seats);
  };
}

/**
 * The result for this page's players while the rules have none, since they or all their rivals have resigned.
 * @param {import("../table/play.js").Play} play
 */
export function concessionOf({ table, shown, standing: { resigned, conceded } }) {
  if (conceded || shown?.view.result) return conceded;
  const seats = [...table.seats.keys()];
  const own = seats.filter((seat) => table.seats[seat].token);
  if (own.length === 0 || own.some((seat) => !resigned.includes(seat))) return null;
  return { winners: seats.filter((seat) => !resigned.includes(seat)), scores: seats.map(() => 0) };
}
