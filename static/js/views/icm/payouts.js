import { barChart } from "../../answer/bar-chart.js";
import { actions, big, headline, remark } from "../../answer/blocks.js";
import { table } from "../../answer/table.js";
import { button } from "../../dom.js";
import * as format from "../../text/format.js";

/** @import { IcmPayouts } from "../../replies.js" */
/** @import { Panel } from "../../types.js" */

const CHARTED = 9; // the final table

/** @type {Panel<IcmPayouts>} */
export default {
  id: "icm.payouts",
  fields: [
    { name: "entrants", kind: "whole", example: "45" },
    { name: "pool", sendAs: "prize_pool", kind: "number", example: "4500" },
    { name: "paid", kind: "whole" },
    { name: "min_cash", kind: "number" },
    { name: "step", kind: "number", wide: true, presets: { one: "1", five: "5", twenty: "20" } },
  ],
  render(reply, view) {
    const { t } = view;
    const { prizes, shares, decimals, entrants, pool, share_paid, carry } = reply.view;
    const amount = (/** @type {format.Figure} */ value) => format.fixed(value, decimals);
    const places = carry.payouts.map((/** @type {{places: string}} */ row) =>
      row.places.replace("-", "–"),
    );
    const paid = reply.payouts.length;
    const fills = { first: big(amount(prizes[0])), last: amount(prizes.at(-1)), count: paid };
    return [
      headline(t.parts(paid > 1 ? "answer" : "winner_takes_all", fills)),
      remark(t("field", { pool: amount(pool), entrants, share: format.percent(share_paid, 0) })),
      paid > 1 &&
        barChart({
          title: t("chart_title"),
          names: places.slice(0, CHARTED),
          axis: t("prize"),
          series: [{ label: t("prize"), values: prizes.slice(0, CHARTED) }],
          format: amount,
        }),
      table({
        title: t("table_title"),
        name: "icm-payouts",
        columns: [
          { label: t("place"), values: places },
          { label: t("prize"), values: prizes, format: amount },
          { label: t("share"), values: shares, format: (share) => format.percent(share, 2) },
        ],
      }),
      actions(
        button(t("use"), () => view.open("icm.equity", carry)),
        button(t("print"), () => print()),
      ),
    ];
  },
};
