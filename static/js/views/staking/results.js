import { actions, big, figures, fold, headline, notice, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { pluck, table } from "../../answer/table.js";
import { button } from "../../dom.js";
import * as format from "../../text/format.js";
import { BETS } from "../results/examples.js";
import { logFields, option } from "../results/fields.js";
import { keep, members, sending } from "../results/kept.js";
import * as show from "../results/show.js";
import { bankroll, bets, oddsFormat, risk, ruinLoss } from "./fields.js";

/** @import { EdgeInterval, FutureRun, Futures, KellyAdvice, Settled, StakingResults } from "../../replies.js" */
/** @import { Child, Panel, Translate, View, ViewData } from "../../types.js" */

/** @type {import("../results/kept.js").Log} */
const LOG = { name: "bet_log", kind: "bets", example: BETS };

const RUNS = /** @type {const} */ (["resampled", "no_edge"]);

const BET = {
  kind: "bet",
  roles: ["date", "odds", "stake", "status", "profit?", "closing_odds?", "venue?"],
  options: { status: ["won", "lost", "push", "void", "half_won", "half_lost", "cashed_out"] },
};

/** @type {Panel<StakingResults>} */
export default {
  id: "staking.results",
  fields: [
    ...logFields(
      LOG,
      [BET],
      [
        option("closing_margin", { kind: "percent", fold: "more", wide: true }),
        option("commission", { kind: "percent", fold: "more", wide: true }),
        { ...oddsFormat, fold: "more" },
      ],
    ),
    { ...bets, texts: () => "future_bets" },
    { ...bankroll, needed: false },
    { ...ruinLoss, fold: "more" },
    { ...risk, fold: "more" },
    option("seed", { kind: "whole", example: "1", fold: "more", setting: true }),
  ],
  ...sending(LOG),
  remedy: ({ code, field }, view) =>
    code === "log_is_crash_bets" &&
    actions(button(view.t("to_crash"), () => takeToCrash(field === "added", view), "primary")),
  fromVersion1: ({ log_bets, log_bankroll, log_ruin_loss, ...values }) => ({
    ...values,
    bets: log_bets,
    bankroll: log_bankroll,
    ruin_loss: log_ruin_loss,
  }),
  render(reply, view) {
    const { t } = view;
    const asking = show.whoseAdditions(view);
    if (asking) return asking;
    const { needed } = reply.view;
    const wait = needed && t("volume", { count: show.roughly(needed) });
    const labels = { count: t("bets"), volume: t("staked"), rate: t("yield") };
    return [
      headline(
        t.parts("answer", { yield: big(show.signedPercent(reply.yield)), count: reply.bets }),
      ),
      show.verdict(reply, t, show.signedPercent, wait),
      reply.view.free_bets > 0 &&
        remark(
          t("free_bets", {
            count: reply.view.free_bets,
            yield: show.signedPercent(reply.view.paid_yield),
          }),
        ),
      figures([
        reply.average_odds !== null && {
          label: t("average_odds"),
          value: format.fixed(reply.average_odds),
          note: t("weighted_odds", { odds: format.fixed(reply.weighted_odds) }),
        },
        {
          label: t("staked"),
          value: show.withCurrency(format.money(reply.staked), reply),
          note: show.evenSample(reply.sample, reply.bets, t),
        },
        ...show.moneyFigures(reply, t),
      ]),
      ...closingLine(reply, t),
      show.curve(reply, t, t("bets")),
      ...(reply.advice ? advice(reply.advice, reply.view, t) : []),
      fold(t("breakdowns"), [
        show.breakdown(reply, t, labels, show.signedPercent),
        settlements(reply, t),
      ]),
      reply.future &&
        fold(t("future", { count: reply.future.bets }), [
          remark(t("future_how", { paths: reply.future.paths })),
          fan(reply, t),
          compared(reply.future, reply.view, t),
        ]),
    ];
  },
};

/** An export that was added leaves the log, which it would keep from being answered. @type {(added: boolean, view: View) => void} */
function takeToCrash(added, view) {
  const unread = added && members(view.values).find(([, it]) => it.source);
  const text = unread ? unread[1].source : view.values[LOG.name];
  if (unread) keep(view, LOG, { [unread[0]]: undefined });
  view.open("crash.check", { text });
}

/** What to stake at the log's own odds. @type {(found: KellyAdvice, view: ViewData, t: Translate) => Child[]} */
function advice(found, view, t) {
  const { amounts, ...terms } = view.advised;
  const fills = {
    ...terms,
    edge: show.signedPercent(found.edge),
    multiple: format.number(found.kelly_multiple),
    ruin: format.chance(found.ruin),
    low: show.signedPercent(found.low_edge),
    ruin_at_low: format.chance(found.ruin_at_low),
  };
  const basis = t(`advice.by.${view.edge_by}`, fills);
  if (!found.kelly_multiple) return [remark(basis, " ", t("advice.nothing"))];
  const doubt = t("advice.low", fills);
  return [
    table({
      title: t(found.low_edge > 0 ? "advice.title" : "advice.title_unproven", fills),
      name: "results-advice",
      columns: [
        { label: t("by.odds"), values: pluck(found.stakes, "odds"), format: format.fixed },
        { label: t("advice.share"), values: pluck(found.stakes, "share"), format: format.percent },
        ...(amounts.length ? [{ label: t("stake"), values: amounts, format: format.money }] : []),
      ],
    }),
    remark(basis, " ", t("advice.risk", fills), found.low_edge > 0 && ` ${doubt}`),
    found.low_edge <= 0 && notice("warning", doubt),
  ];
}

/** The edge by the closing odds, beside the edge by the results. @type {(reply: StakingResults, t: Translate) => Child[]} */
function closingLine(reply, t) {
  const { closing, edge_by } = reply.view;
  if (!closing) return [];
  const range = (/** @type {EdgeInterval | null} */ ends) =>
    ends ? `${show.signedPercent(ends.low)} … ${show.signedPercent(ends.high)}` : format.NONE;
  const fills = {
    beaten: format.percent(closing.beaten, 0),
    mean: show.signedPercent(closing.mean),
    margin: format.percent(closing.margin, 1),
  };
  if (closing.edge === null) return [remark(t("closing.beaten", fills), " ", t("closing.unknown"))];
  return [
    fold(t("closing.title"), [
      table({
        untitled: true,
        title: t("closing.title"),
        name: "results-closing",
        columns: [
          { label: t("closing.by"), values: [t("closing.results"), t("closing.closing_line")] },
          { label: t("bets"), values: [reply.bets, closing.bets], format: format.whole },
          {
            label: t("closing.edge"),
            values: [reply.yield, closing.edge],
            format: show.signedPercent,
          },
          {
            label: t("closing.range"),
            values: [reply.interval, closing.edge_interval].map(range),
            class: "figure",
          },
        ],
        rowClass: (row) => row === (edge_by === "results" ? 0 : 1) && "current",
      }),
      remark(t("closing.beaten", fills), " ", t(`closing.trust.${edge_by}`)),
      closing.margin > 0 && remark(t("closing.removed", fills)),
    ]),
  ];
}

/** @type {(reply: StakingResults, t: Translate) => HTMLElement} */
function settlements(reply, t) {
  const kinds = Object.keys(reply.settlements);
  const column = (/** @type {keyof Settled} */ key) =>
    kinds.map((kind) => reply.settlements[kind][key]);
  return table({
    title: t("by_settlement"),
    name: "results-settlements",
    columns: [
      { label: t("results.roles.status"), values: kinds.map((kind) => t(`settlements.${kind}`)) },
      { label: t("bets"), values: column("bets"), format: format.whole },
      { label: t("staked"), values: column("staked"), format: format.money },
      {
        label: t("results.roles.profit"),
        values: column("profit"),
        format: show.signedMoney,
      },
    ],
  });
}

/** @type {(reply: StakingResults, t: Translate) => HTMLElement} */
function fan({ view, currency }, t) {
  const { resampled, no_edge } = view.fans;
  const label = [t("results.running"), currency].filter(Boolean).join(", ");
  return lineChart({
    title: t("fan"),
    name: "results-future",
    x: { label: t("bets"), values: resampled.bets, format: format.whole, tick: format.countTick },
    y: { label, format: format.roundMoney, tick: format.compact },
    series: [
      { label: t("median"), values: resampled.median },
      { label: t("no_edge_p05"), values: no_edge.p05, style: "second" },
      { label: t("no_edge_p95"), values: no_edge.p95, style: "second" },
    ],
    bands: [
      {
        label: t("band"),
        low: { label: t("p05"), values: resampled.p05 },
        high: { label: t("p95"), values: resampled.p95 },
      },
    ],
  });
}

/** @type {(future: Futures, view: ViewData, t: Translate) => HTMLElement} */
function compared(future, view, t) {
  const sum = (/** @type {number} */ value) => format.signed(value, format.roundMoney);
  // A simulation shows neither that a thing is impossible nor that it is certain.
  const chance = (/** @type {number} */ value) => {
    if (value === 0) return `<${format.percent(1 / future.paths)}`;
    return value === 1 ? `>${format.percent(0.999)}` : format.chance(value);
  };
  /** @type {Record<keyof FutureRun, (value: number) => string>} */
  const styles = {
    median: sum,
    p05: sum,
    p95: sum,
    chance_of_loss: chance,
    ruin: chance,
    mean_max_drawdown: format.roundMoney,
  };
  const all = /** @type {(keyof FutureRun)[]} */ (Object.keys(styles));
  const keys = all.filter((key) => key !== "ruin" || view.ruin_at);
  const amount = format.roundMoney(view.ruin_at);
  return table({
    title: t("compared"),
    name: "results-compared",
    columns: [
      { label: t("figure"), values: keys.map((key) => t(key, { amount })) },
      ...RUNS.map((run) => ({
        label: t(run),
        values: keys.map((key) => future[run][key]),
        format: (/** @type {number} */ value, /** @type {number} */ row) =>
          styles[keys[row]](value),
      })),
    ],
  });
}
