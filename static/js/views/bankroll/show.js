/** How the tabs write sums and win rates, and the chart that several of them draw. */
import { remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";

/** @import { Series } from "../../answer/chart.js" */
/** @import { Column } from "../../answer/table.js" */
/** @import { Child, Translate, View } from "../../types.js" */

/** @typedef {{money: number, buy_ins: number | null}} Amount */
/** @typedef {"money" | "buy_ins"} Unit */

/**
 * A risk in a model where nothing is impossible: 0 is a chance too small for a double.
 * @param {number | null} value
 */
export function risk(value) {
  return format.chance(value === 0 ? Number.MIN_VALUE : value);
}

/** A tournament schedule may truly be unable to lose. @type {(value: number | null, possible: boolean) => string} */
export const ruin = (value, possible) => (possible ? risk(value) : format.chance(value));

/** @param {format.Figure} value */
export const profit = (value) => format.signed(value, format.roundMoney);

/** The unit of the tab's charts and tables. @type {(view: View) => Unit} */
export const unitOf = ({ values }) =>
  values.game !== "hourly" && values.counted_in === "buy_ins" ? "buy_ins" : "money";

/** @type {(view: View) => Child[]} */
export function tournamentRemarks({ t, values }) {
  if (values.game !== "tournament") return [];
  return [values.sold.trim() && remark(t("after_selling")), remark(t("skewed"))];
}

/** A further sentence of a headline. @param {Child[]} parts */
export const aside = (parts) => parts.length > 0 && h("span", { class: "aside" }, " ", parts);

/** A chance in a model where nothing is certain either. @param {number} value */
export function likelihood(value) {
  return risk(Math.min(value, 1 - Number.EPSILON));
}

/** A sum without its unit. @type {(unit: Unit) => (value: format.Figure) => string} */
export const bare = (unit) => (unit === "money" ? format.roundMoney : format.number);

/** @type {(t: Translate, amount: Amount, unit: Unit) => string} */
export function sum(t, amount, unit) {
  const text = bare(unit)(amount[unit]);
  if (unit === "money") return text;
  // The noun agrees with the number as it is shown.
  const exact = Math.abs(amount.buy_ins ?? 0);
  const count = exact >= 100 ? Math.round(exact) : Number(exact.toPrecision(3));
  return t("buy_ins", { text, count });
}

/** The same sum in the other unit, if it has one. @type {(t: Translate, amount: Amount, unit: Unit) => string | false} */
export function otherwise(t, amount, unit) {
  if (amount.buy_ins === null) return false;
  if (unit === "money") return sum(t, amount, "buy_ins");
  return t("in_money", { text: sum(t, amount, "money") });
}

/**
 * One of `figures`: a sum in both units. Null is a bankroll where none is enough.
 * @type {(t: Translate, label: string, amount: Amount | null, unit: Unit) => {label: string, value: string, note?: string | false}}
 */
export function sumFigure(t, label, amount, unit) {
  if (!amount) return { label, value: t("none_enough") };
  return { label, value: sum(t, amount, unit), note: otherwise(t, amount, unit) };
}

/** @type {(label: string, amounts: (Amount | null)[], unit: Unit) => Column} */
export function sumColumn(label, amounts, unit) {
  return { label, values: amounts.map((amount) => amount?.[unit] ?? null), format: bare(unit) };
}

/** A win rate without its unit. @type {(view: View) => (value: format.Figure) => string} */
export function rate({ values }) {
  return (value) => (values.game === "tournament" ? format.percent(value) : format.number(value));
}

/** “Bankroll for a 5% risk”. @type {(t: Translate, accepted: number) => string} */
export function neededFor(t, accepted) {
  return t("needed_for", { risk: format.quoted(accepted, "percent") });
}

/** The same for a column, which must name its unit. @type {(t: Translate, accepted: number, unit: Unit) => string} */
export function neededIn(t, accepted, unit) {
  return t(`needed_in.${unit}`, { risk: format.quoted(accepted, "percent") });
}

/** So many hands, tournaments or hours. @type {(view: View, count: number) => string} */
export function played({ t, values }, count) {
  return t(`played.${values.game}`, { count });
}

/**
 * @param {Translate} t
 * @param {object} chart
 * @param {string} chart.name
 * @param {Unit} chart.unit
 * @param {number[]} chart.bankrolls
 * @param {Series[]} chart.series
 * @param {{x: number, y?: number, label: string}[]} chart.marks
 * @param {boolean} [chart.log]
 */
export function riskChart(t, { name, unit, bankrolls, series, marks, log }) {
  return lineChart({
    title: t("risk_curve"),
    name,
    x: { label: t(`bankroll_in.${unit}`), values: bankrolls, tick: format.compact },
    y: {
      label: t("risk_of_ruin"),
      format: risk,
      tick: format.percent,
      max: 1,
      log,
      min: log ? 1e-5 : 0,
    },
    series,
    marks,
  });
}
