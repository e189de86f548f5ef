/** A spot's moves: the grid's legend, what each is worth to the hand, and a button to make it. */
import { HANDS } from "../../answer/range-grid.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import { lookOf, markedMove } from "./moves.js";
import { amountStyle, gain, verdictOf, width } from "./spot.js";
import { play } from "./walk.js";

/** @import { View } from "../../types.js" */
/** @import { Solved, Spot } from "./spot.js" */

/** @type {(reply: Solved, spot: Spot, hand: number | null, view: View) => HTMLElement} */
export function moveTable(reply, spot, hand, view) {
  const { t } = view;
  const { walk } = reply;
  const amount = amountStyle(reply, view);
  const verdict = hand === null ? null : verdictOf(spot, hand);

  /** @param {number} i */
  function row(i) {
    const played = spot.spelled[i] === walk.moves[walk.made];
    const attributes = {
      type: "button",
      "data-key": `move ${lookOf(spot.moves[i].kind)}`,
      onclick: () => play(walk, [walk.choices[spot.spelled[i]]], view),
    };
    const marks = [played && t("is_played"), spot.locked[i] && t("is_locked")].filter(Boolean);
    const worth = hand !== null && format.signed(gain(spot, i, hand), amount);
    return h(
      "tr",
      { class: verdict && [verdict.best, ...verdict.close].includes(i) && "current" },
      h("th", { scope: "row" }, h("button", attributes, markedMove(spot.moves[i]))),
      h(
        "td",
        { class: "figure" },
        width(spot.shares?.[i]),
        marks.map((it) => h("small", {}, ` ${it}`)),
      ),
      worth && h("td", { class: "figure" }, spot.on_flop[i] && "≈\u00a0", worth),
    );
  }

  const against = hand !== null && t("worth", { hand: HANDS[hand] });
  const head = [t("move"), t("share"), against].map(
    (label, i) => label && h("th", { scope: "col", class: i > 0 && "figure" }, label),
  );
  return h(
    "div",
    { class: "move-table", "data-table": "preflop-moves" },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, head)),
      h("tbody", {}, [...spot.moves.keys()].map(row)),
    ),
  );
}
