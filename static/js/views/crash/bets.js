/** The answer about a player's own bets. */
import { big, figures, headline, remark } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import * as format from "../../text/format.js";
import { translator } from "../../text/i18n.js";
import { askForCashOut } from "./asking.js";
import { whatNext } from "./next.js";

/** @import { CrashCheck } from "../../replies.js" */
/** @import { Child, View, ViewData } from "../../types.js" */

const t = translator("crash.bets");

/** @param {number} value */
const result = (value) => format.signed(value, format.money);

/** @type {(reply: CrashCheck, view: View) => Child[]} */
export function betsAnswer({ view: bets, scheme }, view) {
  const { profit, chance_as_bad: chance, assumed } = bets;
  const site = bets.site || (scheme ? t("scheme.custom") : "");
  const fills = {
    count: bets.bets,
    amount: format.money(Math.abs(profit)),
    chance: big(format.roundChance(chance), bets.rare ? "warning" : "neutral"),
  };
  const meaning = profit >= 0 ? "ahead" : bets.rare ? "rare" : "ordinary";
  return [
    headline(t.parts(profit < 0 ? "lost" : "won", fills)),
    remark(t(`meaning.${meaning}`), " ", assumed && assumption(assumed)),
    figures([
      { label: t("staked"), value: format.money(bets.staked) },
      {
        label: t("result"),
        value: result(profit),
        note: t("wins", { won: bets.won, count: bets.bets }),
      },
      {
        label: t("expected"),
        value: result(bets.expected),
        note: t(site ? "edge_of_site" : "edge", { edge: format.percent(bets.edge), site }),
      },
    ]),
    chart(bets.curve),
    assumed && assumed.from !== "said" && askForCashOut(view),
    whatNext("rounds", true),
  ];
}

/** @param {ViewData} assumed */
function assumption({ count, low, high, from }) {
  const key = from === "wins" && low < high ? "range" : from;
  return t(`assumed.${key}`, { count, low: format.multiplier(low), high: format.multiplier(high) });
}

/** @param {ViewData} curve */
function chart(curve) {
  return lineChart({
    title: t("chart"),
    name: "crash-bets",
    x: { label: t("bets"), values: curve.bets, format: format.whole, tick: format.countTick },
    y: { label: t("result"), format: result, tick: format.compact },
    series: [
      { label: t("yours"), values: curve.result },
      { label: t("expected"), values: curve.expected, style: "second" },
    ],
  });
}
