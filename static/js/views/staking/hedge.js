import { big, headline, remark } from "../../answer/blocks.js";
import { pluck, table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import { odds, oddsFormat } from "./fields.js";

/** @import { StakingHedge } from "../../replies.js" */
/** @import { Panel, Translate, ViewData } from "../../types.js" */

/** @param {number} value */
const profit = (value) => format.signed(value);

/** @type {Panel<StakingHedge>} */
export default {
  id: "staking.hedge",
  under: "staking.fair_price",
  fields: [
    // An offer and a chance are for one bet, and must not judge the next.
    { name: "stake", kind: "number", example: "100", outdates: ["cash_out"] },
    {
      name: "odds",
      kind: "text",
      example: "11",
      texts: odds.texts,
      outdates: ["cash_out", "win_probability"],
    },
    { name: "free_bet", kind: "check" },
    // A price on the other outcome is no price to lay this one, nor at the same firm.
    {
      name: "side",
      kind: "choice",
      options: ["back", "lay"],
      example: "back",
      outdates: ["hedge_odds", "commission"],
    },
    {
      name: "hedge_odds",
      kind: "text",
      example: "1.91",
      wide: true,
      texts: ({ side }) => `hedge_${side}`,
    },
    { name: "commission", kind: "percent", wide: true },
    { name: "cash_out", kind: "number", fold: "offer" },
    { name: "win_probability", kind: "percent", fold: "offer" },
    { ...oddsFormat, fold: "format" },
  ],
  render(reply, { t, values }) {
    const { view, hedge_stakes: stakes } = reply;
    const parts = view.prices.map((/** @type {number} */ price, /** @type {number} */ i) =>
      t("part", { stake: format.money(stakes[i]), odds: format.fixed(price) }),
    );
    return [
      headline(
        t.parts(`answer.${values.side}`, {
          stake: big(format.money(reply.hedge_stake)),
          profit: profit(reply.profit),
        }),
      ),
      parts.length > 1 && remark(t("split", { parts: parts.join("; ") })),
      values.side === "lay" && remark(t("liability", { money: format.money(reply.at_risk) })),
      view.face_share !== null &&
        remark(t("converted", { share: format.percent(view.face_share) })),
      view.offer && offer(reply, t),
      options(view, t),
    ];
  },
};

/** @type {(reply: StakingHedge, t: Translate) => HTMLElement} */
function offer({ view, cash_out_gain: gain, fair_value: fair }, t) {
  const verdict = !gain ? "same" : gain > 0 ? "better" : "worse";
  return remark(
    t(`offer.${verdict}`, { offer: format.money(view.offer), gap: format.money(view.offer_gap) }),
    view.offer_share &&
      ` ${t("offer_share", { share: format.percent(view.offer_share), fair: format.money(fair) })}`,
  );
}

/** @type {(view: ViewData, t: Translate) => HTMLElement} */
function options({ options: rows }, t) {
  const keys = rows[0].mean === null ? ["won", "lost"] : ["won", "lost", "mean"];
  return table({
    title: t("table"),
    name: "staking-hedge",
    columns: [
      { label: t("option"), values: pluck(rows, "name").map((name) => t(`options.${name}`)) },
      ...keys.map((key) => ({ label: t(key), values: pluck(rows, key), format: profit })),
    ],
    rowClass: (row) => rows[row].name === "hedge" && "current",
  });
}
