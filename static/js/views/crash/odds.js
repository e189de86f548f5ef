import { big, figures, fold, headline, notice, remark, section } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { pluck, table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import {
  customFields,
  oddsFields,
  targetAxis,
  upgradeOdds,
  withDistribution,
} from "./odds-fields.js";
import { SAVED_SITES } from "./scheme-fields.js";
import { streakSentence } from "./statistics.js";

/** @import { CrashOdds } from "../../replies.js" */
/** @import { Panel, Translate, ViewData } from "../../types.js" */

/** Two decimals tell 48.99% from 49%, until the chance is too small or too near certainty. @param {number} value */
const chance = (value) =>
  value >= 0.001 && value <= 0.999 ? format.percent(value, 2) : format.chance(value);

/** @param {number} value */
const share = (value) => format.percent(value, 2);

/** @type {Panel<CrashOdds>} */
export default {
  id: "crash.odds",
  fields: [...oddsFields, { name: "losses", kind: "whole" }, ...customFields],
  saves: SAVED_SITES,
  request: withDistribution,
  upgrade: upgradeOdds,
  render({ view }, { t }) {
    const { own } = view;
    const fills = { target: format.multiplier(own.target), chance: big(chance(own.survival)) };
    return [
      headline(t.parts("answer", fills)),
      remark(t(returnKey(view), { share: share(own.expected_return) })),
      view.streak && notice("info", streakSentence(view.streak, String, own.target)),
      curve(view, t),
      byTarget(view, t),
      fold(t("more"), [
        summary(view, t),
        remark(t("timing", view.pace)),
        instantCrashes(view.instant, t),
      ]),
    ];
  },
};

/** @param {ViewData} view */
function returnKey({ own, same_return }) {
  if (!own.survival) return "returns.nothing";
  if (own.expected_return === 1) return "returns.all";
  return same_return ? "returns.same" : "returns.falling";
}

/** @type {(view: ViewData, t: Translate) => Node} */
function summary({ own, stake, instant }, t) {
  return figures([
    {
      label: t("payout"),
      value: format.money(own.payout),
      note: own.one_in && t("one_in", { rounds: format.number(own.one_in) }),
    },
    {
      label: t("rtp"),
      value: share(own.expected_return),
      note: t("edge_note", { edge: share(own.edge) }),
    },
    {
      label: t("loss"),
      value: format.money(own.expected_loss),
      note: t("each_bet", { stake: format.money(stake) }),
    },
    { label: t("flight"), value: format.duration(own.flight_seconds), note: t("pace") },
    { label: t("instant.label"), value: share(instant.share), note: t("instant.note") },
  ]);
}

/** @type {(view: ViewData, t: Translate) => Node} */
function curve({ own, curve }, t) {
  return lineChart({
    title: t("curve"),
    name: "crash-odds-curve",
    x: targetAxis(t("target"), curve.target),
    y: { label: t("curve_axis"), format: chance, tick: format.percent, min: 0, max: 1 },
    series: [
      { label: t("chance"), values: curve.survival },
      { label: t("return"), values: curve.expected_return, style: "second" },
    ],
    marks: [{ x: own.target, y: own.survival, label: format.multiplier(own.target) }],
  });
}

/** @type {(view: ViewData, t: Translate) => Node} */
function byTarget({ own, rows }, t) {
  return table({
    title: t("by_target"),
    name: "crash-odds",
    columns: [
      { label: t("target"), values: pluck(rows, "target"), format: format.multiplier },
      { label: t("chance"), values: pluck(rows, "survival"), format: chance },
      { label: t("payout"), values: pluck(rows, "payout"), format: format.money },
      { label: t("return_short"), values: pluck(rows, "expected_return"), format: share },
      {
        label: t("flight_seconds"),
        values: pluck(rows, "flight_seconds"),
        format: (seconds) => format.fixed(seconds, 1),
      },
    ],
    rowClass: (row) => rows[row].target === own.target && "current",
  });
}

/** @type {(instant: ViewData, t: Translate) => Node} */
function instantCrashes(instant, t) {
  const causes = ["bust_rule", "edge", "rounding"].filter((cause) => instant[cause]);
  const sentences = causes.map((cause) => t(`instant.${cause}`, { share: share(instant[cause]) }));
  return section(t("instant.title", { share: share(instant.share) }), remark(sentences.join(" ")));
}
