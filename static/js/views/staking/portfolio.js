import { big, figures, fold, headline, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { pluck, table } from "../../answer/table.js";
import { withPercentSign } from "../../form/controls.js";
import { gridEditor } from "../../form/grid-editor.js";
import { rowsIn } from "../../form/rows.js";
import * as format from "../../text/format.js";
import { bankroll, kellyMultiple, method, oddsFormat, ruinLoss } from "./fields.js";
import { edge, noted } from "./parts.js";

/** @import { StakingPortfolio } from "../../replies.js" */
/** @import { Child, Field, Panel, Translate, Values, ViewData } from "../../types.js" */

/** The columns as Python's reader knows them. */
const HEADERS = {
  name: "Bet",
  odds: "Odds",
  win_probability: "Chance %",
  moves_with: "Match",
  edge: "Edge %",
  line: "Sharp line",
  push_is: "Push is",
  push_probability: "Push chance %",
  event: "One-winner event",
  placed: "Placed",
  side: "Side",
  commission: "Commission %",
  fair_odds: "Fair odds",
};

/** @type {import("../../form/grid.js").Column[]} */
const columns = [
  { name: "name", kind: "text" },
  { name: "odds", kind: "text" },
  { name: "win_probability", kind: "percent" },
  { name: "moves_with", kind: "text" },
  { name: "edge", kind: "signed-percent", more: true },
  { name: "line", kind: "text", more: true },
  {
    name: "push_is",
    kind: "select",
    options: ["none", "refund", "half_lost", "half_won"],
    more: true,
  },
  { name: "push_probability", kind: "percent", more: true },
  { name: "event", kind: "text", more: true },
  { name: "placed", kind: "number", more: true },
  { name: "side", kind: "select", options: ["back", "lay"], more: true },
  { name: "commission", kind: "percent", more: true },
  { name: "fair_odds", kind: "hidden" },
];

/**
 * A chance that came from a pasted edge or fair price leaves pushes out. While it stands unedited,
 * a row that gains a push goes by that price, and so does its line of text.
 * @param {Values} row
 * @param {boolean} [asText]
 * @returns {Values}
 */
function cellsOf(row, asText) {
  const cell = (/** @type {Field} */ it) => [it.name, withPercentSign(it, row[it.name] ?? "")];
  const cells = Object.fromEntries(/** @type {Field[]} */ (columns).map(cell));
  const priced = (asText || cells.push_probability) && cells.fair_odds === cells.win_probability;
  return { ...cells, [priced ? "win_probability" : "fair_odds"]: "" };
}

/** A request that only reads the slip, whatever is placed on it. */
const UNSIZED = { kelly_multiple: 0, bankroll: 1e18, days: 1 };

const slip = gridEditor({
  layout: "cards",
  columns,
  async read(bets, { call, values }) {
    const { odds_format, method } = values;
    const reply = await call("staking.portfolio", { bets, odds_format, method, ...UNSIZED });
    reply.warnings = []; // the answer for these rows has its own
    return { rows: reply.view.rows };
  },
  header: Object.values(HEADERS).join("\t"),
  asLine: (row) => Object.values(cellsOf(row, true)).join("\t"),
});

const SATURDAY = slip.holding([
  ["Owls", "1.91", "56", "Derby"],
  ["Over 2.5", "2.70", "41", "Derby"],
  ["Otters", "+140", "45"],
  ["Foxes", "5/2", "32"],
  ["Hares", "1.80", "54"],
]);

/** @param {number} value */
const profit = (value) => format.signed(value, format.roundMoney);

/** @type {Panel<StakingPortfolio>} */
export default {
  id: "staking.portfolio",
  fields: [
    { name: "slip", sendAs: "bets", kind: slip.control, example: SATURDAY },
    kellyMultiple,
    { ...bankroll, wide: true },
    { name: "max_stake", kind: "number", fold: "limits" },
    { name: "max_total", kind: "number", fold: "limits" },
    { name: "days", kind: "whole", example: "40", setting: true, needed: true, fold: "season" },
    { ...ruinLoss, fold: "season" },
    { ...oddsFormat, fold: "prices" },
    { ...method, fold: "prices" },
  ],
  request: (request, values) => ({
    ...request,
    bets: slip.filled(rowsIn(values.slip)).map((row) => cellsOf(row)),
  }),
  render(reply, { t }) {
    const { view, total } = reply;
    if (!total) {
      const nothing = big(t("nothing"), "neutral");
      return [headline(t.parts("answer_nothing", { nothing })), stakes(reply, t)];
    }
    const fills = {
      money: big(format.money(view.placed ? view.further : view.at_risk)),
      total: format.money(view.at_risk),
      share: format.percent(total),
      count: view.staked,
      worst: format.signed(reply.day.worst),
    };
    const key = ["answer", view.hedged && "hedged", view.placed && "further"].filter(Boolean);
    return [
      headline(t.parts(key.join("_"), fills)),
      view.total_limited && remark(t("total_limited")),
      view.cash !== null && remark(t("netted", { money: format.money(view.cash) })),
      stakes(reply, t),
      ...links(view, t),
      view.histogram && histogram(view.histogram, t),
      fold(t("day"), [
        risks(reply, t),
        view.bets.length > 1 && remark(t("one_by_one", { money: format.money(view.alone) })),
      ]),
    ];
  },
};

/** @type {(view: ViewData, t: Translate) => string[]} */
const names = ({ bets }, t) =>
  bets.map(
    (/** @type {ViewData} */ { name }, /** @type {number} */ row) =>
      name || t("unnamed", { row: row + 1 }),
  );

/** @type {(reply: StakingPortfolio, t: Translate) => HTMLElement} */
function stakes({ view, amounts, edges }, t) {
  /** @type {ViewData[]} */
  const bets = view.bets;
  /** @type {(name: string, row: number) => HTMLElement} */
  const described = (name, row) => {
    const { odds, chance, push, push_is, lay, at_risk, commission, status } = bets[row];
    const notes = [
      t("priced", { chance: format.chance(chance), odds: format.fixed(odds) }),
      push && t("push", { result: t(`push_is.${push_is}`), chance: format.chance(push) }),
      lay && (at_risk ? t("lay_liability", { money: format.money(at_risk) }) : t("lay")),
      commission && t("less_commission", { rate: commission }),
      status && t(`status.${status}`),
    ].filter(Boolean);
    return noted(name, notes.join(" · "));
  };
  return table({
    title: t("table"),
    name: "staking-slip",
    columns: [
      { label: t("bet"), values: names(view, t), format: described, class: "text" },
      { label: t("stake"), values: amounts, format: format.money },
      { label: t("alone"), values: pluck(bets, "alone"), format: format.money },
      { label: t("edge"), values: edges, format: (value) => edge(value) },
    ],
  });
}

/** Says how the bets were taken to depend on each other. @type {(view: ViewData, t: Translate) => Child[]} */
function links(view, t) {
  const all = names(view, t);
  const listed = (/** @type {number[]} */ rows) => rows.map((row) => all[row]).join("; ");
  const said = [
    ...view.together.map((/** @type {number[]} */ rows) => t("together", { bets: listed(rows) })),
    ...view.events.map((/** @type {ViewData} */ { name, rows }) =>
      t("exclusive", { event: name, bets: listed(rows) }),
    ),
  ];
  if (all.length > 1 && !said.length) said.push(t("all_independent"));
  return said.map((text) => remark(text));
}

/** @type {(reply: StakingPortfolio, t: Translate) => HTMLElement} */
function risks({ view, day, season_ruin }, t) {
  return figures([
    {
      label: t("mean"),
      value: profit(day.mean),
      note: t("range", { low: profit(day.p05), high: profit(day.p95) }),
    },
    {
      label: t("losing_day"),
      value: format.roundChance(day.chance_of_loss),
      note: t("at_worst", { money: profit(day.worst) }),
    },
    {
      label: t("season_ruin"),
      value: format.roundChance(season_ruin),
      note: t("season_note", { loss: view.ruin_loss, days: view.days }),
    },
  ]);
}

/** @type {(histogram: ViewData, t: Translate) => HTMLElement} */
function histogram({ profits, chances, width }, t) {
  return lineChart({
    title: t("spread"),
    name: "staking-day",
    x: {
      label: t("profit_axis", { width: format.number(width) }),
      values: profits,
      format: profit,
      tick: format.compact,
      min: profits[0] - width,
      max: profits.at(-1) + width,
    },
    y: { label: t("chance"), format: format.roundChance, tick: format.percent, min: 0 },
    series: [{ label: t("chance"), values: chances, style: "bars" }],
  });
}
