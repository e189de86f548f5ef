/** The same spot in another game: without the hands to come, or in chips. It is solved afterwards. */
import { remark } from "../../answer/blocks.js";
import { HANDS } from "../../answer/range-grid.js";
import { fill, h } from "../../dom.js";
import { moveLabel } from "./moves.js";
import { ignoreIfGone, rangeText } from "./side-call.js";
import { solveBeside } from "./solving.js";
import { doing, spotOf, verdictOf, width } from "./spot.js";

/** @import { View } from "../../types.js" */
/** @import { Spot } from "./spot.js" */

/**
 * @param {"plain_icm" | "chips"} game
 * @param {object} request For the spot in that game.
 * @param {Spot} spot
 * @param {number | null} hand
 * @param {View} view
 */
export function comparison(game, request, spot, hand, view) {
  const { t } = view;
  const element = h(
    "div",
    { class: "comparison", "data-game": game },
    remark(t("compare.working")),
  );

  /** The hands that the first mostly plays and the second does not. @type {(first: Spot, second: Spot) => Promise<string>} */
  async function onlyIn(first, second) {
    const only = (/** @type {number} */ i) =>
      first.play[0][i] <= 0.5 && second.play[0][i] > 0.5 && !spot.absent.includes(i);
    const weights = HANDS.map((_, i) => Number(only(i)));
    return (await rangeText(weights, view)).short;
  }

  /** @param {Spot} other */
  function verdict(other) {
    if (hand === null) return "";
    const { best, close, rival } = verdictOf(other, hand);
    const [first, second] = [best, rival].map((move) => doing(other.moves[move], t));
    return t(close.length ? "compare.close" : "compare.best", { hand: HANDS[hand], first, second });
  }

  async function compare() {
    const other = /** @type {Spot} */ (spotOf(await solveBeside(request, view)));
    const [dropped, added] = await Promise.all([onlyIn(other, spot), onlyIn(spot, other)]);
    const shares = spot.moves.map((move, i) =>
      t("compare.move", {
        move: moveLabel(move).toLowerCase(),
        there: width(other.shares?.[i]),
        here: width(spot.shares?.[i]),
      }),
    );
    fill(
      element,
      h("p", {}, t(`compare.${game}`, { shares: shares.slice(1).join("; ") }), " ", verdict(other)),
      added && remark(t("compare.added", { hands: added })),
      dropped && remark(t("compare.dropped", { hands: dropped })),
    );
  }

  compare().catch(ignoreIfGone);
  return element;
}
