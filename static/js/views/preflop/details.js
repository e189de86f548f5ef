/** What the Solver folds away. */
import { actions, remark } from "../../answer/blocks.js";
import { copyButton } from "../../answer/export.js";
import { HANDS } from "../../answer/range-grid.js";
import { table } from "../../answer/table.js";
import { button, h } from "../../dom.js";
import * as format from "../../text/format.js";
import { withoutFolds } from "./action.js";
import { locksIn } from "./locks.js";
import { SELDOM } from "./move-grid.js";
import { moveLabel } from "./moves.js";
import { seatsOf } from "./seats.js";
import { ignoreIfGone, rangeText } from "./side-call.js";
import { amountStyle, gain, spotAt, width } from "./spot.js";
import { earlierMoves } from "./verdict.js";
import { stored } from "./walk.js";

/** @import { Child, View, ViewData } from "../../types.js" */
/** @import { Solved, Spot } from "./spot.js" */

/** As the grid draws it, and never rounded so that a hand's moves add up to more than one. @param {number} share */
const plainly = (share) =>
  share < SELDOM ? 0 : share > 1 - SELDOM ? 1 : Math.floor(share * 100 + 1e-6) / 100;

/** Each range of this spot and of those before it, to copy or to lock. @type {(reply: Solved, spot: Spot, view: View) => Child[]} */
export function rangeList(reply, spot, view) {
  const { t } = view;
  const { steps, made, choices } = reply.walk;
  const seats = seatsOf(reply, view);
  const earlier = earlierMoves(reply).map((it) => ({ ...it, step: steps[it.turn] }));
  const own = spot.spelled.map((it, move) => ({ spot, move, turn: made, step: choices[it] }));
  return [...earlier, ...own]
    .filter(({ move }) => move > 0)
    .map(({ spot, move, turn, step }) => {
      const name = seats.find(({ player }) => player === spot.player)?.name;
      const title = `${name}: ${moveLabel(spot.moves[move])}`;
      const text = h("p", { class: "remark" });
      const element = h(
        "div",
        { class: "range-line", role: "group", "aria-label": title },
        h("b", {}, title),
        text,
      );

      /** @param {string} range */
      function lock(range) {
        const before = withoutFolds(
          steps.slice(0, turn).map((/** @type {ViewData} */ it) => stored(it, view)),
        );
        const line = [...before, stored(step, view)];
        view.set({
          locked: [...locksIn(view.values.locked), { line, range }],
          hand: view.values.hand,
        });
        /** @type {HTMLElement | null} */ (
          document.querySelector(".lock:last-child textarea")
        )?.focus();
      }

      const weights = spot.play[move].map((share, hand) =>
        spot.absent.includes(hand) ? 0 : plainly(share),
      );
      rangeText(weights, view).then(({ short, range }) => {
        text.textContent = short || t("no_hands");
        element.append(
          actions(
            !spot.locked[move] && button(t("lock.add"), () => lock(short || "0%")),
            short && copyButton(t("copy_range"), () => range),
          ),
        );
      }, ignoreIfGone);
      return element;
    });
}

/** @type {(reply: Solved, spot: Spot, view: View) => HTMLElement} */
export function handTable(reply, spot, view) {
  const amount = amountStyle(reply, view);
  const columns = spot.moves.flatMap((move, i) => [
    {
      label: moveLabel(move),
      values: spot.play[i],
      format: (/** @type {number} */ share) => format.percent(share, 0),
    },
    {
      label: view.t("gain"),
      values: HANDS.map((_, hand) => gain(spot, i, hand)),
      format: (/** @type {number} */ value) => format.signed(value, amount),
    },
  ]);
  return table({
    title: view.t("every_hand"),
    untitled: true,
    name: "preflop-hands",
    columns: [{ label: view.t("hand"), values: HANDS }, ...columns.slice(2)],
  });
}

/** What each seat does first in, and what its stack is worth. @type {(reply: Solved, view: View) => Child[]} */
export function wholeTable(reply, view) {
  const { t } = view;
  const seats = seatsOf(reply, view);
  const spots = seats.map(({ player }) => {
    const index = reply.spots.findIndex((it) => it.player === player && /^[f ]*$/.test(it.line));
    return index < 0 ? null : spotAt(reply, index);
  });
  const column = (/** @type {string} */ kind) => ({
    label: moveLabel({ kind }),
    values: spots.map((spot) => spot?.shares[spot.kinds.indexOf(kind)] ?? null),
    format: width,
  });
  const columns = ["limp", "raise", "all_in"].map(column);
  const leak = format.fixed(Math.max(reply.exploitability, 0.0001), 4);
  return [
    table({
      title: t("whole_table"),
      untitled: true,
      name: "preflop-table",
      columns: [
        { label: t("first_in"), values: seats.map((it) => `${it.position} ${it.name}`) },
        ...columns.filter(({ values }) => values.some((share) => share !== null)),
        {
          label: t("stack_worth"),
          values: seats.map(({ player }) => reply.equity[player - 1]),
          format: amountStyle(reply, view),
        },
      ],
    }),
    remark(t("exploitability", { value: leak })),
  ];
}
