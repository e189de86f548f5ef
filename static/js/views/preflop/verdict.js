/** What the Solver says of a spot in words. */
import { big, headline, notice, remark } from "../../answer/blocks.js";
import { HANDS } from "../../answer/range-grid.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import { language } from "../../text/language.js";
import { moveLabel } from "./moves.js";
import { described, seatsOf } from "./seats.js";
import { amountStyle, doing, spotOf, verdictOf, width } from "./spot.js";

/** @import { Child, Translate, View } from "../../types.js" */
/** @import { Solved, Spot } from "./spot.js" */

const NEXT_TO_NONE = 0.0005; // of all hands

/** @type {(reply: Solved, spot: Spot, hand: number | null, view: View) => HTMLElement} */
export function verdictLine(reply, spot, hand, view) {
  const { t } = view;
  const rough = reply.rough && h("span", { class: "rough" }, t("rough"));
  const seat = seatsOf(reply, view)[reply.walk.acting];
  const whose = seat.id !== view.values.hero && `${seat.name}: `;
  if (hand === null) return headline([whose, ...rangeWords(spot, t), " ", rough]);
  const { best, close, rival, lead } = verdictOf(spot, hand);
  const move = spot.moves[best];
  const key = close.length ? "close" : move.kind === "fold" ? "fold" : "play";
  const named = [best, ...close].map((it, i) =>
    i ? moveLabel(spot.moves[it]).toLowerCase() : moveLabel(move),
  );
  const words = t.parts(`verdict.${key}`, {
    verdict: big(
      new Intl.ListFormat(language, { type: "disjunction" }).format(named),
      close.length ? "neutral" : undefined,
    ),
    hand: HANDS[hand],
    amount: amountStyle(reply, view)(lead),
    rival: doing(spot.moves[rival], t),
  });
  return headline([whose, ...words, " ", rough]);
}

/** @type {(spot: Spot, t: Translate) => Child[]} */
function rangeWords({ moves, shares, absent }, t) {
  if (!shares) return [t("range.none")];
  const played = [...moves.keys()].filter((move) => move && shares[move] >= NEXT_TO_NONE);
  const parts = (played.length ? played : [0]).flatMap((move, i) => {
    const label = moveLabel(moves[move]);
    const fills = { move: i ? label.toLowerCase() : label, share: big(width(shares[move])) };
    return [i > 0 && ", ", ...t.parts("range.part", fills)];
  });
  return [...parts, t(absent.length ? "range.end_of_these" : "range.end")];
}

/**
 * The moves so far that were not folds, and any fold that the equilibrium does not make.
 * @type {(reply: Solved) => {spot: Spot, turn: number, move: number, strays: boolean}[]}
 */
export function earlierMoves(reply) {
  const spots = Array.from({ length: reply.walk.made + 1 }, (_, made) => spotOf(reply, made));
  return spots.slice(0, -1).flatMap((spot, turn) => {
    if (!spot) return [];
    const move = spot.spelled.indexOf(reply.walk.moves[turn]);
    const strays = !spot.off_path && Boolean(spots.slice(turn + 1).find(Boolean)?.off_path);
    return strays || spot.moves[move].kind !== "fold" ? { spot, turn, move, strays } : [];
  });
}

/** Whose turn it is, against which ranges, and how much rests on them. @type {(reply: Solved, spot: Spot, hand: number | null, view: View) => Child[]} */
export function situation(reply, spot, hand, view) {
  const { t, values } = view;
  const seats = seatsOf(reply, view);
  const seat = seats[reply.walk.acting];
  const earlier = earlierMoves(reply);
  const fills = (/** @type {(typeof earlier)[0]} */ { spot, move }) => ({
    name: seats.find(({ player }) => player === spot.player)?.name ?? "",
    does: t(`does.${spot.moves[move].kind}`, { bet: format.number(spot.moves[move].bet) }),
    share: width(spot.shares?.[move]),
  });
  // After a move that nobody makes, a share of hands would be a share of nothing.
  const ranges = earlier
    .filter((it) => !it.strays && !it.spot.off_path && it.spot.player !== spot.player)
    .map((it) => t(it.spot.absent.length ? "their_range_then" : "their_range", fills(it)));
  const stray = earlier.find(({ strays }) => strays);
  const who = t(seat.id === values.hero ? "your_turn" : "their_turn", { seat: described(seat, t) });
  return [
    remark([who, ...ranges, hand === null ? "" : sturdiness(spot, hand, t)].join(" ").trim()),
    stray && notice("info", t("off_path", fills(stray))),
    spot.too_deep && notice("warning", t(`too_deep.${values.moves}`, { depth: spot.too_deep })),
  ];
}

/** Whether the verdict survives other opponents. @type {(spot: Spot, hand: number, t: Translate) => string} */
function sturdiness(spot, hand, t) {
  const { best, close } = verdictOf(spot, hand);
  const [looser, tighter] = [spot.looser, spot.tighter].map((moves) => Number(moves[hand]));
  const fills = { looser: doing(spot.moves[looser], t), tighter: doing(spot.moves[tighter], t) };
  if (looser === best && tighter === best) return close.length ? "" : t("others.both");
  if (close.length || (looser !== best && tighter !== best)) return t("others.neither", fills);
  return t(looser === best ? "others.looser_only" : "others.tighter_only", fills);
}
