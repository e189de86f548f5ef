import { actions, big, figures, fold, headline, remark } from "../../answer/blocks.js";
import { table } from "../../answer/table.js";
import { button } from "../../dom.js";
import { isExample } from "../../store/records.js";
import * as format from "../../text/format.js";
import { bankroll, kellyMultiple, method, odds, priceTerms } from "./fields.js";
import { commissionRemark, edge } from "./parts.js";

/** @import { StakingFairPrice } from "../../replies.js" */
/** @import { Panel, PlacedField, Translate, Values, View, ViewData } from "../../types.js" */

/** @param {number} value */
const chance = (value) => format.percent(value, 2);

/** @param {number} value */
const price = (value) => format.fixed(value, 3);

/** @param {Values} values */
const canPush = ({ bet_type }) => ["refund", "half_lost", "half_won"].includes(bet_type);

/** @param {Values} values */
const isParlay = ({ bet_type }) => bet_type === "parlay";

/** @type {PlacedField} */
const line = {
  name: "line",
  record: "staking.fair_price",
  kind: "text",
  example: "1.85 2.05",
  wide: true,
  needed: true,
  alsoFor: ["legs"],
  outdates: ["push_probability", "boost"],
  describedBy: ["outcome"],
  texts: (values) => (isParlay(values) ? "line_parlay" : canPush(values) ? "line_push" : "line"),
};

/** @type {Panel<StakingFairPrice>} */
export default {
  id: "staking.fair_price",
  fields: [
    {
      name: "bet_type",
      kind: "select",
      options: ["single", "refund", "half_lost", "half_won", "parlay"],
      example: "single",
      sendAs: false,
      alsoFor: ["push_is"],
    },
    line,
    { name: "push_probability", kind: "percent", wide: true, when: canPush },
    { name: "outcome", kind: "whole", example: "1", needed: true, when: (it) => !isParlay(it) },
    // The Risk tab shares these odds, and must not pair them with another bet's chance.
    { ...odds, outdates: ["edge", "win_probability", "bets_logged"] },
    { name: "boost", kind: "percent", wide: true },
    method,
    kellyMultiple,
    { ...bankroll, wide: true },
    ...priceTerms,
  ],
  request: ({ line: sharp, ...request }, values) => ({
    ...request,
    [isParlay(values) ? "legs" : "line"]: sharp,
    ...(canPush(values) && { push_is: values.bet_type }),
  }),
  render(reply, page) {
    const { t } = page;
    const { view } = reply;
    const { priced } = view;
    const range = priced && { low: edge(priced.edges.low), high: edge(priced.edges.high) };
    return [
      headline(
        t.parts(priced ? "answer" : "answer_unpriced", {
          edge: big(
            edge(reply.edge),
            reply.edge !== null && reply.edge > 0 ? undefined : "neutral",
          ),
          odds: big(price(reply.fair_odds)),
          chance: chance(reply.win_probability),
        }),
      ),
      view.push_is &&
        remark(
          t("push", {
            chance: chance(reply.push_probability),
            result: t(`push_is.${view.push_is}`),
          }),
        ),
      priced?.boost && remark(t("boosted", { ...priced.boost, odds: price(priced.boost.odds) })),
      priced && commissionRemark(priced, t),
      priced?.disagree && remark(t("methods_disagree", range)),
      keyFigures(reply, t),
      // Carried on, the example's chance would pass for the user's own.
      view.carry && !isExample(line) && onward(view, page),
      fold(t("table"), [
        priced && !priced.disagree && range.low !== range.high && remark(t("methods", range)),
        everyMethod(view, t),
      ]),
    ];
  },
};

/** @type {(reply: StakingFairPrice, t: Translate) => HTMLElement} */
function keyFigures({ view, fair_odds, margin, stake, kelly_fraction }, t) {
  return figures([
    {
      label: t("fair_odds"),
      value: price(fair_odds),
      note: view.break_even_odds
        ? t("break_even", { odds: price(view.break_even_odds) })
        : t("fair_odds_note"),
    },
    { label: t("margin"), value: format.percent(margin) },
    view.priced && {
      label: t("stake"),
      value: format.money(stake),
      note: t("stake_note", {
        share: format.percent(view.priced.share),
        kelly: format.percent(kelly_fraction),
      }),
    },
  ]);
}

/** @type {(view: ViewData, page: View) => HTMLElement} */
function onward({ carry }, { t, open }) {
  return actions(
    button(t("find_stake"), () => open("staking.solve", carry.solve), "primary"),
    button(t("simulate_stake"), () => open("staking.simulate", carry.simulate)),
  );
}

/** @type {(view: ViewData, t: Translate) => HTMLElement} */
function everyMethod({ line, implied, models, outcome }, t) {
  return table({
    title: t("table"),
    untitled: true,
    name: "staking-fair-price",
    columns: [
      { label: t(outcome ? "outcome" : "leg"), values: Array.from(line, (_, row) => row + 1) },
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
