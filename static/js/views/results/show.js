/** The parts of an answer that every kind of log has. */
import { notice, remark, section } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { table } from "../../answer/table.js";
import { button, fill, h } from "../../dom.js";
import * as format from "../../text/format.js";
import { additionsIn } from "./kept.js";

/** @import { BankrollResults, StakingResults } from "../../replies.js" */
/** @import { Child, Translate, View, ViewData } from "../../types.js" */

/** @type {(value: format.Figure) => string} */
export const signedPercent = (value) => format.signed(value, (share) => format.percent(share, 1));

/** A volume that is needed, up to two digits: rounded down, it could be less than was played. @param {number} value */
export function roughly(value) {
  const step = 10 ** Math.max(String(Math.floor(value)).length - 2, 0);
  return Math.ceil(value / step) * step;
}

/** @type {(text: string, reply: BankrollResults | StakingResults) => string} */
export const withCurrency = (text, { currency }) => (currency ? `${text} ${currency}` : text);

/** Another log may have been pasted over the one that results were added to. @type {(view: View) => Child[] | null} */
export function whoseAdditions({ t, values, set }) {
  const added = additionsIn(values);
  if (!values.log_read?.unsure || !added.length) return null;
  const sure = { log_read: { ...values.log_read, unsure: false } };
  const choices = [
    button(t("results.changed.keep"), () => set(sure)),
    button(t("results.changed.remove"), () => set({ ...sure, log_added: {} })),
  ];
  const question = t("results.changed.question", { count: added.length });
  return [notice("info", question), h("div", { class: "choices" }, choices)];
}

/**
 * Whether the sample can tell a winner from a loser.
 * @param {BankrollResults | StakingResults} reply
 * @param {Translate} t
 * @param {(edge: number) => string} write
 * @param {string | false} [needed] The volume that it would take.
 */
export function verdict({ interval, verdict }, t, write, needed) {
  if (!interval) return notice("info", t("results.no_interval"));
  if (verdict === "unclear" && interval.low > 0) return notice("warning", t("results.no_losses"));
  const range = { low: write(interval.low), high: write(interval.high) };
  const tone = verdict === "winning" ? "good" : verdict === "losing" ? "bad" : "info";
  const wait = verdict === "unclear" && needed && ` ${t("results.needed", { volume: needed })}`;
  return notice(tone, t(`results.${verdict}`, range), wait);
}

/** @type {(reply: BankrollResults | StakingResults, t: Translate, drawdownNote?: string | false) => {label: string, value: string, note?: string | false}[]} */
export function moneyFigures(reply, t, drawdownNote) {
  return [
    { label: t("results.profit"), value: withCurrency(format.signed(reply.profit), reply) },
    {
      label: t("results.drawdown"),
      value: withCurrency(format.money(reply.max_drawdown), reply),
      note: drawdownNote,
    },
  ];
}

/** Said only where uneven stakes cost a twentieth of the sample. @type {(sample: number, count: number, t: Translate) => string | false} */
export function evenSample(sample, count, t) {
  return sample < 0.95 * count && t("results.even_sample", { count: sample });
}

/** @type {(reply: BankrollResults | StakingResults, t: Translate, counted: string) => HTMLElement} */
export function curve(reply, t, counted) {
  const { played, times, profit, peak, trough } = reply.view.curve;
  const label = [t("results.running"), reply.currency].filter(Boolean).join(", ");
  /** @type {(at: number, label: string) => {x: number, y: number, label: string}} */
  const mark = (at, label) => {
    const point = played.indexOf(at);
    return { x: (times ?? played)[point], y: profit[point], label };
  };
  return lineChart({
    title: t("results.curve"),
    name: "results-curve",
    x: times
      ? { label: t("results.roles.date"), values: times, dates: true }
      : { label: counted, values: played, format: format.whole, tick: format.countTick },
    y: { label, format: format.money, tick: format.compact },
    series: [{ label, values: profit }],
    marks: trough ? [mark(peak, t("results.drawdown")), mark(trough, "")] : [],
  });
}

/**
 * The results by month, stake, game or site: whichever the log tells apart.
 * @param {BankrollResults | StakingResults} reply
 * @param {Translate} t
 * @param {{count: string, volume: string, rate: string}} labels
 * @param {(rate: number) => string} write
 */
export function breakdown({ view }, t, labels, write) {
  const kinds = Object.keys(view.breakdowns);
  if (!kinds.length) return null;
  const rate = (/** @type {number | null} */ it) => (it === null ? format.NONE : write(it));
  const shown = h("div");
  const buttons = kinds.map((kind) => button(t(`by.${kind}`), () => draw(kind)));

  /** @param {string} kind */
  function draw(kind) {
    /** @type {(key: string) => any[]} */
    const column = (key) =>
      view.breakdowns[kind].map((/** @type {ViewData} */ group) => group[key]);
    const names = column("key").map((key) => groupName(kind, key, view, t));
    for (const [i, each] of buttons.entries()) each.ariaPressed = String(kinds[i] === kind);
    const columns = [
      { label: t(`by.${kind}`), values: names },
      { label: labels.count, values: column("count"), format: format.whole },
      labels.volume && { label: labels.volume, values: column("volume"), format: format.number },
      { label: t("results.roles.profit"), values: column("profit"), format: signedMoney },
      { label: labels.rate, values: column("rate"), format: rate },
    ].filter((each) => each !== "");
    fill(shown, table({ title: t(`by.${kind}`), name: "results-groups", untitled: true, columns }));
  }

  draw(kinds[0]);
  const choices = h("div", { class: "actions log-groups" }, buttons);
  return section(t("results.breakdown"), choices, shown, remark(t("results.breakdown_note")));
}

/** @type {(sum: number) => string} */
export const signedMoney = (sum) => format.signed(sum);

/** @type {(kind: string, key: any, view: ViewData, t: Translate) => string} */
function groupName(kind, key, view, t) {
  if (!key) return t(key === null ? "results.others" : "results.unstated");
  if (kind === "month") return format.date(key, "month");
  if (kind !== "odds") return typeof key === "number" ? format.exact(key) : key;
  const next = view.odds_bands[view.odds_bands.indexOf(key) + 1];
  return next ? `${format.fixed(key)}–${format.fixed(next)}` : `≥ ${format.fixed(key)}`;
}
