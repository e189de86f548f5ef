/** Hero's short-stacked decisions in hand histories, with the costliest mistakes first. */
import { big, fold, headline, remark } from "../../answer/blocks.js";
import { pluck, table } from "../../answer/table.js";
import { button, h } from "../../dom.js";
import { isAttachment } from "../../form/attachment.js";
import * as format from "../../text/format.js";
import { message } from "../../text/i18n.js";
import { withUnit } from "../tournament/wording.js";
import { EXAMPLE } from "./review-example.js";
import {
  sharedPayouts,
  showTournaments,
  tournamentCards,
  tournamentList,
} from "./review-prizes.js";

/** @import { Child, Panel, Reply, Translate, Values, View } from "../../types.js" */

/** @type {Record<string, string>} */
const SUITS = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };

/** @type {Panel} */
export default {
  id: "pushfold.review",
  // The prizes are this tab's own, so that no example or other tournament prices the user's hands.
  fields: [
    {
      name: "text",
      kind: "file",
      many: true,
      example: EXAMPLE,
      fills: (value, { tournaments }) => ({ tournaments: isAttachment(value) ? "" : tournaments }),
    },
    { name: "tournaments", kind: tournamentCards },
    { name: "payouts", kind: sharedPayouts, fold: "shared" },
    { name: "total_chips", kind: "number", fold: "shared" },
    { name: "players_left", kind: "whole", fold: "shared" },
    { name: "prize_pool", kind: "number", fold: "shared" },
    { name: "bounty_paid", kind: "percent", fold: "shared" },
    { name: "bounty_pool", kind: "number", fold: "shared", wide: true },
  ],
  request: (request, { tournaments }) => ({
    ...request,
    tournaments: tournaments ? tournamentList.sent(tournaments) : undefined,
  }),
  verdict: true,
  render,
  renderSoFar,
};

/** @type {Panel["render"]} */
function render(reply, view) {
  const { t } = view;
  const { rows, skipped } = reply.view;
  const ties = rows.filter((/** @type {Reply} */ row) => row.loss && !row.mistake).length;
  const remarks = [
    reply.totals.some((/** @type {Reply} */ it) => it.mistakes && it.unit === "%") && t("of_pool"),
    ties > 0 && t("near_ties", { count: ties }),
    skipped.length > 0 && t("skipped_remark", { count: reply.skipped.length }),
    rows.some((/** @type {Reply} */ row) => row.mistake) && t("press_cards"),
  ].filter(Boolean);
  return [
    verdict(reply, t),
    remarks.length > 0 && remark(remarks.join(" ")),
    ...mistakeTables(rows, view),
    ...reply.totals.map((/** @type {Reply} */ total) => breakdown(total, reply.totals.length, t)),
    rows.length > 0 &&
      fold(t("every_decision", { count: rows.length }), () =>
        tablesByUnit(rows, "decisions", view),
      ),
    skipped.length > 0 &&
      table({
        title: t("skipped"),
        name: "review-skipped",
        columns: [
          {
            label: t("columns.reason"),
            values: skipped.map((/** @type {string[]} */ [code]) => message({ code, values: {} })),
            class: "text wraps",
          },
          { label: t("columns.hands"), values: pluck(skipped, "1"), format: format.whole },
        ],
      }),
  ];
}

/** @type {(pieces: Reply[], view: View) => Child[]} */
function renderSoFar([{ tournaments, to_solve }, ...solved], view) {
  showTournaments(tournaments);
  return [
    h("p", { class: "waiting" }, view.t("so_far", { count: solved.length, total: to_solve })),
    ...mistakeTables(pluck(solved, "decision"), view),
  ];
}

/** @type {(reply: Reply, t: Translate) => HTMLElement} */
function verdict({ decisions, totals }, t) {
  const count = decisions.length;
  if (!count) return headline([t("no_decisions")]);
  const mistakes = decisions.filter((/** @type {Reply} */ it) => it.mistake).length;
  if (!mistakes) return headline(t.parts("clean", { count, none: big(t("none"), "good") }));
  const costs = totals
    .filter((/** @type {Reply} */ total) => total.mistakes)
    .map((/** @type {Reply} */ total) => cost(total, total.unit, t));
  return headline(t.parts("answer", { mistakes, count, cost: big(costs.join(t("and"))) }));
}

/** Chips of different levels compare only as big blinds. @type {(lost: Reply, unit: string, t: Translate) => string} */
function cost({ loss, big_blinds }, unit, t) {
  if (unit === "chips") return t("big_blinds", { value: format.fixed(big_blinds, 2) });
  return withUnit(loss < 0.01 ? format.money(loss) : format.fixed(loss, 2), unit);
}

/** @type {(lost: Reply, unit: string) => number} */
const size = (lost, unit) => (unit === "chips" ? lost.big_blinds : lost.loss);

/** @type {(key: string, unit: string, units: number, t: Translate) => string} */
function titled(key, unit, units, t) {
  const known = { chips: "chips", "%": "percent", "": "prizes" }[unit];
  return units > 1 ? `${t(key)}: ${known ? t(`units.${known}`) : unit}` : t(key);
}

/** @type {(rows: Reply[], view: View) => HTMLElement[]} */
function mistakeTables(rows, view) {
  const mistakes = rows.filter(({ mistake }) => mistake);
  mistakes.sort((a, b) => size(b, b.unit) - size(a, a.unit));
  return tablesByUnit(mistakes, "mistakes", view);
}

/** @type {(rows: Reply[], key: "mistakes" | "decisions", view: View) => HTMLElement[]} */
function tablesByUnit(rows, key, view) {
  const units = [...new Set(pluck(rows, "unit"))].sort();
  return units.map((unit) => {
    const heading = { title: titled(key, unit, units.length, view.t), name: `review-${key}` };
    return decisionTable(
      rows.filter((row) => row.unit === unit),
      heading,
      view,
    );
  });
}

/** @type {(rows: Reply[], heading: {title: string, name: string}, view: View) => HTMLElement} */
function decisionTable(rows, heading, view) {
  const { t } = view;
  const spot = (/** @type {Reply} */ { position, against, depth }) =>
    t(against.length ? "spot_against" : "spot", {
      position,
      against: against.join(", "),
      depth: format.fixed(depth, 1),
    });
  const play = (/** @type {Reply} */ { action, best, mistake }) =>
    mistake ? t(`wrong.${action}_${best}`) : t(`moves.${action}`);
  return table({
    ...heading,
    columns: [
      {
        label: t("columns.cards"),
        values: pluck(rows, "cards"),
        format: (_, row) => opener(rows[row], view),
        class: "text",
      },
      { label: t("columns.play"), values: rows.map(play), class: "text wraps" },
      {
        label: t("columns.cost"),
        values: rows.map((row) => size(row, row.unit)),
        format: (value, row) => (value ? cost(rows[row], rows[row].unit, t) : format.NONE),
      },
      { label: t("columns.spot"), values: rows.map(spot), class: "text wraps spot" },
      { label: t("columns.hand"), values: pluck(rows, "hand"), class: "text hand-id" },
    ],
  });
}

/** @type {(row: Reply, view: View) => HTMLElement} */
function opener({ cards, carry }, view) {
  const open = () => {
    const example = view.values.text === EXAMPLE;
    /** The example's rows stay marked as such. @param {Values[]} rows */
    const marked = (rows) =>
      rows.map((row) => (example ? { ...row, example: Object.keys(row) } : row));
    const payouts = carry.payouts && { payouts: marked(carry.payouts), structure_chips: "" };
    view.replace("tournament", { ...carry.table, stacks: marked(carry.players) });
    view.open("pushfold.solve", { ...carry.prizes, ...payouts });
  };
  const shown = cards.replace(/[shdc]/g, (/** @type {string} */ suit) => SUITS[suit]);
  const element = button(shown, open);
  element.classList.add("hole-cards");
  element.title = view.t("open");
  element.ariaLabel = `${shown}: ${view.t("open")}`;
  return element;
}

/** @type {(total: Reply, units: number, t: Translate) => HTMLElement} */
function breakdown({ unit, by_kind, by_position }, units, t) {
  /** @type {Reply[]} */
  const rows = [...by_kind, ...by_position];
  return table({
    title: titled("breakdown", unit, units, t),
    name: "review-summary",
    columns: [
      { label: t("columns.group"), values: rows.map((it) => it.position ?? t(`kinds.${it.kind}`)) },
      { label: t("columns.decisions"), values: pluck(rows, "decisions"), format: format.whole },
      { label: t("columns.mistakes"), values: pluck(rows, "mistakes"), format: format.whole },
      {
        label: t("columns.cost"),
        values: rows.map((row) => size(row, unit)),
        format: (value, row) => (value ? cost(rows[row], unit, t) : format.NONE),
      },
    ],
    rowClass: (row) => row === by_kind.length && "by-position",
  });
}
