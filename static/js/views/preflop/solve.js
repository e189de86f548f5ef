/** The Solver: one spot of a hand, out of the whole table's equilibrium. */
import { headline, notice, section } from "../../answer/blocks.js";
import { HANDS } from "../../answer/range-grid.js";
import { h } from "../../dom.js";
import { requestFor } from "../../form/request.js";
import * as shared from "../tournament/fields.js";
import { line, movesMade, sentSteps, stepsIn } from "./action.js";
import { comparison } from "./compare.js";
import { handTable, rangeList, wholeTable } from "./details.js";
import {
  locked,
  moves,
  sizes,
  tableFields,
  tablePanel,
  tableRequest,
  withRaises,
} from "./fields.js";
import { sentLocks } from "./locks.js";
import { moveGrid } from "./move-grid.js";
import { moveTable } from "./move-table.js";
import { gameRemark } from "./seats.js";
import { solveSpot } from "./solving.js";
import { spotOf } from "./spot.js";
import { steady, steadyFold } from "./steady.js";
import { typedHand } from "./typed-hand.js";
import { situation, verdictLine } from "./verdict.js";
import { walker } from "./walk.js";

/** @import { Child, Panel, View, ViewData } from "../../types.js" */
/** @import { Solved, Spot, Walked } from "./spot.js" */

const typed = { ...shared.hand, sendAs: /** @type {const} */ (false), wide: true, setting: true };

/** @type {Panel<Walked>} */
const panel = {
  ...tablePanel,
  id: "pushfold.solve",
  tool: "preflop.line",
  ask: solveSpot,
  fields: tableFields(shared.hero, typed, line, movesMade, locked, moves, ...sizes),
  request(request, values) {
    const steps = stepsIn(values.line);
    const made =
      values.moves_made === ""
        ? undefined
        : sentSteps(steps.slice(0, values.moves_made), values).length;
    const [action, locks] = [sentSteps(steps, values), sentLocks(values, withRaises(values))];
    return tableRequest({ ...request, action, step: made, locks }, values);
  },
  render,
  renderSoFar: (pieces, view) => render({ ...pieces.at(-1), rough: true }, view),
};
export default panel;

/** @type {Panel<Walked>["render"]} */
function render(reply, view) {
  const { t, values } = view;
  const spot = "spots" in reply && spotOf(reply);
  if (!spot) {
    const { picture } = reply.walk;
    const walks = picture.moves.every((/** @type {ViewData} */ { kind }) => kind === "fold");
    const why = reply.rough ? "not_yet" : walks ? "walk" : "over";
    const table = h("div", { class: "solver" }, walker(reply.walk, view));
    return [headline([t(`no_spot.${why}`)]), steady(table)];
  }
  const { index: hand, refused } = typedHand(view);
  const onPick = (/** @type {number} */ picked) =>
    view.type({ hand: picked === hand ? "" : HANDS[picked] });
  const instrument = h(
    "div",
    { class: "instrument" },
    walker(reply.walk, view),
    moveTable(reply, spot, hand, view),
    moveGrid(spot, { hand, onPick }),
    h("p", { class: "hint" }, t(hand === null ? "choose_hand" : "choose_move")),
  );
  const game = gameRemark(reply, view);
  if (spot.on_flop.includes(true)) game.append(` ${t("on_flop")}`);
  const rest = reply.rough ? [] : afterwards(reply, spot, hand, view);
  return [
    verdictLine(reply, spot, hand, view),
    refused && notice("warning", t("not_one_hand", { text: values.hand })),
    ...situation(reply, spot, hand, view),
    steady(h("div", { class: "solver" }, instrument, game, rest)),
  ];
}

/** @type {(reply: Solved, spot: Spot, hand: number | null, view: View) => Child[]} */
function afterwards(reply, spot, hand, view) {
  const { t, values } = view;
  const { icm, bounties } = reply.view;
  /** @type {(game: "plain_icm" | "chips", changes: object) => HTMLElement} */
  const against = (game, changes) =>
    comparison(game, requestFor(panel, { ...values, ...changes }), spot, hand, view);
  const inChips = () => against("chips", { play_for: "chips" });
  return [
    reply.view.future_hands > 0 &&
      section(t("compare.future_title"), against("plain_icm", { future_hands: "0" })),
    h(
      "div",
      {},
      steadyFold("ranges", t("ranges"), () => rangeList(reply, spot, view)),
      icm &&
        steadyFold("chips", t(bounties ? "compare.bounties_title" : "compare.icm_title"), inChips),
      steadyFold("hands", t("every_hand"), () => handTable(reply, spot, view)),
      steadyFold("table", t("whole_table"), () => wholeTable(reply, view)),
    ),
  ];
}
