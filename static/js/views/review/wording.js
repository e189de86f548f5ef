/** Cards and costs, as Review and Drill write them. */
import * as format from "../../text/format.js";
import { withUnit } from "../tournament/wording.js";

/** @import { Total } from "../../replies.js" */
/** @import { Translate, ViewData } from "../../types.js" */

/** @type {Record<string, string>} */
const SUITS = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };

/** @param {string} cards */
export const holeCards = (cards) => cards.replace(/[shdc]/g, (suit) => SUITS[suit]);

/** @type {(value: number, t: Translate) => string} */
export const inBigBlinds = (value, t) => t("cost_in_blinds", { value: format.fixed(value, 2) });

/** Chips of different levels compare only as big blinds. @type {(lost: Total | ViewData, unit: string, t: Translate) => string} */
export function cost({ loss, big_blinds }, unit, t) {
  if (unit === "chips") return inBigBlinds(big_blinds, t);
  return withUnit(loss < 0.01 ? format.money(loss) : format.fixed(loss, 2), unit);
}

/** What hero did, and the verdict on it. @type {(decision: ViewData, t: Translate) => string} */
export function playOf({ action, best, mistake, depends_on }, t) {
  const fills = { played: t(`played.${action}`), best: t(`better.${best}`) };
  if (depends_on) return t("depends", { ...fills, on: t(`depends_on.${depends_on}`) });
  return mistake ? t("wrong", fills) : fills.played;
}
