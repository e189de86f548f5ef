import { big, figures, headline, remark } from "../../answer/blocks.js";
import { foldedTable, table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import { costsSection, costsSentence } from "./costs.js";
import { bankroll, costs, game, more, ofGame, onlyFor, risk, saves, winRate } from "./fields.js";
import { sampleSection, sampleSentence } from "./sample.js";
import * as show from "./show.js";
import { gameFromVersion1, upgradeGame } from "./upgrade.js";

/** @import { BankrollRisk } from "../../replies.js" */
/** @import { Child, Panel, Translate, View, ViewData } from "../../types.js" */

const played = ofGame(
  ...onlyFor("cash", { name: "hands_played", kind: "whole" }),
  ...onlyFor("tournament", { name: "tournaments_played", kind: "whole" }),
  ...onlyFor("hourly", { name: "hours_played", kind: "number" }),
).map((field) => ({ ...field, wide: true }));

/** @type {Panel<BankrollRisk>} */
export default {
  id: "bankroll.risk",
  fields: [
    game,
    ...winRate(["bankroll"]),
    bankroll(),
    ...played,
    risk,
    ...costs,
    ...more(["bankroll"]),
  ],
  saves,
  fromVersion1: gameFromVersion1,
  upgrade: upgradeGame,
  render(reply, view) {
    const { t, values } = view;
    const { needed, bankroll, risk, sample, curve } = reply.view;
    const unit = show.unitOf(view);
    // A fee inside the buy-in is no request to see what it costs.
    const asked =
      values.game !== "tournament" || values.sold || values.rakeback || values.withdrawal;
    const costs = asked && reply.view.costs;
    const uncertain = sample?.longer[0];
    return [
      headline([
        ...lead(reply, unit, t),
        sample && show.aside(sampleSentence(sample, t)),
        costs && show.aside(costsSentence(costs, t)),
      ]),
      !needed && remark(t(costs?.steps[0].needed ? "nothing_left" : "no_edge_remark")),
      figures([
        needed && show.sumFigure(t, show.neededFor(t, risk), needed, unit),
        sample &&
          bankroll && { label: t("uncertain_risk"), value: show.risk(uncertain.risk_of_ruin) },
        sample && show.sumFigure(t, t("uncertain_needed"), uncertain.needed, unit),
      ]),
      ...show.tournamentRemarks(view),
      curve && riskCurve(reply, unit, t),
      costs && costsSection(reply.view, view),
      sample && sampleSection(reply.view, view),
      (costs || sample ? foldedTable : table)(reference(reply.view.reference, view)),
    ];
  },
};

/** @type {(reply: BankrollRisk, unit: show.Unit, t: Translate) => Child[]} */
function lead({ risk_of_ruin, view: { needed, bankroll, risk, sample } }, unit, t) {
  if (!needed) return t.parts("no_edge", { risk: big(format.chance(1), "bad") });
  const exact = sample ? "if_exact" : "plain";
  if (bankroll) return t.parts(`answer.${exact}`, { risk: big(show.risk(risk_of_ruin)) });
  const fills = { risk: format.quoted(risk, "percent"), sum: big(show.sum(t, needed, unit)) };
  return t.parts(`answer_needed.${exact}`, fills);
}

/** @type {(reply: BankrollRisk, unit: show.Unit, t: Translate) => HTMLElement} */
function riskCurve({ risk_of_ruin, view: { curve, bankroll, needed, risk } }, unit, t) {
  const uncertain = { label: t("uncertain"), values: curve.uncertain, style: "second" };
  return show.riskChart(t, {
    name: "bankroll-risk",
    unit,
    bankrolls: curve.bankroll[unit],
    series: [{ label: t("if_exact"), values: curve.risk }, curve.uncertain && uncertain].filter(
      Boolean,
    ),
    marks: [
      { x: needed[unit], y: risk, label: format.quoted(risk, "percent") },
      bankroll && { x: bankroll[unit], y: risk_of_ruin, label: t("yours") },
    ].filter(Boolean),
  });
}

/** @type {(reference: ViewData, view: View) => Parameters<typeof table>[0]} */
function reference({ win_rates, own, risks, needed }, view) {
  const { t, values } = view;
  const unit = values.game === "hourly" ? "money" : "buy_ins";
  return {
    title: t(`reference.${unit}`),
    name: "bankroll-reference",
    columns: [
      {
        label: t(`rate.${values.game}`),
        values: win_rates,
        format: show.rate(view),
        class: "text",
      },
      ...risks.map((/** @type {number} */ accepted, /** @type {number} */ i) =>
        show.sumColumn(t("at_risk", { risk: format.quoted(accepted, "percent") }), needed[i], unit),
      ),
    ],
    rowClass: (row) => row === own && "current",
  };
}
