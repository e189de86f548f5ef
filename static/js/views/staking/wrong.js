import { big, headline, remark } from "../../answer/blocks.js";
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
import { amount, edge, noted, nothingStaked, ruinAndGrowth, times } from "./parts.js";

/** @import { StakingWrong } from "../../replies.js" */
/** @import { Panel } from "../../types.js" */

/** @type {Panel<StakingWrong>} */
export default {
  id: "staking.wrong",
  under: "staking.simulate",
  fields: [
    ...bet,
    { ...trueEdge, texts: () => "real_edge" },
    betsLogged,
    ...stake,
    bankroll,
    bets,
    ruinLoss,
    ...priceTerms,
  ],
  render(reply, { t, values }) {
    const { view, stake_fraction } = reply;
    noteAdvantage(view, values);
    if (!stake_fraction) return nothingStaked(reply, t);
    const { believed, real, no_edge, low, high } = reply.cases;
    const { curve, start, flat } = view;
    const misjudged = real.edge !== believed.edge;
    const cases = Object.entries({
      believed,
      real: misjudged && real,
      no_edge: believed.edge !== 0 && real.edge !== 0 && no_edge,
      low,
      high,
    })
      .filter(([, figures]) => figures)
      .map(([key, figures]) => ({ key, label: t(`cases.${key}`), ...figures, ...view.cases[key] }));
    /** @type {(key: string) => any[]} */
    const column = (key) => cases.map((row) => row[key]);
    const marked = cases.filter(({ key }) => key !== "no_edge");
    const sized = {
      stake: format.percent(stake_fraction),
      multiple: format.number(view.real_multiple),
    };
    const [ruin, hoped] = [real.ruin, believed.ruin].map(format.chance);
    const charts = ruinAndGrowth(t, {
      name: "staking-edge",
      x: { label: t(view.charged ? "axis_gross" : "axis"), values: curve.edge, format: edge },
      curve,
      marks: marked.map((row) => ({ x: row.edge, label: t(`marks.${row.key}`) })),
      start,
      flat,
    });
    const realEdge = edge(view.cases.real.net);
    return [
      headline(
        t.parts(ruin === hoped ? "answer_same" : "answer", {
          real: view.charged ? t("net", { edge: realEdge }) : realEdge,
          believed: edge(view.cases.believed.net),
          ruin: big(ruin),
          hoped,
        }),
      ),
      remark(t(view.real_multiple ? "real_multiple" : "no_kelly", sized)),
      view.logged &&
        remark(
          t("interval", {
            logged: view.logged,
            edge: edge(believed.edge),
            low: edge(low.edge),
            high: edge(high.edge),
          }),
        ),
      charts.ruin,
      table({
        title: t("table"),
        name: "staking-wrong",
        columns: [
          { label: t("case"), values: column("label") },
          {
            label: t(view.charged ? "net_edge" : "fields.edge.label"),
            values: column("net"),
            format: edge,
          },
          { label: t("ruin"), values: column("ruin"), format: format.chance },
          {
            label: t("median"),
            values: column("median"),
            format: (value, row) => noted(amount(value), times(cases[row].times)),
          },
        ],
        rowClass: (row) => cases[row].key === (misjudged ? "real" : "believed") && "current",
      }),
      charts.growth,
    ];
  },
};
