/** The whole table is solved once. The seat, the action before it and the hand pick from that. */
import {
  actions,
  big,
  figures,
  fold,
  headline,
  notice,
  remark,
  section,
} from "../../answer/blocks.js";
import { copyButton } from "../../answer/export.js";
import { HANDS, rangeGrid } from "../../answer/range-grid.js";
import { table } from "../../answer/table.js";
import { button, h } from "../../dom.js";
import { requestFor } from "../../form/request.js";
import { rowsIn } from "../../form/rows.js";
import * as format from "../../text/format.js";
import * as shared from "../tournament/fields.js";
import { OTHER_GAME } from "../tournament/players.js";
import { equityStyle, withUnit } from "../tournament/wording.js";
import { againstChips } from "./against-chips.js";
import { tableFields, tablePanel } from "./fields.js";
import { everyRange } from "./overview.js";
import { described, gameRemark, seatsOf } from "./seats.js";
import { typedHand } from "./typed-hand.js";

/** @import { Child, Panel, Reply, View } from "../../types.js" */
/** @import { Seat } from "./seats.js" */
/** @typedef {{index: number, hero: Seat, before: Seat[], move: "push" | "call"}} Chosen */

/** @type {Panel} */
const panel = {
  ...tablePanel,
  id: "pushfold.solve",
  fields: tableFields({ sendAs: false }, { ...shared.hand, sendAs: false, wide: true }),
  render,
};
export default panel;

/** @type {Panel["render"]} */
function render(reply, view) {
  const { t } = view;
  const seats = seatsOf(reply, view);
  const chosen = chosenSpot(reply, seats, view);
  const picked = typeof chosen === "string" ? null : chosen;
  return [
    ...(picked ? spotAnswer(reply, picked, view) : [headline([t(`no_spot.${chosen}`)])]),
    !picked && gameRemark(reply, view),
    everyRange(reply, seats, picked?.index ?? -1, view),
    remark(t("exploitability", { value: format.fixed(Math.max(reply.exploitability, 0.0001), 4) })),
  ];
}

/** Or why there is none. @type {(reply: Reply, seats: Seat[], view: View) => Chosen | string} */
function chosenSpot(reply, seats, { values }) {
  const hero = seats.find(({ id }) => id === values.hero);
  if (!hero) return "no_hero";
  if (values.all_in === OTHER_GAME) return "other_game";
  const before = seats
    .slice(0, seats.indexOf(hero))
    .filter((it) => it.forced || values.all_in.includes(it.id));
  const index = spotIndex(reply, hero, before);
  const pushed = before.some(({ forced }) => !forced);
  if (index >= 0) return { index, hero, before, move: pushed ? "call" : "push" };
  return hero.forced ? "forced" : pushed ? "full" : "walk";
}

/** @type {(reply: Reply, seat: Seat, before: Seat[]) => number} */
function spotIndex({ spots }, seat, before) {
  const after = String(before.map(({ player }) => player));
  return spots.findIndex(
    (/** @type {Reply} */ spot) => spot.player === seat.player && String(spot.after) === after,
  );
}

/** @type {(reply: Reply, chosen: Chosen, view: View) => Child[]} */
function spotAnswer(reply, chosen, view) {
  const { t, values } = view;
  const { index, hero, move } = chosen;
  const spot = { ...reply.spots[index], ...reply.view.spots[index] };
  const hand = typedHand(view);
  const amount = amountStyle(reply, view);
  const share = format.percent(spot.share, 1);
  const grid = rangeGrid({
    title: t(`range_title.${move}`),
    weights: spot.play,
    gains: spot.gain,
    formatGain: (gain) => format.signed(gain, amount),
    marked: hand.index,
    onPick(picked) {
      view.type({ hand: HANDS[picked] });
      /** @type {HTMLElement | null} */ (document.querySelector(".answer td.marked"))?.focus();
    },
  });
  const lead =
    hand.index === null
      ? t.parts(`${spot.locked ? "locked_range" : "range"}.${move}`, { share: big(share) })
      : verdict(spot, hand.index, move, reply, view);
  const inChips = () => requestFor(panel, { ...values, play_for: "chips" });
  return [
    headline(lead),
    hand.refused && notice("warning", t("not_one_hand", { text: values.hand })),
    spot.deep && notice("warning", t("too_deep", { depth: format.number(spot.depth) })),
    spot.never && notice("info", t("never_reached")),
    remark(situation(reply, chosen, view)),
    gameRemark(reply, view),
    section(
      t(`range_title.${move}`),
      remark(
        t(spot.locked ? "grid_locked" : "grid_legend", { share }),
        h("span", { class: "on-screen" }, ` ${t("choose_hand")}`),
      ),
      grid.element,
      h("p", {}, spot.short || t("no_hands")),
      actions(
        copyButton(t("copy_range"), () => spot.range),
        ...lockButtons(reply, chosen, view),
      ),
      fold(t("every_hand"), () => handTable(spot, amount, view)),
    ),
    figures([
      { label: t("reach"), value: format.chance(spot.never ? 0 : spot.reach) },
      { label: t("depth"), value: t("big_blinds", { depth: format.number(spot.depth) }) },
      { label: t("worth"), value: amount(reply.equity[hero.player - 1]) },
    ]),
    reply.view.icm && !spot.locked && againstChips(reply, chosen, hand.index, inChips, view),
  ];
}

/** @type {(reply: Reply, view: View) => (value: format.Figure) => string} */
function amountStyle({ view: { icm, unit, big_blind_worth } }, { t }) {
  const style = big_blind_worth >= 100 ? format.whole : equityStyle(10 * big_blind_worth);
  return (value) =>
    icm ? withUnit(style(value), unit) : t("chips_amount", { amount: style(value) });
}

/** @type {(spot: Reply, hand: number, move: string, reply: Reply, view: View) => Child[]} */
function verdict(spot, hand, move, reply, view) {
  const { t } = view;
  const gain = spot.gain[hand];
  const close = Math.abs(gain) < spot.near_tie;
  const word = close ? "close" : gain > 0 ? move : "fold";
  return t.parts(`verdict.${move}.${close ? "close" : gain > 0 ? "gains" : "loses"}`, {
    verdict: big(t(`words.${word}`), close ? "neutral" : gain > 0 ? "good" : "bad"),
    hand: HANDS[hand],
    amount: amountStyle(reply, view)(Math.abs(gain)),
  });
}

/** @type {(reply: Reply, chosen: Chosen, view: View) => string} */
function situation(reply, { hero, before }, { t }) {
  const players = before.map((seat) => described(seat, t)).join(", ");
  const ranges = before.flatMap((seat, i) => {
    const spot = reply.spots[spotIndex(reply, seat, before.slice(0, i))];
    return spot ? t("their_range", { name: seat.name, share: format.percent(spot.share) }) : [];
  });
  const key = before.length ? "situation.facing" : "situation.first";
  return [t(key, { hero: described(hero, t), players }), ...ranges].join(" ");
}

/** For each range in this spot that is still free. @type {(reply: Reply, chosen: Chosen, view: View) => Child[]} */
function lockButtons(reply, { hero, before }, view) {
  return [...before, hero].map((seat, i) => {
    const earlier = before.slice(0, i);
    const spot = reply.view.spots[spotIndex(reply, seat, earlier)];
    const after = earlier.filter(({ forced }) => !forced).map(({ id }) => id);
    const lock = () => {
      view.set({
        locked: [
          ...rowsIn(view.values.locked),
          { player: seat.id, after, range: spot.short || "0%" },
        ],
      });
      /** @type {HTMLElement | null} */ (
        document.querySelector(".lock:last-child textarea")
      )?.focus();
    };
    return spot && !spot.locked && button(view.t("lock.range_of", { name: seat.name }), lock);
  });
}

/** @type {(spot: Reply, amount: (value: format.Figure) => string, view: View) => HTMLElement} */
function handTable({ play, gain }, amount, { t }) {
  const order = [...HANDS.keys()].sort((a, b) => gain[b] - gain[a]);
  const column = (/** @type {any[]} */ values) => order.map((hand) => values[hand]);
  return table({
    title: t("every_hand"),
    untitled: true,
    name: "pushfold-hands",
    columns: [
      { label: t("hand"), values: column(HANDS) },
      { label: t("played"), values: column(play), format: (value) => format.percent(value, 0) },
      { label: t("gain"), values: column(gain), format: (value) => format.signed(value, amount) },
    ],
  });
}
