/** Hero's decisions in a night's hand histories, with the costliest mistakes first. */
import { actions, big, fold, headline, remark } from "../../answer/blocks.js";
import { pluck, table } from "../../answer/table.js";
import { button, h } from "../../dom.js";
import { isAttachment } from "../../form/attachment.js";
import { rowsIn } from "../../form/rows.js";
import * as format from "../../text/format.js";
import { message } from "../../text/i18n.js";
import { cardList, cards, sharedPayouts, showCards } from "./cards.js";
import { EXAMPLE } from "./example.js";
import { handViewer, keyOf } from "./hand.js";
import { keptSpots, withMistakes } from "./practice.js";
import { review } from "./solving.js";
import { cost, holeCards, inBigBlinds, playOf } from "./wording.js";

/** @import { PushfoldReview } from "../../replies.js" */
/** @import { Child, Panel, Translate, View, ViewData } from "../../types.js" */
/** @typedef {ReturnType<typeof handViewer>} Viewer */

/** @type {Panel<PushfoldReview>} */
export default {
  id: "pushfold.review",
  // The prizes are this tab's own, so that no example or other tournament prices the user's hands.
  fields: [
    {
      name: "text",
      kind: "file",
      many: true,
      example: EXAMPLE,
      // A card without an id would pass to the next files' hands.
      fills: (value, { tournaments }) =>
        isAttachment(value) ? { tournaments: rowsIn(tournaments).filter(({ id }) => id) } : {},
      outdates: ["total_chips", "players_left", "bounty_pool"],
    },
    { name: "tournaments", kind: cards },
    { name: "payouts", kind: sharedPayouts, fold: "shared" },
    { name: "prize_pool", kind: "number", fold: "shared" },
    { name: "total_chips", kind: "number", fold: "shared" },
    { name: "players_left", kind: "whole", fold: "shared" },
    { name: "bounty_pool", kind: "number", fold: "shared" },
    { name: "bounty_paid", kind: "percent", fold: "shared" },
    keptSpots,
  ],
  request: (request, { tournaments }) => ({
    ...request,
    tournaments: rowsIn(tournaments).length ? cardList.sent(tournaments) : undefined,
  }),
  ask: review,
  verdict: true,
  render,
  renderSoFar,
};

/** @type {Panel<PushfoldReview>["render"]} */
function render(reply, view) {
  const { t } = view;
  const { rows, skipped, tournaments, all } = reply.view;
  const mistakes = dearestFirst(rows);
  const doubtful = rows.filter((/** @type {ViewData} */ row) => row.depends_on);
  const viewer = handViewer(view, tournaments, rows, mistakes[0]);
  const drill = () => view.open("pushfold.drill", withMistakes(view.values, mistakes, reply.view));
  /** @type {(key: string, some: ViewData[]) => Child} */
  const folded = (key, some) =>
    some.length > 0 &&
    fold(t(`folded.${key}`, { count: some.length }), () => decisions(some, key, viewer, t));
  return [
    verdict(reply, t),
    doubtful.length > 0 && remark(t("doubtful_remark", { count: doubtful.length })),
    viewer.element,
    mistakes.length > 0 && decisions(mistakes, "mistakes", viewer, t),
    mistakes.length > 0 &&
      view.values.text !== EXAMPLE &&
      actions(button(t("drill"), drill, "primary")),
    folded("doubtful", doubtful),
    all.mistakes > 0 && fold(t("breakdown"), () => breakdown(all, t)),
    folded("decisions", rows),
    skipped.length > 0 &&
      fold(t("folded.skipped", { count: skipped.length }), () => skippedHands(skipped, t)),
  ];
}

/** Several workers may each hand over the same hand. @type {(pieces: ViewData[], view: View) => Child[]} */
function renderSoFar(pieces, view) {
  const { tournaments, hands } = /** @type {ViewData} */ (pieces.findLast((it) => it.tournaments));
  showCards(view, tournaments);
  const handed = pieces.flatMap((piece) => piece.rows ?? []);
  const rows = [...new Map(handed.map((row) => [keyOf(row), row])).values()];
  const count = new Set(rows.map((row) => keyOf({ ...row, step: 0 }))).size;
  const mistakes = dearestFirst(rows);
  const viewer = handViewer(view, tournaments, rows);
  return [
    h("p", { class: "waiting" }, view.t("so_far", { count, total: hands })),
    viewer.element,
    mistakes.length > 0 && decisions(mistakes, "mistakes", viewer, view.t),
  ];
}

/** In money if all are in one currency, and else in big blinds. @param {ViewData[]} rows */
function dearestFirst(rows) {
  const mistakes = rows.filter(({ mistake }) => mistake);
  const units = new Set(mistakes.map((it) => (it.in_shares ? it.tournament : it.unit)));
  const size = units.size === 1 && !units.has("chips") ? "loss" : "big_blinds";
  return mistakes.sort((a, b) => b[size] - a[size]);
}

/** @type {(reply: PushfoldReview, t: Translate) => HTMLElement} */
function verdict({ totals, view }, t) {
  const { decisions: count, mistakes } = view.all;
  if (!count) return headline([t("no_decisions")]);
  if (!mistakes) return headline(t.parts("clean", { count, none: big(t("none"), "good") }));
  const costly = totals.filter((total) => total.mistakes);
  // Shares of different pools are no sum, so big blinds stand for them all.
  const apart = costly.filter((total) => total.tournament !== null).length > 1;
  const costs = apart
    ? [inBigBlinds(view.all.big_blinds, t)]
    : costly.map((total) => cost(total, total.unit, t));
  return headline(t.parts("answer", { mistakes, count, cost: big(costs.join(t("and"))) }));
}

/** @type {(rows: ViewData[], key: string, viewer: Viewer, t: Translate) => HTMLElement} */
function decisions(rows, key, viewer, t) {
  const spot = (/** @type {ViewData} */ { position, against, depth }) =>
    t(against.length ? "spot_against" : "spot", {
      position,
      against: against.join(", "),
      depth: format.whole(depth),
    });
  return table({
    title: t(`tables.${key}`),
    untitled: key !== "mistakes",
    name: `review-${key}`,
    stacked: true,
    columns: [
      {
        label: t("columns.cards"),
        values: pluck(rows, "cards"),
        format: (_, row) => viewer.opener(rows[row]),
        class: "text",
      },
      { label: t("columns.play"), values: rows.map((row) => playOf(row, t)), class: "text wraps" },
      {
        label: t("columns.cost"),
        values: rows.map((row) => (row.mistake ? cost(row, row.unit, t) : format.NONE)),
        class: "figure",
      },
      { label: t("columns.spot"), values: rows.map(spot), class: "text wraps spot" },
      { label: t("columns.hand"), values: pluck(rows, "hand"), class: "text hand-id" },
    ],
  });
}

/** @type {(all: ViewData, t: Translate) => HTMLElement} */
function breakdown({ by_kind, by_position }, t) {
  /** @type {ViewData[]} */
  const rows = [...by_kind, ...by_position];
  return table({
    title: t("breakdown"),
    untitled: true,
    name: "review-summary",
    columns: [
      { label: t("columns.spot"), values: rows.map((it) => it.position ?? t(`kinds.${it.kind}`)) },
      { label: t("columns.decisions"), values: pluck(rows, "decisions"), format: format.whole },
      { label: t("columns.mistakes"), values: pluck(rows, "mistakes"), format: format.whole },
      {
        label: t("columns.cost"),
        values: pluck(rows, "big_blinds"),
        format: (value) => (value ? inBigBlinds(value, t) : format.NONE),
      },
    ],
    rowClass: (row) => row === by_kind.length && "by-position",
  });
}

/** @type {(skipped: ViewData[], t: Translate) => HTMLElement} */
function skippedHands(skipped, t) {
  const reasons = skipped.map(({ code }) => message({ code, values: {} }));
  return table({
    title: t("tables.skipped"),
    untitled: true,
    name: "review-skipped",
    columns: [
      {
        label: t("columns.cards"),
        values: skipped.map((it) => holeCards(it.cards ?? format.NONE)),
      },
      { label: t("columns.reason"), values: reasons, class: "text wraps" },
      { label: t("columns.hand"), values: pluck(skipped, "hand"), class: "text hand-id" },
    ],
  });
}
