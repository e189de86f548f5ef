/** The part of the Risk tab that shows what rake and withdrawals take. */
import { big, remark } from "../../answer/blocks.js";
import { pluck, table } from "../../answer/table.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import * as show from "./show.js";

/** @import { Child, Translate, View, ViewData } from "../../types.js" */

/** @type {(costs: ViewData, t: Translate) => Child[]} */
export function costsSentence({ share, rake_share, withdrawn_share }, t) {
  if (share === null) return [];
  const what = rake_share === null ? "withdrawals" : withdrawn_share === null ? "rake" : "both";
  return t.parts(`costs_take.${what}`, { share: big(format.percent(share), "neutral") });
}

/** @type {(answer: ViewData, view: View) => HTMLElement} */
export function costsSection({ costs, risk }, view) {
  const { t, values } = view;
  const { steps, rake } = costs;
  const [unit, risks] = [show.unitOf(view), pluck(steps, "risk_of_ruin")];
  const estimated = values.game === "cash" && values.rake_as === "share";
  return h(
    "div",
    { class: "section" },
    estimated && remark(t("rake_estimate", { rake: format.number(rake) })),
    table({
      title: t("step_table"),
      name: "bankroll-costs",
      columns: [
        { label: t("step"), values: pluck(steps, "name").map((name) => t(`steps.${name}`)) },
        {
          label: t(`rate.${values.game}`),
          values: pluck(steps, "win_rate"),
          format: show.rate(view),
        },
        show.sumColumn(show.neededIn(t, risk, unit), pluck(steps, "needed"), unit),
        ...(risks[0] === null
          ? []
          : [{ label: t("risk_short"), values: risks, format: show.risk }]),
      ],
      rowClass: (row) => row === steps.length - 1 && "current",
    }),
  );
}
