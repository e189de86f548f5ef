import { big, fold, headline, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import { customFields, oddsFields, withDistribution } from "./odds-fields.js";
import { SAVED_SITES } from "./scheme-fields.js";

/** @import { CrashSystems, SystemOutcome } from "../../replies.js" */
/** @import { Panel, Translate } from "../../types.js" */

const STYLES = /** @type {const} */ ({ flat: "main", martingale: "second", waiting: "third" });

/** @param {number} value */
const result = (value) => format.signed(value, format.roundMoney);

/** @type {Panel<CrashSystems>} */
export default {
  id: "crash.systems",
  under: "crash.odds",
  fields: [
    ...oddsFields,
    { name: "bankroll", kind: "number", example: "1000" },
    { name: "table_limit", kind: "number", example: "500" },
    { name: "session_rounds", kind: "whole", example: "200", sendAs: "rounds" },
    { name: "streak", kind: "whole", example: "3", setting: true, fold: "more", needed: true },
    { name: "rounds_per_hour", kind: "number", fold: "more" },
    ...customFields,
  ],
  saves: SAVED_SITES,
  request: withDistribution,
  render(reply, { t, values }) {
    const { view, systems } = reply;
    const fills = {
      flat: big(format.roundMoney(systems.flat.expected_loss)),
      martingale: big(format.roundMoney(systems.martingale.expected_loss)),
      edge: format.percent(reply.edge),
      rtp: format.percent(view.rtp),
      target: format.multiplier(view.target),
      rounds: view.rounds,
      broke: chance(systems.martingale.broke),
    };
    return [
      headline(t.parts(reply.edge ? "answer" : "answer_no_edge", fills)),
      remark(t("goes_broke", fills)),
      spread(reply, t),
      comparison(reply, t),
      fold(t("more"), [
        remark(t("explained", { streak: view.streak })),
        remark(
          t("simulated", {
            sessions: view.sessions,
            rounds: view.rounds,
            time: format.duration(view.seconds),
            pace: format.whole(view.rounds_per_hour),
          }),
          !values.rounds_per_hour && ` ${t("timing", view.pace)}`,
        ),
      ]),
    ];
  },
};

/** A simulation shows nothing to be impossible or certain, nor any finer than this. @param {number} share */
function chance(share) {
  if (share < 0.001) return `<${format.percent(0.001)}`;
  return share > 0.999 ? `>${format.percent(0.999)}` : format.percent(share, 1);
}

/** @type {(reply: CrashSystems, t: Translate) => Node} */
function spread({ view }, t) {
  return lineChart({
    title: t("spread.title"),
    name: "crash-systems-spread",
    x: { label: t("spread.x"), values: view.shares, format: format.percent, min: 0, max: 1 },
    y: { label: t("spread.y"), format: result, tick: format.compact },
    series: Object.entries(STYLES).map(([name, style]) => ({
      label: t(`names.${name}`),
      values: view.results[name],
      style,
    })),
  });
}

/** @type {(reply: CrashSystems, t: Translate) => Node} */
function comparison({ systems }, t) {
  /** @type {Record<keyof SystemOutcome, (value: number) => string>} */
  const rows = {
    ahead: chance,
    broke: chance,
    p05: result,
    median: result,
    p95: result,
    staked: format.roundMoney,
    expected_loss: format.roundMoney,
    cost_per_hour: format.roundMoney,
  };
  const keys = /** @type {(keyof SystemOutcome)[]} */ (Object.keys(rows));
  return table({
    title: t("comparison"),
    name: "crash-systems",
    stacked: true,
    columns: [
      { label: t("figure"), values: keys.map((key) => t(`rows.${key}`)) },
      ...Object.entries(systems).map(([name, system]) => ({
        label: t(`names.${name}`),
        values: keys.map((key) => system[key]),
        format: (/** @type {number} */ value, /** @type {number} */ row) => rows[keys[row]](value),
      })),
    ],
    rowClass: (row) => keys[row] === "expected_loss" && "current",
  });
}
