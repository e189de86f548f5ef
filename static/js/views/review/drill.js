/** Practice: a spot is dealt, the user moves, and sees the cost and the range. */
import { actions, big, fold, headline, remark } from "../../answer/blocks.js";
import { HANDS } from "../../answer/range-grid.js";
import { table } from "../../answer/table.js";
import { button, h } from "../../dom.js";
import { ask } from "../../engine/asking.js";
import { translator } from "../../text/i18n.js";
import { tableFields, tablePanel } from "../preflop/fields.js";
import { moveGrid, moveLegend } from "../preflop/move-grid.js";
import { markedMove, moveLabel } from "../preflop/moves.js";
import { tablePicture } from "../preflop/table-picture.js";
import { playersIn, shownName } from "../tournament/players.js";
import { fieldRemark } from "../tournament/wording.js";
import { costs } from "./hand.js";
import * as practice from "./practice.js";
import { holeCards, inBigBlinds } from "./wording.js";

/** @import { DrillDeal, PreflopDrill } from "../../replies.js" */
/** @import { Child, Field, Panel, Reply, Translate, Values, View } from "../../types.js" */
/** @typedef {PreflopDrill & {request: Values}} Dealt */

const review = translator("pushfold.review");

/** @param {Values} values */
const fromTable = (values) => values.source === "table" || !practice.hasMistakes(values);

/** The table's last deals, which a missed spot interrupts. @type {{sent: string, reply: Dealt & Reply} | undefined} */
let tableDeals;

/** @type {Panel<Dealt>} */
export default {
  ...tablePanel,
  id: "pushfold.drill",
  tool: "preflop.drill",
  fields: [
    {
      name: "source",
      kind: "choice",
      options: ["mistakes", "table"],
      example: "table",
      sendAs: false,
      when: practice.hasMistakes,
      fills: () => ({ round: "" }),
    },
    ...tableFields().map(
      (/** @type {Field} */ field) =>
        /** @type {Field} */ ({
          ...field,
          fold: "table",
          when: (values) => fromTable(values) && (field.when?.(values) ?? true),
        }),
    ),
    { name: "round", kind: "hidden", private: true, sendAs: false },
    practice.keptSpots,
    practice.progress,
  ],
  saves: [],
  request: requestOf,
  warnings: (values) => (fromTable(values) ? tablePanel.warnings(values) : []),
  async ask(request, options) {
    const { names: _, ...figures } = request;
    const sent = JSON.stringify(figures);
    if (sent === tableDeals?.sent) return { ...tableDeals.reply, request };
    const reply = { ...(await ask("preflop.drill", figures, options)), request };
    // The remark on the field says the same, and the deal must fit a phone's screen.
    reply.warnings = reply.warnings.filter((it) => it.code !== "field_generated");
    if (!request.one_spot) tableDeals = { sent, reply };
    return reply;
  },
  render,
};

/** @type {NonNullable<Panel<Dealt>["request"]>} */
function requestOf(request, values) {
  const round = practice.roundOf(values);
  const own = { names: playersIn(values).map(({ name }) => name), seed: round.seed };
  return practice.keptRequest(round) ?? { ...tablePanel.request(request, values), ...own };
}

/** @type {Panel<Dealt>["render"]} */
function render(reply, view) {
  const { t, values } = view;
  const round = practice.roundOf(values);
  const index = round.kept ? 0 : round.index;
  const [deal, hand] = [reply.deals[index], reply.view.hands[index]];
  const spot = reply.view.spots[deal.line];
  // An answer does not outlast a change of the table that changes its deal.
  const key = [deal.line, deal.cards, ...deal.moves].join(" ");
  const move = round.answer?.deal === key ? round.answer.move : null;
  const choose = (/** @type {number} */ move) =>
    view.type(
      practice.answered(values, { deal, hand, request: reply.request }, { deal: key, move }),
    );
  const next = () => view.type({ round: practice.nextRound(values, reply.deals.length) });
  const choices = spot.moves.map((/** @type {any} */ it, /** @type {number} */ i) =>
    h("button", { type: "button", onclick: () => choose(i) }, markedMove(it)),
  );
  const asked = { cards: big(holeCards(deal.cards), "neutral"), position: deal.position };
  const lost = deal.big_blinds.map((big_blinds) => ({ big_blinds }));
  const seats = reply.view.seated.map((/** @type {number} */ row, /** @type {number} */ seat) => ({
    ...spot.picture.seats[seat],
    name: shownName(reply.request.names?.[row], row, t),
  }));
  return [
    move === null ? headline(t.parts("ask", asked)) : verdict(deal, spot.moves, move, t),
    reply.view.paid > 0 && fieldRemark(reply, view),
    move === null && round.kept?.streak === 0 && remark(t("again")),
    tablePicture({ ...spot.picture, seats }, { hero: spot.seat, cards: deal.cards }),
    h(
      "div",
      { class: "drill-moves" },
      move === null ? choices : button(t("next"), next, "primary"),
    ),
    move !== null && costs({ moves: spot.moves, costs: lost, played: move, unit: "chips" }, review),
    move !== null && moveGrid(spot, { hand: HANDS.indexOf(hand) }),
    move !== null && moveLegend(spot.moves),
    progress(view),
  ];
}

/** @type {(deal: DrillDeal, moves: any[], played: number, t: Translate) => HTMLElement} */
function verdict({ big_blinds, mistakes }, moves, played, t) {
  const lost = big_blinds[played];
  const fills = { move: moveLabel(moves[played]), best: moveLabel(moves[big_blinds.indexOf(0)]) };
  if (mistakes[played]) {
    return headline(t.parts("missed", { ...fills, cost: big(inBigBlinds(lost, review), "bad") }));
  }
  const key = lost ? "close" : "right";
  return headline(t.parts(key, { ...fills, verdict: big(t(`${key}_word`), "good") }));
}

/** @type {(view: View) => Child} */
function progress({ t, values, set }) {
  const all = practice.tallies(Object.values(values.progress));
  const now = practice.tallies([values.progress[practice.SITTING]]);
  const kinds = [...all.keys()];
  /** @param {Map<string, Values>} tallies */
  const scores = (tallies) =>
    kinds.map((it) => (tallies.has(it) ? t("score", tallies.get(it)) : null));
  const columns = () => [
    {
      label: t("columns.kind"),
      values: kinds.map((it) => review(`kinds.${it}`)),
      class: "text wraps",
    },
    { label: t("columns.now"), values: scores(now), class: "figure" },
    { label: t("columns.all"), values: scores(all), class: "figure" },
    {
      label: t("columns.lost"),
      values: kinds.map((kind) => all.get(kind)?.lost),
      format: (/** @type {number} */ lost) => inBigBlinds(lost, review),
    },
  ];
  const forget = () => set({ progress: "", spots: "", round: "" });
  return (
    (all.size > 0 || practice.hasMistakes(values)) &&
    fold(t("progress"), () => [
      all.size > 0 &&
        table({ title: t("progress"), untitled: true, name: "drill-progress", columns: columns() }),
      actions(button(t("forget"), forget, "quiet")),
    ])
  );
}
