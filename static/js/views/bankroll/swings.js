import { big, figures, headline, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import * as fields from "./fields.js";
import * as show from "./show.js";
import { gameFromVersion1 } from "./upgrade.js";

/** @import { Series } from "../../answer/chart.js" */
/** @import { BankrollSwings } from "../../replies.js" */
/** @import { Panel, Translate, View, ViewData } from "../../types.js" */

const SUMS = ["bankroll", "depth"];

/** @type {Panel<BankrollSwings>} */
export default {
  id: "bankroll.swings",
  fields: fields.ofGame(
    fields.game,
    ...fields.winRate(SUMS),
    fields.bankroll(),
    ...fields.onlyFor("cash", { name: "hands", kind: "whole", example: "100000" }),
    ...fields.onlyFor("tournament", fields.tournaments),
    ...fields.onlyFor("hourly", { name: "hours", kind: "number", example: "1000" }),
    { ...fields.sum("depth"), example: "2000", optional: true },
    ...fields.costs,
    ...fields.more(SUMS),
  ),
  saves: fields.saves,
  fromVersion1: gameFromVersion1,
  render(reply, view) {
    const { t } = view;
    const answer = { ...reply, ...reply.view };
    const { results, depth } = answer;
    const unit = show.unitOf(view);
    const result = (/** @type {show.Amount} */ amount) =>
      format.signed(amount[unit], show.bare(unit));
    const chance = big(show.likelihood(answer.chance_of_loss));
    return [
      headline(t.parts("answer", { played: show.played(view, answer.played), chance })),
      figures([
        {
          label: t(`mean_in.${unit}`),
          value: result(results.mean),
          note: t("range", { low: result(results.low_95), high: result(results.high_95) }),
        },
        answer.ruin_within !== null && {
          label: t("ruin"),
          value: show.likelihood(answer.ruin_within),
        },
        depth && {
          label: t("downswing", { depth: show.sum(t, depth, unit) }),
          value: show.likelihood(answer.downswing_chance),
        },
        show.sumFigure(t, t("usual_downswing"), answer.usual_downswing, unit),
      ]),
      ...show.tournamentRemarks(view),
      answer.after_costs && remark(t("after_costs")),
      fan(answer[unit], unit, view),
      downswings(answer[unit], unit, t),
    ];
  },
};

/** @type {(fan: ViewData, unit: show.Unit, view: View) => HTMLElement} */
function fan(fan, unit, { t, values }) {
  const line = (/** @type {string} */ key) => ({ label: t(`lines.${key}`), values: fan[key] });
  /** @type {Series[]} */
  const paths = fan.paths.map((/** @type {number[]} */ values) => ({
    label: t("lines.path"),
    values,
    style: "path",
  }));
  return lineChart({
    title: t("fan"),
    name: "bankroll-swings",
    x: { label: t(`count.${values.game}`), values: fan.played, tick: format.compact },
    y: { label: t(`result_in.${unit}`), format: show.bare(unit), tick: format.compact },
    series: [line("mean"), ...paths, fan.floor && { ...line("floor"), style: "limit" }].filter(
      Boolean,
    ),
    bands: [95, 70].map((share) => ({
      label: t(`lines.band_${share}`),
      low: line(`low_${share}`),
      high: line(`high_${share}`),
    })),
  });
}

/** @type {(drawn: ViewData, unit: show.Unit, t: Translate) => HTMLElement} */
function downswings({ depths, chances }, unit, t) {
  /** @type {show.Unit} */
  const other = unit === "money" ? "buy_ins" : "money";
  const units = depths[0].buy_ins === null ? [unit] : [unit, other];
  return table({
    title: t("downswings"),
    name: "bankroll-downswings",
    columns: [
      ...units.map((each) => show.sumColumn(t(`depth_in.${each}`), depths, each)),
      { label: t("chance"), values: chances, format: show.likelihood },
    ],
  });
}
