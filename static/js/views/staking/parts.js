/** Wording and charts that the Betting tabs share. */
import { big, fold, headline, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";

/** @import { Axis, Chart } from "../../answer/chart.js" */
/** @import { StakingSimulate, StakingWrong } from "../../replies.js" */
/** @import { Child, Translate, ViewData } from "../../types.js" */

const LEAST_RUIN_AXIS = 0.0011; // just over a tick, which keeps it clear of the marks
const WIDEST_MONEY_AXIS = 1e15; // times the start, either way

/** @param {format.Figure} value */
export const edge = (value) => format.signed(value, format.percent);

/** A bankroll, where null means that it overflowed. @param {format.Figure} value */
export const amount = (value) =>
  value === null ? `>${format.number(1e308)}` : format.roundMoney(value);

/** A bankroll as a multiple of the start. @param {format.Figure} value */
export const times = (value) => value !== null && `×${format.number(value)}`;

/** A table's cell with a second, quieter line. @type {(text: string, note: string | false) => HTMLElement} */
export const noted = (text, note) =>
  h("span", { class: "with-note" }, text, note && h("small", {}, note));

/** @type {(times: format.Figure, t: Translate) => string | false} */
export const timesStart = (times, t) =>
  times !== null && t("times_start", { times: format.number(times) });

/** What an exchange leaves of the edge. @type {(view: ViewData, t: Translate) => HTMLElement | null} */
export function commissionRemark({ commission }, t) {
  if (!commission) return null;
  const { rate, before, after } = commission;
  return remark(t("after_commission", { rate, before: edge(before), after: edge(after) }));
}

/** Stands in for a risk of 0%, which would read as a safe bet. @type {(reply: StakingSimulate | StakingWrong, t: Translate) => Child[]} */
export function nothingStaked({ view, kelly_fraction }, t) {
  const why = kelly_fraction ? "zero" : "no_edge";
  return [
    headline(t.parts(`nothing_staked.${why}`, { nothing: big(t("nothing"), "neutral") })),
    commissionRemark(view, t),
    remark(t(`nothing_staked.${why}_next`)),
  ];
}

/**
 * Logarithmic where compounding spreads the amounts widely, unless one is 0.
 * @param {string} label
 * @param {(number | null)[]} amounts
 * @param {number} start
 * @param {boolean} flat
 * @returns {Axis}
 */
export function moneyAxis(label, amounts, start, flat) {
  const known = [start, ...amounts.flatMap((value) => value || [])];
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const log = !flat && most > 8 * least && !amounts.includes(0);
  const [floor, ceiling] = [start / WIDEST_MONEY_AXIS, start * WIDEST_MONEY_AXIS];
  return {
    label,
    format: format.roundMoney,
    tick: format.compact,
    log,
    min: log && least < floor ? floor : undefined,
    max: log && most > ceiling ? ceiling : undefined,
  };
}

/**
 * Exact ruin, and folded away the median bankroll, over one axis.
 * @param {Translate} t
 * @param {object} options
 * @param {string} options.name
 * @param {Chart["x"]} options.x
 * @param {{ruin: number[], median: (number | null)[], per_bet: number[] | null}} options.curve
 * @param {{x: number, label: string}[]} options.marks
 * @param {number} options.start
 * @param {boolean} [options.flat]
 * @param {number} [options.limit] The ruin allowed.
 */
export function ruinAndGrowth(t, { name, x, curve, marks, start, flat = false, limit }) {
  /** @type {(label: string, value: number, style: "limit" | "third") => Chart["series"][0]} */
  const level = (label, value, style) => ({ label, style, values: x.values.map(() => value) });
  const dotted = (/** @type {(number | null)[]} */ values) =>
    marks.map((mark) => ({ ...mark, y: values[x.values.indexOf(mark.x)] ?? undefined }));
  // A negligible risk lies flat, or it would fill the chart like a grave one.
  const max = Math.max(...curve.ruin, limit ?? 0) < LEAST_RUIN_AXIS ? LEAST_RUIN_AXIS : undefined;
  return {
    ruin: lineChart({
      title: t("ruin_chart"),
      name: `${name}-ruin`,
      x,
      y: { label: t("ruin"), format: format.chance, tick: format.percent, min: 0, max },
      series: [
        { label: t("ruin"), values: curve.ruin },
        ...(limit ? [level(t("limit"), limit, "limit")] : []),
      ],
      marks: dotted(curve.ruin),
    }),
    growth: fold(t("growth_fold"), () =>
      lineChart({
        title: t("growth_chart"),
        name: `${name}-growth`,
        x,
        ...(curve.per_bet
          ? {
              y: { label: t("per_bet"), format: edge },
              series: [{ label: t("per_bet"), values: curve.per_bet }],
            }
          : {
              y: moneyAxis(t("median"), curve.median, start, flat),
              series: [
                { label: t("median"), values: curve.median },
                level(t("start"), start, "third"),
              ],
            }),
        marks: dotted(curve.per_bet ?? curve.median),
      }),
    ),
  };
}
