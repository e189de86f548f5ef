/** The answer about a history of rounds. */
import { actions, big, figures, fold, headline, notice, remark } from "../../answer/blocks.js";
import { table } from "../../answer/table.js";
import { button, h } from "../../dom.js";
import * as format from "../../text/format.js";
import { message, translator } from "../../text/i18n.js";
import { hashColumn, multiplierColumn } from "./columns.js";
import { whatNext } from "./next.js";
import { linkToRound, quoted, reportButtons } from "./report.js";
import { schemeTitle } from "./scheme-fields.js";
import { statisticsFold } from "./statistics.js";
import { doubt, leftOpen, standing, TONES } from "./verdict.js";
import { stepList } from "./working.js";

/** @import { CrashCheck, Notice } from "../../replies.js" */
/** @import { Child, View, ViewData } from "../../types.js" */

const t = translator("crash.history");
const MOST_LINKS = 20;

/** @type {(reply: CrashCheck, view: View, withReport: () => Promise<CrashCheck>) => Child[]} */
export function historyAnswer({ view: details, warnings }, view, withReport) {
  const { verdict, scheme, search, plausibility } = details;
  const signatures = () => view.set({ check_signatures: "true" });
  // Statistics against the wrong scheme would only mislead.
  const statistics = (verdict !== "inconclusive" || details.scheme_fits) && plausibility;
  const others = [
    details.can_check_signatures && button(t("check_signatures"), signatures),
    search && button(t("keep_site"), () => view.set(scheme.carry)),
  ];
  const buttons = (/** @type {ViewData} */ whole) =>
    reportButtons("crash-history", whole, () => report(whole, warnings), others);
  return [
    headline(sentence(details, (text) => big(text, TONES[verdict]))),
    remark(standing(scheme, t), " ", proves(details)[0]),
    betterScheme(details.better, view),
    figures(counts(details)),
    problemTable(details, view),
    details.report
      ? buttons(details)
      : onRequest(() => withReport().then((r) => buttons(r.view)), others),
    whatNext("report", verdict === "failed"),
    statistics && statisticsFold(statistics),
    fold(t("all_rounds"), () => roundsTable(details)),
    proves(details)[1] &&
      fold(t("left_open.title"), h("p", {}, proves(details).slice(1).join(" "))),
    search && !scheme.name && fold(t("found.title"), foundScheme(search)),
  ];
}

/** A long history's report is many megabytes. @type {(make: () => Promise<Node>, others: Child[]) => Node} */
function onRequest(make, others) {
  const start = button(t("report.prepare"), async () => {
    start.disabled = true;
    start.textContent = t("working");
    try {
      const ready = /** @type {HTMLElement} */ (await make());
      row.replaceWith(ready);
      ready.querySelector("button")?.focus();
    } catch {
      start.disabled = false;
      start.textContent = t("report.prepare");
    }
  });
  const row = actions(start, ...others);
  return row;
}

/** @type {(details: ViewData, stress: (text: string) => Node | string) => (string | Node)[]} */
function sentence(
  { verdict, rounds, unreadable, faulty, held, problem_count, scheme, scheme_fits, cut_from },
  stress,
) {
  const count = faulty || held.multiplier || rounds;
  const clean = held.multiplier ? "matching" : "unchecked";
  const key = faulty || verdict === "verified" ? verdict : clean;
  return [
    cut_from ? `${t("answer.cut", { rounds, count: cut_from })} ` : "",
    ...t.parts(`answer.${key}`, { number: stress(format.whole(count)), count, rounds }),
    unreadable ? ` ${t("answer.unread", { count: unreadable })}` : "",
    !faulty && problem_count ? ` ${t("answer.remarks", { count: problem_count })}` : "",
    scheme_fits ? "" : doubt(scheme, t),
  ];
}

/** @param {ViewData} details */
function counts({ held, failing, scheme: { layout } }) {
  return ["multiplier", "link", "commitment", "signature"].flatMap((kind) => {
    const total = held[kind] + (failing[kind] ?? 0);
    const expected = ["multiplier", layout.chain ? "link" : "commitment"].includes(kind);
    const value = total ? t("held_of", { held: held[kind], total }) : t("not_given");
    return total || expected ? [{ label: t(`held.${kind}`), value }] : [];
  });
}

/** @param {ViewData} details */
function proves({ verdict, scheme, scheme_fits: fits }) {
  const texts = [
    t(verdict === "inconclusive" && fits ? "proves.partly" : `proves.${verdict}`),
    fits && !scheme.confirmed && t("proves.fitted"),
    (verdict === "verified" || verdict === "partial") && leftOpen(scheme, t),
  ];
  return texts.filter((text) => typeof text === "string");
}

/** @type {(better: ViewData | null, view: View) => Child} */
function betterScheme(better, { set }) {
  if (!better) return null;
  const { title, layout, carry } = better;
  const text = t(title ? "better.listed" : "better.layout", { title, edge: layout.edge });
  return notice(
    "info",
    h("p", {}, text),
    actions(button(t("better.use"), () => set(carry), "primary")),
  );
}

/** @param {ViewData} search */
function foundScheme({ scheme: { layout }, coincidence, tried }) {
  const options = ["hash", "bits", "formula"];
  const steps = ["hash", "key", "message", "salt", "bits", "formula", "edge", "cap", "bust_every"]
    .filter((name) => layout[name])
    .map((name) => {
      const plain = name === "edge" ? format.percent(layout.edge) : `${layout[name]}`;
      const value = options.includes(name) ? t(`fields.${name}.options.${layout[name]}`) : plain;
      return { label: t(`fields.${name}.label`), value };
    });
  return [stepList(steps), remark(t("found.luck", { chance: format.chance(coincidence), tried }))];
}

/** @type {(details: ViewData, i: number) => string} */
function problemText({ problems, problem_rows: rows }, i) {
  const { kind, other_row, missing } = problems[i];
  return t(`problems.${kind}`, {
    shown: format.multiplier(rows.shown[i]),
    multiplier: format.multiplier(rows.multiplier[i]),
    other: other_row ?? 0,
    count: missing ?? 0,
  });
}

/** @param {ViewData} rows */
function placeColumns(rows) {
  const numbered = rows.round.every((/** @type {unknown} */ round) => round !== null);
  return [
    { label: t("columns.row"), values: rows.row, format: String },
    ...(numbered ? [{ label: t("columns.round"), values: rows.round, format: String }] : []),
  ];
}

/** @type {(details: ViewData, view: View) => Child} */
function problemTable(details, view) {
  const { problems, problem_rows: rows, problem_count: count } = details;
  if (!count) return null;
  /** @type {(text: string, i: number) => Node} */
  const withButton = (text, i) => {
    const own = ["multiplier", "commitment", "signature"].includes(problems[i].kind);
    const look = own && button(t("open_round"), () => view.open("crash.verify", rows.carry[i]));
    return h("span", { class: "problem" }, text, look);
  };
  const texts = [...problems.keys()].map((i) => problemText(details, i));
  const element = table({
    title: t("problems.title"),
    name: "crash-problems",
    columns: [
      ...placeColumns(rows),
      { label: t("problems.what"), values: texts, format: withButton, class: "text" },
    ],
    rowClass: (i) => i < details.faults && "flagged",
  });
  const listed = problems.length;
  return h("div", {}, element, listed < count && remark(t("first_only", { listed, count })));
}

/** @param {ViewData} details */
function roundsTable({ rows, rounds: count }) {
  const listed = rows.row.length;
  return [
    table({
      title: t("all_rounds"),
      name: "crash-rounds",
      columns: [
        ...placeColumns(rows).slice(-1),
        multiplierColumn(t("columns.shown"), rows.shown),
        multiplierColumn(t("columns.computed"), rows.multiplier),
        hashColumn(t("columns.seed"), rows.seed),
      ],
      rowClass: (i) => rows.shown[i] && rows.shown[i] !== rows.multiplier[i] && "flagged",
    }),
    listed < count && remark(t("first_only", { listed, count })),
  ];
}

/** @type {(details: ViewData, warnings: Notice[]) => (import("./report.js").Part | false)[]} */
function report(details, warnings) {
  const { scheme, problem_rows: rows, faults, better, script } = details;
  const findings = [...details.problems.keys()].flatMap((i) => [
    `${t("row", { row: rows.row[i] })}: ${problemText(details, i)}`,
    i < faults && `  ${t("columns.seed")}: ${quoted(rows.seed[i])}`,
    i < Math.min(faults, MOST_LINKS) && `  ${linkToRound(rows.carry[i])}`,
  ]);
  return [
    [
      t("report.verdict"),
      sentence(details, String).join(""),
      ...counts(details).map(({ label, value }) => `${label}: ${value}`),
      ...warnings.map((warning) => message(warning)),
      better && t("better.listed", { title: schemeTitle(better, t) }),
    ],
    findings.length > 0 && [
      t("problems.title"),
      ...findings,
      !scheme.confirmed && faults > 0 && t("one_round_alone"),
    ],
    [t("proves.title"), ...proves(details)],
    [t("report.scheme"), standing(scheme, t), quoted(scheme.layout)],
    faults > 0 && [t("script_for", { row: rows.row[0] }), script],
  ];
}
