/** Names and amounts, as every ICM tab writes them. */
import { remark } from "../../answer/blocks.js";
import * as format from "../../text/format.js";
import { language } from "../../text/language.js";
import { playersIn, shownName } from "./players.js";

/** @import { Result } from "../../replies.js" */
/** @import { View } from "../../types.js" */

/** Each listed player's name. They are not sent, so a reply lacks them. @type {(view: View) => string[]} */
export const namesOf = ({ t, values }) =>
  playersIn(values).map(({ name }, i) => shownName(name, i, t));

/** What the answer took the whole tournament to be. @type {(reply: Result, view: View) => HTMLElement} */
export function fieldRemark({ view: { listed, players, paid, bounties, unit } }, { t }) {
  const pool = bounties && withUnit(format.money(bounties.pool), unit);
  return remark(
    t(listed < players ? "field.part" : "field.whole", { players, paid }),
    bounties && ` ${t("field.bounties", { pool, share: bounties.paid })}`,
  );
}

/**
 * One precision for a set of equities, whether the prizes are millions or fractions of 1.
 * @param {number} largest
 * @returns {(value: format.Figure) => string}
 */
export function equityStyle(largest) {
  if (largest >= 1e5) return format.roundMoney;
  return largest >= 2 ? format.money : (value) => format.fixed(value, largest >= 0.1 ? 4 : 6);
}

/** @type {(amount: string, unit: string) => string} */
export function withUnit(amount, unit) {
  if (!unit) return amount;
  if (language === "en" && unit === "%") return `${amount}%`;
  if (language === "en" && /[$£€¥]$/.test(unit)) return amount.replace(/^[+−]?/, (s) => s + unit);
  return `${amount}\u00a0${unit}`;
}
