/** Call or fold: the verdict, the calling range, the seats and the outcomes. */
import { actions, big, figures, fold, headline, remark, section } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { copyButton } from "../../answer/export.js";
import { HANDS, rangeGrid } from "../../answer/range-grid.js";
import { foldedTable, pluck, table } from "../../answer/table.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import { equityStyle, fieldRemark, namesOf, withUnit } from "../tournament/wording.js";

/** @import { CallValues, IcmCall } from "../../replies.js" */
/** @import { Panel, Translate, View } from "../../types.js" */
/** @typedef {(value: format.Figure) => string} Style */

const OUTCOMES = /** @type {const} */ (["fold", "win", "lose", "call", "gain"]);

/** @type {Style} */
const percent = (value) => format.percent(value, 1);

/** @type {Panel<IcmCall>["render"]} */
export function renderCall(reply, view) {
  const { t, values } = view;
  const { chips, money } = reply;
  const { hero, all_in, pot, calling, unit } = reply.view;
  const names = namesOf(view);
  const style = equityStyle(money.win);
  const amount = (/** @type {format.Figure} */ value) => withUnit(style(value), unit);
  const [villain, third] = all_in.map((/** @type {number} */ player) => names[player]);
  const bets = reply.view.bets
    .map((/** @type {number[]} */ [player, bet]) => `${names[player]} ${format.quoted(bet)}`)
    .join("; ");
  const fills = { hero: names[hero], villain, third: third ?? "", chips: reply.to_call, pot };
  return [
    verdict(reply, t),
    reply.view.others_decide && remark(t("others_decide")),
    remark(
      t(third ? "situation_of_three" : "situation", fills),
      calling?.widths
        .map(
          (/** @type {number} */ width, /** @type {number} */ i) =>
            ` ${t("their_range", { name: names[all_in[i]], share: percent(width) })}`,
        )
        .join(""),
      bets && ` ${t("bets", { bets })}`,
      !calling && values.against === "range" && ` ${t("give_range")}`,
    ),
    fieldRemark(reply, view),
    figures([
      { label: t("required"), value: percent(money.required_equity) },
      { label: t("pot_odds"), value: percent(chips.required_equity) },
      { label: t("risk_premium"), value: format.signed(reply.risk_premium, percent) },
      money.gain !== null && {
        label: t("outcomes.gain"),
        value: format.signed(money.gain, amount),
      },
    ]),
    reply.hand_gains
      ? callingRange(reply, reply.hand_gains, view, style)
      : gainChart(reply, t, style),
    outcomes(reply, t, style),
    seats(reply, t, names),
  ];
}

/** @type {(reply: IcmCall, t: Translate) => HTMLElement} */
function verdict({ money, equity, view: { hand, calling, all_in, close } }, t) {
  const needed = percent(money.required_equity);
  if (money.required_equity === null && !calling?.share) {
    return headline(t.parts("never", { verdict: big(t("fold_word"), "bad") }));
  }
  if (!calling) {
    const fills = { needed: big(needed), equity: percent(equity) };
    return headline(t.parts(`answer.${money.best ?? "open"}`, fills));
  }
  if (hand === null)
    return headline(t.parts("answer.range", { share: big(percent(calling.share)) }));
  const fills = {
    verdict: close
      ? big(t("too_close"), "neutral")
      : big(t(`${money.best}_word`), money.best === "call" ? "good" : "bad"),
    hand: HANDS[hand],
    equity: percent(equity),
  };
  // Split pots and side pots can tip a call that its equity alone would not.
  const { required_equity: even, best } = money;
  const agrees = equity !== null && even !== null && equity > even === (best === "call");
  const key = agrees && all_in.length === 1 ? "hand" : "hand_alone";
  return headline(t.parts(`answer.${key}`, { ...fills, needed }));
}

/** @type {(reply: IcmCall, gains: number[], view: View, style: Style) => HTMLElement} */
function callingRange({ calling_range, view: { calling, hand, unit } }, gains, { t }, style) {
  const signed = (/** @type {number} */ gain) => format.signed(gain, style);
  const grid = rangeGrid({
    title: t("range_title"),
    weights: calling.weights,
    gains,
    marked: hand,
    formatGain: (gain) => t("gain_is", { amount: withUnit(signed(gain), unit) }),
  });
  const best = [...HANDS.keys()].sort((a, b) => gains[b] - gains[a]);
  const widths = { share: percent(calling.share), chips: percent(calling.share_in_chips) };
  return section(
    t("range_title"),
    remark(t("range_width", widths)),
    grid.element,
    calling.text && h("p", { class: "range-text" }, calling.text),
    calling.text && calling_range && actions(copyButton(t("copy_range"), () => calling_range)),
    fold(t("every_hand"), () =>
      table({
        title: t("every_hand"),
        untitled: true,
        name: "icm-call-hands",
        columns: [
          { label: t("hand"), values: best.map((i) => HANDS[i]) },
          {
            label: t("hand_equity"),
            values: best.map((i) => calling.equities[i]),
            format: percent,
          },
          { label: t("outcomes.gain"), values: best.map((i) => gains[i]), format: signed },
        ],
        rowClass: (row) => best[row] === hand && "current",
      }),
    ),
  );
}

/** @type {(reply: IcmCall, t: Translate, style: Style) => HTMLElement} */
function gainChart({ money, view: { curve } }, t, style) {
  const even = money.required_equity;
  return lineChart({
    title: t("chart_title"),
    name: "icm-call-gain",
    x: { label: t("fields.equity.label"), values: curve.equity, format: (v) => format.percent(v) },
    y: { label: t("chart_axis"), format: style, tick: format.compact },
    series: [
      { label: t("call_word"), values: curve.gain },
      { label: t("fold_word"), values: curve.gain.map(() => 0), style: "second" },
    ],
    marks: even === null ? [] : [{ x: even, y: 0, label: percent(even) }],
  });
}

/** @type {(reply: IcmCall, t: Translate, names: string[]) => HTMLElement} */
function seats({ view: { seats, hero, all_in } }, t, names) {
  const players = pluck(seats, "player");
  const role = (/** @type {number} */ player) =>
    player === hero ? t("is_hero") : all_in.includes(player) && t("is_all_in");
  const chips = (/** @type {number} */ value) => (value ? format.quoted(value) : format.NONE);
  return foldedTable({
    title: t("seats_title"),
    name: "icm-seats",
    columns: [
      {
        label: t("player_column"),
        values: players.map((player) => names[player]),
        class: "text",
        format: (name, row) => h("span", {}, name, h("small", {}, role(players[row]))),
      },
      { label: t("position"), values: pluck(seats, "position") },
      { label: t("chips"), values: pluck(seats, "stack"), format: chips },
      {
        label: t("big_blinds"),
        values: pluck(seats, "big_blinds"),
        format: (v) => format.fixed(v, 1),
      },
      { label: t("put_in"), values: pluck(seats, "put_in"), format: chips },
    ],
    rowClass: (row) => players[row] === hero && "current",
  });
}

/** @type {(reply: IcmCall, t: Translate, style: Style) => HTMLElement} */
function outcomes({ chips, money }, t, style) {
  const rows = OUTCOMES.filter((outcome) => money[outcome] !== null);
  /** @type {(label: string, side: CallValues, write: Style) => import("../../answer/table.js").Column} */
  const column = (label, side, write) => ({
    label,
    values: rows.map((outcome) => side[outcome]),
    format: (value, row) => (rows[row] === "gain" ? format.signed(value, write) : write(value)),
  });
  return table({
    title: t("table_title"),
    name: "icm-call",
    columns: [
      {
        label: t("outcome"),
        values: rows.map((it) => t(it === "gain" ? "against_fold" : `outcomes.${it}`)),
      },
      column(t("chips"), chips, format.number),
      column(t("money"), money, style),
    ],
    rowClass: (row) => rows[row] === "gain" && "current",
  });
}
