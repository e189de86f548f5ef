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
import { amount, commissionRemark, edge, nothingStaked, ruinAndGrowth } from "./parts.js";

/** @type {import("../../types.js").Panel} */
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
      none: believed.edge !== 0 && real.edge !== 0 && no_edge,
      low,
      high,
    })
      .filter(([, figures]) => figures)
      .map(([key, figures]) => ({ key, label: t(`cases.${key}`), ...figures }));
    /** @type {(key: string) => any[]} */
    const column = (key) => cases.map((row) => row[key]);
    const marked = cases.filter(({ key }) => key !== "none");
    const sized = {
      stake: format.percent(stake_fraction),
      multiple: format.number(view.real_multiple),
    };
    const [ruin, hoped] = [real.ruin, believed.ruin].map(format.chance);
    return [
      headline(
        t.parts(ruin === hoped ? "answer_same" : "answer", {
          real: edge(real.edge),
          believed: edge(believed.edge),
          ruin: big(ruin),
          hoped,
        }),
      ),
      commissionRemark(view, t),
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
      ...ruinAndGrowth(t, {
        name: "staking-edge",
        x: { label: t("axis"), values: curve.edge, format: edge },
        curve,
        marks: marked.map((row) => ({ x: row.edge, label: t(`marks.${row.key}`) })),
        start,
        flat,
      }),
      table({
        title: t("table"),
        name: "staking-wrong",
        columns: [
          { label: t("case"), values: column("label") },
          { label: t("fields.edge.label"), values: column("edge"), format: edge },
          { label: t("ruin"), values: column("ruin"), format: format.chance },
          { label: t("median"), values: column("median"), format: amount },
        ],
        rowClass: (row) => cases[row].key === (misjudged ? "real" : "believed") && "current",
      }),
    ];
  },
};
