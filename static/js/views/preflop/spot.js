/** One spot of a reply, and what its values say of a hand. */
import * as format from "../../text/format.js";
import { equityStyle, withUnit } from "../tournament/wording.js";

/** @import { PreflopLine, PreflopSolve, PreflopSpot } from "../../replies.js" */
/** @import { Translate, View, ViewData } from "../../types.js" */
/** @import { Move } from "./moves.js" */

/** @typedef {{walk: ViewData, rough?: boolean}} Walk `walk` is the view of `preflop.line`. */
/** @typedef {PreflopSolve & Walk} Solved */
/** @typedef {Solved | (PreflopLine & Walk)} Walked Nothing is solved once the hand is over. */

/**
 * A spot of `preflop.solve` with its view. `spelled` are its moves as a line has them.
 * @typedef {ViewData & Omit<PreflopSpot, "moves"> & {moves: Move[], spelled: string[]}} Spot
 */

/**
 * The spot after so many moves of the walk. A rough reply may lack it.
 * @type {(reply: Solved, made?: number) => Spot | null}
 */
export function spotOf(reply, made = reply.walk.made) {
  const line = reply.walk.moves.slice(0, made).join(" ");
  const index = reply.spots.findIndex((spot) => spot.line === line);
  return index < 0 ? null : spotAt(reply, index);
}

/** @type {(reply: Solved, index: number) => Spot} */
export function spotAt(reply, index) {
  const spot = { ...reply.spots[index], ...reply.view.spots[index] };
  const moves = spot.kinds.map((/** @type {string} */ kind, /** @type {number} */ i) => ({
    kind,
    bet: spot.big_blinds[i],
  }));
  return { ...spot, moves, spelled: spot.moves };
}

/**
 * The best move, those too close to tell from it, and the one to compare it with.
 * @type {(spot: Spot, hand: number) => {best: number, close: number[], rival: number, lead: number}}
 */
export function verdictOf({ value, margin }, hand) {
  const [best, ...others] = [...value.keys()].sort((a, b) => value[b][hand] - value[a][hand]);
  const behind = (/** @type {number} */ move) => value[best][hand] - value[move][hand];
  const close = others.filter((move) => behind(move) < Math.max(margin[best], margin[move]));
  const rival = close.at(-1) ?? others[0];
  return { best, close, rival, lead: behind(rival) };
}

/** Over the fold or the check. @type {(spot: Spot, move: number, hand: number) => number} */
export const gain = ({ value }, move, hand) => value[move][hand] - value[0][hand];

/** A move inside a sentence: "raising to 2". @type {(move: Move, t: Translate) => string} */
export const doing = ({ kind, bet }, t) => t(`doing.${kind}`, { bet: format.number(bet) });

/** @type {(reply: Solved, view: View) => (value: format.Figure) => string} */
export function amountStyle({ view: { icm, unit, big_blind_worth } }, { t }) {
  const style = big_blind_worth >= 100 ? format.whole : equityStyle(10 * big_blind_worth);
  return (value) =>
    icm ? withUnit(style(value), unit) : t("chips_amount", { amount: style(value) });
}

/** @param {format.Figure} share */
export const width = (share) => format.percent(share, 1);
