import { actions, big, figures, headline, remark } from "../../answer/blocks.js";
import { button } from "../../dom.js";
import * as format from "../../text/format.js";
import { bankroll, bet, bets, noteAdvantage, priceTerms, risk, ruinLoss } from "./fields.js";
import { amount, commissionRemark, ruinAndGrowth, timesStart } from "./parts.js";

/** @import { StakingSolve } from "../../replies.js" */
/** @import { Panel } from "../../types.js" */

/** @type {Panel<StakingSolve>} */
export default {
  id: "staking.solve",
  under: "staking.simulate",
  fields: [...bet, bankroll, bets, ruinLoss, risk, ...priceTerms],
  render({ view, limited_by, kelly_fraction }, { t, values, open }) {
    noteAdvantage(view, values);
    const { curve, start } = view;
    const hasEdge = limited_by !== "no_edge";
    const share = format.percent(view.share);
    const kelly = format.percent(kelly_fraction);
    const simulate = () => open("staking.simulate", view.carry);
    const marks = [
      limited_by === "risk" && { x: view.share, label: t("advised") },
      hasEdge && { x: kelly_fraction, label: t("kelly") },
    ];
    const charts = ruinAndGrowth(t, {
      name: "staking-stake",
      x: { label: t("axis"), values: curve.stake, format: format.percent },
      curve,
      marks: marks.flatMap((mark) => mark || []),
      start,
      limit: view.risk,
    });
    return [
      headline(
        t.parts(hasEdge ? "answer" : "answer_nothing", {
          share: big(share),
          money: format.money(view.money),
        }),
      ),
      hasEdge &&
        remark(
          t(`limited_by.${limited_by}`, {
            kelly,
            risk: view.risk,
            loss: view.ruin_loss,
            bets: view.bets,
          }),
        ),
      commissionRemark(view, t),
      hasEdge &&
        figures([
          {
            label: t("multiple"),
            value: format.number(view.multiple),
            note: t("full_kelly", { kelly }),
          },
          { label: t("ruin"), value: format.chance(view.ruin) },
          { label: t("median"), value: amount(view.median), note: timesStart(view.times, t) },
        ]),
      hasEdge && actions(button(t("simulate_stake"), simulate)),
      charts.ruin,
      charts.growth,
    ];
  },
};
