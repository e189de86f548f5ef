import { actions, big, figures, headline, remark } from "../../answer/blocks.js";
import { button } from "../../dom.js";
import * as format from "../../text/format.js";
import { SESSIONS } from "../results/examples.js";
import { automatic, logFields, option } from "../results/fields.js";
import { sending } from "../results/kept.js";
import * as show from "../results/show.js";
import { carryGame } from "./carry.js";

/** @import { BankrollResults, CashRecord, TournamentRecord } from "../../replies.js" */
/** @import { Child, Panel, Translate, View } from "../../types.js" */

/** @type {import("../results/kept.js").Log} */
const LOG = { name: "session_log", kind: "poker", example: SESSIONS };

const ENTRIES = [
  {
    kind: "session",
    roles: ["date", "profit", "stakes?", "hands?", "hours?", "venue?"],
    fixed: { game: "cash" },
  },
  {
    kind: "tournament",
    roles: ["date", "buy_in", "prize?", "profit?", "re_entries?", "entrants?", "venue?"],
    fixed: { game: "tournament" },
  },
];

/** @type {Panel<BankrollResults>} */
export default {
  id: "bankroll.results",
  fields: logFields(LOG, ENTRIES, [
    automatic("game", "cash", "tournament"),
    automatic("per", "hands", "hour", "session"),
    option("big_blind", { kind: "signed", fold: "more" }),
    option("entrants", { kind: "whole", fold: "more" }),
  ]),
  ...sending(LOG),
  render(reply, view) {
    const { t } = view;
    const asking = show.whoseAdditions(view);
    if (asking) return asking;
    const carry = () => carryGame(view, reply.view.carry);
    const { cash: sessions, tournaments: events } = reply;
    const counted = sessions || reply.view.played !== reply.rows_used ? "sessions" : "tournaments";
    const per = sessions?.per;
    const labels = {
      count: t(counted),
      volume: per === "session" ? "" : t(`played.${per ?? "cost"}`),
      rate: sessions ? unitOf(sessions, reply, t) : "ROI",
    };
    return [
      ...(sessions ? cash(sessions, reply, t) : []),
      ...(events ? tournaments(events, reply, t) : []),
      actions(reply.view.carry && button(t("carry"), carry, "primary"), otherGame(reply, view)),
      reply.view.carry && whatIsCarried(reply, t),
      show.curve(reply, t, t(counted)),
      show.breakdown(reply, t, labels, per ? signedRate : show.signedPercent),
    ];
  },
};

/** @type {(cash: CashRecord, reply: BankrollResults, t: Translate) => string} */
const unitOf = (cash, { currency }, t) =>
  t(`units.${cash.per}.${cash.unit}`, { currency: currency ?? "" }).trim();

/** @type {(rate: number) => string} */
const signedRate = (rate) => format.signed(rate, format.number);

/** @type {(record: CashRecord, reply: BankrollResults, t: Translate) => Child[]} */
function cash(record, reply, t) {
  const { per, win_rate, std_dev } = record;
  const { played, needed, drawdown_bb } = reply.view;
  const unit = unitOf(record, reply, t);
  const volume = (/** @type {number} */ count) => t(`volume.${per}`, { count });
  const shown = volume(Number(played.toFixed(played < 100 ? 1 : 0)));
  const inBlinds = drawdown_bb && t("in_bb", { amount: format.number(drawdown_bb) });
  return [
    headline(t.parts("cash_answer", { rate: big(signedRate(win_rate)), unit, volume: shown })),
    show.verdict(reply, t, signedRate, needed && volume(show.roughly(needed))),
    figures([
      { label: t("std_dev"), value: format.number(std_dev), note: unit },
      { label: t("sessions"), value: format.whole(reply.rows_used) },
      ...show.moneyFigures(reply, t, inBlinds),
    ]),
  ];
}

/** @type {(record: TournamentRecord, reply: BankrollResults, t: Translate) => Child[]} */
function tournaments(record, reply, t) {
  const { roi, average_roi, std_dev, entries, sample, buy_in, in_the_money } = record;
  const [total, average] = [show.signedPercent(roi), show.signedPercent(average_roi)];
  const drawdown = t("in_buy_ins", { amount: format.number(reply.view.drawdown_buy_ins) });
  return [
    headline(t.parts("roi_answer", { roi: big(total), count: reply.view.played })),
    show.verdict(reply, t, show.signedPercent),
    average !== total &&
      remark(t(roi > average_roi ? "better_at_high" : "better_at_low", { total, average })),
    figures([
      in_the_money !== null && { label: t("in_the_money"), value: format.percent(in_the_money, 1) },
      { label: t("std_dev"), value: format.number(std_dev), note: t("buy_ins") },
      isMixed(record) && {
        label: t("mixed_std_dev"),
        value: format.number(record.mixed_std_dev),
        note: t("mixed_std_dev_note"),
      },
      {
        label: t("entries"),
        value: format.number(entries),
        note: show.evenSample(sample, entries, t),
      },
      {
        label: t("average_buy_in"),
        value: show.withCurrency(format.money(buy_in), reply),
        note: t("with_fee"),
      },
      ...show.moneyFigures(reply, t, drawdown),
    ]),
  ];
}

/** @param {TournamentRecord} record */
const isMixed = ({ std_dev, mixed_std_dev }) =>
  std_dev !== null && mixed_std_dev !== null && mixed_std_dev > 1.01 * std_dev;

/** The calculator has one stake, and a log may have many. @type {(reply: BankrollResults, t: Translate) => Child} */
function whatIsCarried({ cash, tournaments, view }, t) {
  const mixed =
    tournaments &&
    isMixed(tournaments) &&
    t("carries_mix", { std_dev: format.number(tournaments.std_dev) });
  const stake =
    cash &&
    view.breakdowns.big_blind &&
    t("carries_stake", { big_blind: format.money(cash.big_blind) });
  const said = mixed || stake;
  return said && remark(said);
}

/** For a file that holds both games. @type {(reply: BankrollResults, view: View) => Child} */
function otherGame({ cash, view }, { t, set }) {
  const [game, count] = [cash ? "tournament" : "cash", view.other_game];
  return count > 0 && button(t(`show.${game}`, { count }), () => set({ log_game: game }));
}
