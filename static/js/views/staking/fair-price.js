import { actions, big, figures, headline, remark } from "../../answer/blocks.js";
import { table } from "../../answer/table.js";
import { button } from "../../dom.js";
import { isExample } from "../../store/records.js";
import * as format from "../../text/format.js";
import { bankroll, kellyMultiple, method, odds, priceTerms } from "./fields.js";
import { commissionRemark, edge } from "./parts.js";

/** @import { Panel, PlacedField, Reply, Translate, View } from "../../types.js" */

/** @param {number} value */
const chance = (value) => format.percent(value, 2);

/** @param {number} value */
const price = (value) => format.fixed(value, 3);

/** @type {PlacedField} */
const line = {
  name: "line",
  record: "staking.fair_price",
  kind: "text",
  example: "1.85 2.05",
  wide: true,
};

/** @type {Panel} */
export default {
  id: "staking.fair_price",
  fields: [
    line,
    { name: "outcome", kind: "whole", example: "1", needed: true },
    // The Risk tab shares these odds, and must not pair them with another bet's chance.
    { ...odds, outdates: ["edge", "win_probability", "bets_logged"] },
    method,
    kellyMultiple,
    { ...bankroll, wide: true },
    ...priceTerms,
  ],
  render(reply, page) {
    const { t } = page;
    const { view } = reply;
    const [low, high] = [view.edges.low, view.edges.high].map(edge);
    const doubtful = reply.warnings.some((/** @type {Reply} */ it) => it.field === "outcome");
    const tone = doubtful ? "warning" : reply.edge > 0 ? undefined : "neutral";
    return [
      headline(
        t.parts("answer", {
          edge: big(edge(reply.edge), tone),
          chance: chance(reply.win_probability),
        }),
      ),
      doubtful && remark(t("check_outcome")),
      commissionRemark(view, t),
      low !== high && remark(t(view.disagree ? "methods_disagree" : "methods", { low, high })),
      figures([
        {
          label: t("fair_odds"),
          value: price(view.fair_odds),
          note: view.commission
            ? t("break_even", { odds: price(view.break_even_odds) })
            : t("fair_odds_note"),
        },
        { label: t("margin"), value: format.percent(reply.margin) },
        {
          label: t("stake"),
          value: format.money(reply.stake),
          note: t("stake_note", {
            share: format.percent(view.share),
            kelly: format.percent(reply.kelly_fraction),
          }),
        },
      ]),
      // Carried on, the example's chance would pass for the user's own.
      reply.edge > 0 && !isExample(line) && onward(view, page),
      everyMethod(view, t),
    ];
  },
};

/** @type {(view: Reply, page: View) => HTMLElement} */
function onward({ carry }, { t, open }) {
  const simulate = () => open("staking.simulate", { ...carry, sizing: "kelly", true_edge: "" });
  return actions(
    button(t("find_stake"), () => open("staking.solve", carry), "primary"),
    button(t("simulate_stake"), simulate),
  );
}

/** @type {(view: Reply, t: Translate) => HTMLElement} */
function everyMethod({ line, implied, models, outcome }, t) {
  return table({
    title: t("table"),
    name: "staking-fair-price",
    columns: [
      { label: t("outcome"), values: Array.from(line, (_, row) => row + 1) },
      { label: t("price"), values: line, format: price },
      { label: t("implied"), values: implied, format: chance },
      ...Object.entries(models).map(([name, values]) => ({
        label: t(`fields.method.options.${name}`),
        values,
        format: chance,
      })),
    ],
    rowClass: (row) => row + 1 === outcome && "current",
  });
}
