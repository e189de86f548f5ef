import { big, figures, fold, headline, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { foldedTable, pluck, table } from "../../answer/table.js";
import { gridEditor } from "../../form/grid-editor.js";
import * as format from "../../text/format.js";
import * as fields from "./fields.js";
import { sellingSection } from "./selling.js";
import * as show from "./show.js";
import { scheduleFromVersion1 } from "./upgrade.js";

/** @import { BankrollTournament } from "../../replies.js" */
/** @import { Field, Panel, Translate, ViewData } from "../../types.js" */

const [entrants, paidShare, payouts] = fields.ofGame(
  { name: "entrants", kind: "whole", example: "1000" },
  { name: "paid_share", kind: "percent", example: "15", setting: true },
  {
    name: "payouts",
    kind: "lines",
    example: "1st 17%\n2nd 12%\n3rd 8.5%\n4-5 5%\n6-9 2.5%\n10-18 0.7%\n19-45 0.4%\n46-145 0.254%",
  },
);

const others = gridEditor({
  columns: [
    entrants,
    { name: "buy_in", kind: "signed" },
    fields.roi,
    { name: "count", kind: "whole" },
    { ...paidShare, more: true },
    { ...payouts, more: true },
  ],
  layout: "cards",
});

const inCashBuyIns = fields.needsStake("cash", () => false, ["bankroll"]);

/** @type {Panel<BankrollTournament>} */
export default {
  id: "bankroll.tournament",
  fields: fields.ofGame(
    { ...fields.buyIn, needed: true },
    entrants,
    fields.roi,
    { ...fields.tournaments, sendAs: "count" },
    {
      name: "ladder",
      kind: "choice",
      options: ["typical", "pasted"],
      example: "typical",
      sendAs: false,
    },
    { ...payouts, needed: true, when: (values) => values.ladder === "pasted" },
    { ...paidShare, when: (values) => values.ladder !== "pasted" },
    fields.risk,
    fields.bankroll(() => "tournament"),
    ...fields.onlyIf(inCashBuyIns, fields.bigBlind, fields.buyInDepth),
    ...fields.selling.map((field) => ({ ...field, fold: "selling" })),
    { name: "others", kind: others.control, fold: "schedule" },
  ),
  saves: fields.saves,
  fromVersion1: scheduleFromVersion1,
  request: (request) => ({ ...request, others: others.sent(request.others) }),
  render(reply, { t }) {
    const { normal, outcomes, entries, events, risk, sold } = reply.view;
    const chance = big(format.roundChance(reply.chance_of_loss));
    return [
      headline(t.parts("answer", { count: entries, chance })),
      sold > 0 && remark(t("own_part", { sold: format.quoted(sold, "percent") })),
      figures([
        { label: t("mean"), value: show.profit(reply.mean_profit) },
        reply.risk_of_ruin !== null && {
          label: t("risk_of_ruin"),
          value: show.ruin(reply.risk_of_ruin, reply.view.can_be_ruined),
        },
        show.sumFigure(t, show.neededFor(t, risk), reply.view.needed, "money"),
      ]),
      outcomes && distribution(outcomes, t),
      schedule(events, t),
      sellingSection(reply, t),
      normal && comparison(reply, t),
      fold(t(events.length > 1 ? "first_ladder" : "ladder_used"), () =>
        ladder(reply.view.payouts, t),
      ),
    ];
  },
};

/** @type {(outcomes: ViewData, t: Translate) => HTMLElement} */
function distribution({ profits, chances, normal_chances }, t) {
  return lineChart({
    title: t("distribution"),
    name: "bankroll-tournament-distribution",
    x: { label: t("result_in.money"), values: profits, format: show.profit, tick: format.compact },
    y: {
      label: t("chance"),
      format: (value) => format.percent(value, 2),
      tick: format.percent,
      min: 0,
    },
    series: [
      { label: t("real"), values: chances, style: "bars" },
      { label: t("normal"), values: normal_chances, style: "second" },
    ],
    marks: [{ x: 0, label: t("break_even") }],
  });
}

/** @type {(reply: BankrollTournament, t: Translate) => HTMLElement} */
function comparison(reply, t) {
  const { normal, risk, shares, outcomes, can_be_ruined } = reply.view;
  const real = { ...reply, quantiles: outcomes.quantiles };
  /** @typedef {[label: string, pick: (model: ViewData) => number | null, write: (value: any, model: ViewData) => string]} Row */
  /** @type {Row[]} */
  const rows = [
    [t("chance_of_loss"), (model) => model.chance_of_loss, format.roundChance],
    [
      t("risk_of_ruin"),
      (model) => model.risk_of_ruin,
      (value, model) => show.ruin(value, model === normal || can_be_ruined),
    ],
    [show.neededFor(t, risk), (model) => model.bankroll_needed, format.roundMoney],
    ...shares.map(
      /** @returns {Row} */ (/** @type {number} */ share, /** @type {number} */ i) => [
        t("quantile", { share }),
        (model) => model.quantiles[i],
        show.profit,
      ],
    ),
  ];
  /** @type {(key: string, model: ViewData) => import("../../answer/table.js").Column} */
  const column = (key, model) => ({
    label: t(key),
    values: rows.map(([, pick]) => pick(model)),
    format: (value, row) => rows[row][2](value, model),
  });
  return foldedTable({
    title: t("comparison"),
    name: "bankroll-tournament",
    columns: [
      { label: t("figure"), values: rows.map(([label]) => label) },
      column("real", real),
      column("normal", normal),
    ],
  });
}

/** @type {(tournaments: ViewData[], t: Translate) => HTMLElement} */
function schedule(tournaments, t) {
  const writers = {
    cost: format.roundMoney,
    first_prize: format.roundMoney,
    cash_chance: format.chance,
    deviation: format.number,
  };
  return table({
    title: t("one_entry"),
    name: "bankroll-schedule",
    columns: Object.entries(writers).map(([key, write]) => ({
      label: t(`columns.${key}`),
      values: pluck(tournaments, key),
      format: write,
    })),
  });
}

/** @type {(bands: ViewData[], t: Translate) => HTMLElement} */
function ladder(bands, t) {
  const places = bands.map(({ from, to }) => [...new Set([from, to])].map(format.whole).join("–"));
  return table({
    title: t("ladder_used"),
    name: "bankroll-payouts",
    untitled: true,
    columns: [
      { label: t("columns.places"), values: places },
      { label: t("columns.prize"), values: pluck(bands, "prize"), format: format.money },
    ],
  });
}
