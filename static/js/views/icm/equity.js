import { barChart } from "../../answer/bar-chart.js";
import { big, figures, headline, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { foldedTable, table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import * as shared from "../tournament/fields.js";
import { equityStyle, namesOf, withUnit } from "../tournament/wording.js";

/** @import { IcmEquity } from "../../replies.js" */
/** @import { Panel, Translate } from "../../types.js" */
/** @typedef {(value: format.Figure) => string} Style */

const MOST_BARS = 12;
const MOST_POINTS = 200;

/** @type {Panel<IcmEquity>} */
export default {
  ...shared.tournamentPanel,
  id: "icm.equity",
  fields: [...shared.stacks, ...shared.payoutFields, ...shared.restOfField, ...shared.bountyFields],
  render(reply, view) {
    const { t } = view;
    const { leader, leader_share, unit, players, paid, finishes, bounties } = reply.view;
    const names = namesOf(view);
    const style = equityStyle(reply.total_equity[leader]);
    const money = (/** @type {number} */ value) => withUnit(style(value), unit);
    const withBounties = [
      { label: t("total"), values: reply.total_equity, format: style },
      { label: t("bounties"), values: reply.bounty_equity, format: style },
    ];
    const cashing = {
      label: t("cash_chance"),
      values: reply.cash_chance,
      format: format.roundChance,
    };
    const amount = big(money(reply.total_equity[leader]));
    const sentence = names.length === 1 ? "alone" : names.length < players ? "listed" : "answer";
    return [
      headline(t.parts(sentence, { name: names[leader], amount })),
      remark(
        t(bounties ? "shares_with_bounties" : "shares", {
          chips: format.percent(reply.chip_share[leader]),
          money: format.percent(leader_share),
          prizes: money(reply.equity[leader]),
          bounties: money(reply.bounty_equity[leader]),
        }),
      ),
      figures([
        { label: t("pool"), value: withUnit(format.exact(reply.pool), unit) },
        bounties && { label: t("bounty_pool"), value: money(bounties.pool) },
        { label: t("players"), value: format.whole(players), note: t("paid", { count: paid }) },
      ]),
      chart(reply, t, names, style),
      table({
        title: t("table_title"),
        name: "icm-equity",
        stacked: true,
        columns: [
          { label: t("player_column"), values: names },
          ...(bounties ? withBounties : []),
          { label: t("icm"), values: reply.equity, format: style },
          { label: t("chip_ev"), values: reply.chip_ev, format: style },
          {
            label: t("difference"),
            values: reply.difference,
            format: (value) => format.signed(value, style),
          },
          { label: t("chips"), values: reply.stacks, format: (value) => format.quoted(value) },
          { label: t("chip_share"), values: reply.chip_share, format: format.roundChance },
          ...(finishes.length ? [] : [cashing]),
        ],
      }),
      finishes.length > 0 &&
        foldedTable({
          title: t("places_title"),
          name: "icm-places",
          columns: [{ label: t("player_column"), values: names }, cashing, ...places(reply, t)],
        }),
    ];
  },
};

/** @type {(reply: IcmEquity, t: Translate, names: string[], style: Style) => HTMLElement} */
function chart(reply, t, names, style) {
  const title = t("chart_title");
  /** @param {number[]} players */
  const series = (players) => [
    { label: t("icm"), values: players.map((index) => reply.equity[index]) },
    { label: t("chip_ev"), values: players.map((index) => reply.chip_ev[index]) },
  ];
  const everyone = [...names.keys()];
  if (names.length <= MOST_BARS) {
    return barChart({ title, names, axis: t("axis"), series: series(everyone), format: style });
  }
  const distinct = [...new Map(everyone.map((index) => [reply.stacks[index], index])).values()];
  distinct.sort((a, b) => reply.stacks[a] - reply.stacks[b]);
  const gap = Math.ceil(distinct.length / MOST_POINTS);
  const drawn = distinct.filter((_, rank) => rank % gap === 0 || rank >= distinct.length - gap);
  const [icm, chipEv] = series(drawn);
  return lineChart({
    title,
    name: "icm-curve",
    x: { label: t("chips"), values: drawn.map((index) => reply.stacks[index]) },
    y: { label: t("axis"), format: style, tick: format.compact, min: 0 },
    series: [
      { ...icm, style: drawn.length > 1 ? "main" : "points" },
      { ...chipEv, style: "second" },
    ],
  });
}

/** @type {(reply: IcmEquity, t: Translate) => import("../../answer/table.js").Column[]} */
function places({ view }, t) {
  return view.bands.map((/** @type {number[]} */ [first, last], /** @type {number} */ band) => ({
    label: first === last ? t("place", { first }) : t("places", { first, last }),
    values: view.finishes[band],
    format: format.roundChance,
  }));
}
