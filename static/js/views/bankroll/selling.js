/** The part of the Tournaments tab about selling action. */
import { figures, fold, remark } from "../../answer/blocks.js";
import { pluck, table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import * as show from "./show.js";

/** @import { BankrollTournament } from "../../replies.js" */
/** @import { Translate, ViewData } from "../../types.js" */

/** @param {format.Figure} value */
const roi = (value) => format.signed(value, format.percent);

/** @type {(reply: BankrollTournament, t: Translate) => HTMLElement} */
export function sellingSection({ least_sold, break_even_markup, own_roi, view }, t) {
  const { bankroll, sold, markup, buyer_roi, sales } = view;
  const least = least_sold === null ? t("no_share_enough") : format.percent(view.least_sold);
  const element = fold(t("folds.selling"), [
    figures([
      bankroll?.money && {
        label: t("least_sold", { risk: format.quoted(view.risk, "percent") }),
        value: least_sold === 0 ? t("nothing") : least,
        note: t("at_markup", { markup: format.quoted(markup) }),
      },
      {
        label: t("break_even_markup"),
        value: format.number(break_even_markup),
        note: t("buyer_roi", { roi: roi(buyer_roi), markup: format.quoted(markup) }),
      },
      sold && { label: t("own_roi"), value: own_roi === null ? t("freeroll") : roi(own_roi) },
    ]),
    sold > 0 && buyer_roi < 0 && remark(t("buyer_loses")),
    sales.length > 0 && byShare(view, t),
  ]);
  element.open = sales.length > 0;
  return element;
}

/** @type {(answer: ViewData, t: Translate) => HTMLElement} */
function byShare({ sales, risk, bankroll }, t) {
  /** @type {(key: string, label: string, write: (value: number, row: number) => string) => import("../../answer/table.js").Column} */
  const column = (key, label, write) => ({ label, values: pluck(sales, key), format: write });
  const ruin = column("risk_of_ruin", t("risk_short"), (value, row) =>
    show.ruin(value, sales[row].can_be_ruined),
  );
  return table({
    title: t("by_share"),
    name: "bankroll-selling",
    columns: [
      column("sold", t("columns.sold"), (share) => format.quoted(share, "percent")),
      column("roi", t("fields.roi.label"), roi),
      column("mean_profit", t("columns.profit"), show.profit),
      column("std_dev", t("columns.swing"), format.roundMoney),
      column("needed", show.neededIn(t, risk, "money"), format.roundMoney),
      ...(bankroll ? [ruin] : []),
    ],
    rowClass: (row) => sales[row].own && "current",
  });
}
