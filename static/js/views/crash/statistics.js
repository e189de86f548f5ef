/** Whether a run of multipliers is plausible, as views/crash/statistics.py gives it. */
import { big, figures, fold, headline, notice, remark, section } from "../../answer/blocks.js";
import { lineChart } from "../../answer/chart.js";
import { pluck, table } from "../../answer/table.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import { translator } from "../../text/i18n.js";
import { targetAxis } from "./odds-fields.js";

/** @import { Child, ViewData } from "../../types.js" */

const t = translator("crash.statistics");

/** As a panel's whole answer. @type {(block: ViewData) => Child[]} */
export function statisticsAnswer(block) {
  const emphasis = big(verdict(block), block.flagged ? "warning" : "neutral");
  const lead = block.picked
    ? streakSentence(block.streak, big)
    : t.parts("answer", { verdict: emphasis, rounds: block.rounds });
  return [headline(lead), ...body(block)];
}

/**
 * Whether a losing streak is normal, in one sentence.
 * @param {ViewData} streak
 * @param {(text: string) => Node | string} stress
 */
export function streakSentence({ length, among, chance, normal }, stress, target = 2) {
  const fills = {
    length,
    among,
    target: format.multiplier(target),
    chance: stress(format.roundChance(chance)),
  };
  return t.parts(normal ? "streak.normal" : "streak.rare", fills);
}

/** Under another answer, and open only if something is unusual. @type {(block: ViewData, note?: Child) => Node} */
export function statisticsFold(block, note) {
  const content = () => {
    const lead = t.parts("answer", {
      verdict: h("strong", {}, verdict(block)),
      rounds: block.rounds,
    });
    const streak = block.picked && remark(streakSentence(block.streak, String));
    return h("div", { class: "answer" }, note, h("p", {}, lead), streak, body(block));
  };
  return block.flagged ? section(t("title"), content()) : fold(t("title"), content);
}

/** @param {ViewData} block */
function verdict({ flagged, borderline }) {
  if (flagged) return t("unusual");
  return t(borderline ? "inconclusive" : "ordinary");
}

/**
 * A high p-value is only a loose bound, and one too small for a double is still not zero.
 * @param {number} value
 */
function rarity(value) {
  return value > 0.5 ? `>${format.percent(0.5)}` : format.chance(Math.max(value, Number.MIN_VALUE));
}

/** @type {(block: ViewData) => Child[]} */
function body(block) {
  return [
    block.borderline && notice("info", t("borderline", { chance: rarity(block.p_value) })),
    block.picked && remark(t("streak.picked", { rounds: block.rounds })),
    block.flagged ? findings(block) : !block.picked && remark(t("no_proof")),
    curve(block),
    checks(block),
    fold(t("details"), [
      !block.picked && block.streak.length > 1 && remark(streakSentence(block.streak, String)),
      summary(block),
      remark(missed(block), " ", t("false_alarm", { rate: block.false_alarm })),
    ]),
  ];
}

/** What the sample was too small to show. @param {ViewData} block */
function missed({ edge, edge_at_double: double, power }) {
  const fills = (/** @type {ViewData} */ { caught, expected }) => ({
    caught: format.percent(caught),
    expected: format.percent(expected),
    power,
  });
  const sentences = [
    edge.caught === null ? t("missed.any") : t("missed.edge", fills(edge)),
    double.caught === null ? t("missed.any_hidden") : t("missed.hidden", fills(double)),
  ];
  return sentences.join(" ");
}

/** @param {ViewData} block */
function findings({ checks, p_value, above_cap: count, cap }) {
  const found = Object.entries(checks).filter(([, check]) => check.flagged);
  const items = found.map(([name, check]) => {
    const write = writer(name);
    const [observed, expected] = [write(check.observed), write(check.expected)];
    const fills = { observed, expected, target: format.multiplier(check.target) };
    return h("li", {}, t(`checks.${name}.finding`, fills));
  });
  return notice(
    "warning",
    h("p", {}, t("how_rare", { chance: rarity(p_value) })),
    h("ul", {}, count > 0 && h("li", {}, t("above_cap", { count, cap })), items),
    h("p", {}, t("other_causes")),
  );
}

/** @type {(name: string) => (value: number) => string} */
const writer = (name) => (name === "fit" ? format.percent : format.number);

/** @param {ViewData} block */
function summary({ rounds, instant_share, edge, edge_at_double, coverage, checks: { streak } }) {
  const rounded = (/** @type {number} */ edge) => format.percent(edge, rounds < 10_000 ? 1 : 2);
  /** @type {(label: string, edge: ViewData) => {label: string, value: string, note: string}} */
  const edgeFigure = (label, { estimate, low, high, expected, rtp }) => ({
    label: t(label),
    value: rounded(estimate),
    note: t("interval", {
      coverage,
      low: rounded(low),
      high: rounded(high),
      expected: format.percent(expected),
      rtp: format.percent(rtp),
    }),
  });
  return figures([
    {
      label: t("checks.instant_crashes.name"),
      value: format.percent(instant_share.observed),
      note: t("expected", { value: format.percent(instant_share.expected) }),
    },
    edgeFigure("edge", edge),
    edgeFigure("edge_at_double", edge_at_double),
    {
      label: t("checks.streak.name"),
      value: format.whole(streak.observed),
      note: t("usual", { value: format.whole(streak.expected) }),
    },
  ]);
}

/** @param {ViewData} block */
function curve(block) {
  // A long history needs a logarithmic axis to show its rare targets, and that has no zero.
  const common = block.reached.filter((/** @type {ViewData} */ { least }) => least > 0);
  const log = common.length >= 10;
  const reached = log ? common : block.reached;
  const shares = pluck(reached, "share");
  /** @param {string} key */
  const series = (key) => ({ label: t(`curve.${key}`), values: pluck(shares, key) });
  return lineChart({
    title: t("curve.title"),
    name: "crash-survival",
    x: targetAxis(t("curve.x"), pluck(reached, "target")),
    y: { label: t("curve.y"), format: format.percent, log, max: 1, ...(!log && { min: 0 }) },
    series: [
      { ...series("observed"), style: "points" },
      { ...series("expected"), style: "second" },
    ],
    bands: [{ label: t("allowed"), low: series("least"), high: series("most") }],
  });
}

/** @param {ViewData} block */
function checks(block) {
  const [names, rows] = [Object.keys(block.checks), Object.values(block.checks)];
  const label = (/** @type {string} */ name) =>
    t(`checks.${name}.name`, { target: format.multiplier(block.checks[name].target) });
  const range = (/** @type {string} */ name) => {
    const { least, most } = block.checks[name];
    return t("range", { low: writer(name)(least), high: writer(name)(most) });
  };
  return table({
    title: t("checks.title"),
    name: "crash-checks",
    columns: [
      { label: t("checks.check"), values: names.map(label) },
      {
        label: t("curve.observed"),
        values: pluck(rows, "observed"),
        format: (value, row) => writer(names[row])(value),
      },
      { label: t("allowed"), values: names.map(range), class: "figure" },
      {
        label: t("checks.p_value"),
        values: pluck(rows, "p_value"),
        format: rarity,
      },
    ],
    rowClass: (row) => rows[row].flagged && "flagged",
  });
}
