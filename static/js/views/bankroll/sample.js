/** The part of the Risk tab that asks whether the win rate is real. */
import { big, figures, fold, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { pluck, table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import * as show from "./show.js";

/** @import { Child, Translate, View, ViewData } from "../../types.js" */

/** @type {(sample: ViewData, t: Translate) => Child[]} */
export function sampleSentence({ verdict, longer: [own] }, t) {
  const chance = big(show.likelihood(own.chance_of_winner), "neutral");
  return t.parts(`verdict.${verdict}`, { chance });
}

/** @type {(answer: ViewData, view: View) => HTMLElement} */
export function sampleSection({ sample, risk }, view) {
  const { t, values } = view;
  const [own] = sample.longer;
  const rate = (/** @type {number} */ value) => format.signed(value, show.rate(view));
  const accepted = format.quoted(risk, "percent");
  return fold(t("sample"), [
    figures([
      {
        label: t(`rate.${values.game}`),
        value: t("between", { low: rate(own.low), high: rate(own.high) }),
        note: t("interval"),
      },
    ]),
    sample.still_needed &&
      remark(t("still_needed", { played: show.played(view, sample.still_needed), risk: accepted })),
    intervals(sample.intervals, own.played, view),
    longer(sample.longer, risk, view),
  ]);
}

/** @type {(intervals: ViewData[], now: number, view: View) => HTMLElement} */
function intervals(intervals, now, view) {
  const { t, values } = view;
  const line = (/** @type {string} */ key) => ({
    label: t(`lines.${key}`),
    values: pluck(intervals, key),
  });
  return lineChart({
    title: t("narrowing"),
    name: "bankroll-interval",
    x: {
      label: t(`count.${values.game}`),
      values: pluck(intervals, "played"),
      tick: format.compact,
    },
    y: { label: t(`rate.${values.game}`), format: show.rate(view) },
    series: [
      line("seen"),
      { label: t("lines.zero"), values: intervals.map(() => 0), style: "limit" },
    ],
    bands: [{ label: t("interval"), low: line("low"), high: line("high") }],
    marks: [{ x: now, label: t("now") }],
  });
}

/** @type {(samples: ViewData[], risk: number, view: View) => HTMLElement} */
function longer(samples, risk, view) {
  const { t, values } = view;
  const [unit, risks] = [show.unitOf(view), pluck(samples, "risk_of_ruin")];
  return table({
    title: t("longer"),
    name: "bankroll-samples",
    columns: [
      {
        label: t(`count.${values.game}`),
        values: pluck(samples, "played"),
        format: format.number,
      },
      {
        label: t("winner"),
        values: pluck(samples, "chance_of_winner"),
        format: show.likelihood,
      },
      ...(risks[0] === null ? [] : [{ label: t("risk_short"), values: risks, format: show.risk }]),
      show.sumColumn(show.neededIn(t, risk, unit), pluck(samples, "needed"), unit),
    ],
    rowClass: (row) => row === 0 && "current",
  });
}
