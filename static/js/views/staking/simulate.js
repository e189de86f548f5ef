import { big, figures, fold, headline, notice, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import {
  bankroll,
  bet,
  bets,
  betsLogged,
  noteAdvantage,
  priceTerms,
  ruinLoss,
  stake,
  trueEdge,
} from "./fields.js";
import {
  amount,
  commissionRemark,
  edge,
  moneyAxis,
  noted,
  nothingStaked,
  times,
  timesStart,
} from "./parts.js";

/** @import { Series } from "../../answer/chart.js" */
/** @import { StakingSimulate } from "../../replies.js" */
/** @import { Panel, Translate, ViewData } from "../../types.js" */

/** @type {Panel<StakingSimulate>} */
export default {
  id: "staking.simulate",
  fields: [
    ...bet,
    ...stake,
    bankroll,
    bets,
    ruinLoss,
    ...priceTerms,
    { ...trueEdge, fold: "doubt" },
    { ...betsLogged, fold: "doubt" },
    { name: "max_stake", kind: "number", wide: true, fold: "limits" },
    { name: "group_size", kind: "whole", fold: "limits" },
    { name: "correlation", kind: "percent", fold: "limits" },
    { name: "paths", kind: "whole", fold: "simulation" },
    { name: "seed", kind: "whole", example: "1", setting: true, fold: "simulation" },
  ],
  render(reply, { t, values }) {
    const { view, exact, paths } = reply;
    noteAdvantage(view, values);
    if (!reply.stake_fraction) return nothingStaked(reply, t);
    const ruin = big(exact ? format.chance(exact.ruin) : sampled(reply.simulated.ruin, paths, t));
    const broke = view.ruin_loss === 1;
    return [
      headline(
        t.parts(broke ? "answer_broke" : "answer", { ruin, loss: view.ruin_loss, bets: view.bets }),
      ),
      view.true_edge !== null &&
        remark(t("misjudged", { believed: edge(view.edge), real: edge(view.true_edge) })),
      commissionRemark(view, t),
      reply.edge_interval && doubt(reply.edge_interval, view, t),
      keyFigures(reply, t),
      fan(reply, t),
      fold(t("four_sizes"), [fourSizes(reply, t), !view.plain && remark(t("four_sizes_note"))]),
      fold(t("on_the_way"), [
        onTheWay(reply, t),
        remark(t("is_simulated", { paths, ruin: withMargin(reply, t) })),
        view.flat && remark(t("flat_stops")),
        view.group > 1 && remark(t("in_groups")),
      ]),
    ];
  },
};

/** A sample never shows that something is impossible, or certain. @type {(share: number, paths: number, t: Translate) => string} */
function sampled(share, paths, t) {
  if (share === 0) return t("under_one_in", { paths });
  return share === 1 ? `≈${format.percent(1)}` : format.chance(share);
}

/** @type {(reply: StakingSimulate, t: Translate) => string} */
function withMargin(reply, t) {
  const { ruin, ruin_margin } = reply.simulated;
  const margin =
    ruin > 0 && ruin < 1 ? ` ± ${format.percent(Number(ruin_margin.toPrecision(2)))}` : "";
  return sampled(ruin, reply.paths, t) + margin;
}

/** @type {(interval: number[], view: ViewData, t: Translate) => HTMLElement} */
function doubt(interval, view, t) {
  const { logged, low_end: low, edge: believed } = view;
  return notice(
    interval[0] > 0 ? "info" : "warning",
    t("interval", {
      logged,
      edge: edge(believed),
      low: edge(interval[0]),
      high: edge(interval[1]),
    }),
    low.ruin.length > 0 &&
      ` ${t("at_low_end", { ruin: format.chance(low.ruin[0]), median: amount(low.median[0]) })}`,
  );
}

/** @type {(reply: StakingSimulate, t: Translate) => HTMLElement} */
function keyFigures(reply, t) {
  const { view, simulated } = reply;
  const { median, p05, p95 } = reply.exact ?? simulated;
  const shares = {
    share: format.percent(view.first_share),
    kelly: format.percent(reply.kelly_fraction),
  };
  return figures([
    {
      label: t("first_stake"),
      value: format.money(view.first_stake),
      note: t("stake_note", shares),
    },
    {
      label: t("median"),
      value: amount(median),
      note: [timesStart(view.times, t), t("range", { low: amount(p05), high: amount(p95) })]
        .filter(Boolean)
        .join("; "),
    },
    {
      label: t("drawdown"),
      value: format.percent(simulated.mean_max_drawdown),
      note: t("drawdown_note"),
    },
  ]);
}

/** @type {(reply: StakingSimulate, t: Translate) => HTMLElement} */
function onTheWay(reply, t) {
  const { view, exact, chance_behind, paths } = reply;
  const behind = exact ? format.chance(chance_behind) : sampled(chance_behind, paths, t);
  return figures([
    { label: t("ends_behind"), value: behind },
    {
      label: t("bets_behind"),
      value: format.number(reply.bets_behind),
      note: t("bets_behind_note", { bets: view.bets }),
    },
    {
      label: t(view.group > 1 ? "losing_groups" : "losing_run"),
      value: format.whole(reply.longest_losing_run),
      note: t("losing_run_note", { run: view.bad_losing_run }),
    },
  ]);
}

/** @type {(reply: StakingSimulate, t: Translate) => HTMLElement} */
function fan({ view }, t) {
  const { bets, percentiles, samples } = view.fan;
  /** @type {(percent: number) => Series} */
  const line = (percent) => ({ label: t(`percentiles.${percent}`), values: percentiles[percent] });
  /** @type {Series[]} */
  const threshold = [{ label: t("threshold"), values: bets.map(() => view.floor), style: "limit" }];
  return lineChart({
    title: bets.at(-1) < view.bets ? t("fan_start", { bets: bets.at(-1) }) : t("fan"),
    name: "staking-fan",
    x: {
      label: t("bets_made"),
      values: bets,
      tick: format.countTick,
    },
    y: moneyAxis(
      t("fields.bankroll.label"),
      [view.floor || null, ...percentiles[5], ...percentiles[95]],
      view.start,
      view.flat,
    ),
    bands: [
      { label: t("band_90"), low: line(5), high: line(95) },
      { label: t("band_50"), low: line(25), high: line(75) },
    ],
    series: [
      line(50),
      ...(view.floor > 0 ? threshold : []),
      ...samples.map((/** @type {number[]} */ values) => ({
        label: t("sample"),
        values,
        style: "path",
      })),
    ],
  });
}

/** @type {(reply: StakingSimulate, t: Translate) => HTMLElement} */
function fourSizes({ view, stake_fraction }, t) {
  const { stake: stakes, ruin, median } = view.sizes;
  const ifStaked = (/** @type {number} */ value, /** @type {number} */ row) =>
    stakes[row] ? value : null;
  return table({
    title: t("four_sizes"),
    untitled: true,
    name: "staking-sizes",
    columns: [
      {
        label: t("size"),
        values: ["full", "half", "quarter", "one_percent"].map((key) => t(`sizes.${key}`)),
      },
      { label: t("stake"), values: stakes, format: (value) => format.percent(value) },
      { label: t("ruin"), values: ruin.map(ifStaked), format: format.chance },
      {
        label: t("median"),
        values: median,
        format: (value, row) => noted(amount(value), times(view.sizes.times[row])),
      },
    ],
    rowClass: (row) => view.plain && stakes[row] === stake_fraction && "current",
  });
}
