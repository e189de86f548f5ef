/** One seat's range by depth of stack, on one printed page. */
import { actions, big, fold, headline, remark, section } from "../../answer/blocks.js";
import { HANDS } from "../../answer/range-grid.js";
import { pluck, table } from "../../answer/table.js";
import { button, h } from "../../dom.js";
import * as format from "../../text/format.js";
import { hero, missing } from "../tournament/fields.js";
import { playerBoxes } from "../tournament/player-select.js";
import { allIns, playersIn, rowOf, rowsOf } from "../tournament/players.js";
import { line, stepsIn, withoutFolds } from "./action.js";
import { locked, tableFields, tablePanel, tableRequest } from "./fields.js";
import { sentLocks } from "./locks.js";
import { described, gameRemark, seatsOf } from "./seats.js";

/** @import { PushfoldChart } from "../../replies.js" */
/** @import { MakeControl, Panel, Values, View } from "../../types.js" */

const SIDE = 13;

/** Who is all-in at hero's first turn: nobody, if the hand was opened in another way. @param {Values} values */
function allInBefore(values) {
  const steps = stepsIn(values.line);
  const turn = steps.findIndex(({ player }) => player === values.hero);
  const before = withoutFolds(turn < 0 ? steps : steps.slice(0, turn));
  const pushes = before[0]?.move !== "call" && before.every(({ to }) => !to);
  return pushes ? before.map(({ player }) => player) : [];
}

/** Only those who act before hero can have gone all-in. */
const earlierSeats = playerBoxes((reply, view) => {
  const seats = seatsOf(reply, view);
  const turn = seats.findIndex(({ id }) => id === view.values.hero);
  return seats
    .slice(0, Math.max(0, turn))
    .map(({ id, position, name, forced }) => ({ id, label: `${position} ${name}`, forced }));
});

/** The Solver's hand, as boxes to tick. @type {MakeControl} */
const allInBoxes = (field, view, edit) => {
  const values = Object.create(view.values, { line: { get: () => allInBefore(view.values) } });
  return earlierSeats(field, { ...view, values }, (ids) => edit(allIns(ids), true));
};

/** @type {Panel<PushfoldChart>} */
export default {
  ...tablePanel,
  id: "pushfold.chart",
  fields: tableFields(
    { ...hero, sendAs: "player" },
    {
      ...line,
      kind: allInBoxes,
      texts: () => "all_in",
      alsoFor: ["after"],
      fills: () => ({ moves_made: "" }),
    },
    locked,
    { name: "vary", kind: "choice", options: ["player", "table"], example: "player" },
  ),
  request(request, values) {
    const players = playersIn(values);
    const [player, after] = [rowOf(players, values.hero), rowsOf(players, allInBefore(values))];
    if (request.stacks && !player) throw missing("player");
    const locked = sentLocks(values, false).map(({ action, range }) => {
      const rows = action.map((step) => step.player);
      return { player: rows.pop(), after: rows, range };
    });
    return tableRequest({ ...request, player, after, locked }, values);
  },
  render(reply, view) {
    const { t, values } = view;
    const seats = seatsOf(reply, view);
    const hero = seats.filter(({ player }) => player === reply.view.player)[0];
    const before = seats.filter(({ player }) => reply.view.after.includes(player));
    const move = before.some(({ forced }) => !forced) ? "call" : "push";
    const [first, last] = [reply.depths[0], reply.depths[reply.depths.length - 1]];
    const [small, large, ante] = reply.view.blinds.map(format.exact);
    const payer = !reply.view.blinds[2]
      ? "none"
      : reply.view.big_blind_ante
        ? "big_blind"
        : "everyone";
    const others = seats.filter((seat) => seat !== hero).map((seat) => described(seat, t));
    const players = before.map(({ position }) => position).join(", ");
    return [
      headline(
        t.parts(`answer.${move}`, {
          position: hero.position,
          short: big(format.percent(first.share, 0)),
          least: first.big_blinds,
          deep: big(format.percent(last.share, 0)),
          most: last.big_blinds,
        }),
      ),
      remark(
        t(before.length ? "facing" : "first", { players }),
        ` ${t(`blinds.${payer}`, { small, large, ante })} `,
        t(`others.${values.vary}`, { players: others.join(", "), count: seats.length }),
      ),
      gameRemark(reply, view),
      section(
        t(`grid_title.${move}`),
        limitGrid(reply, t(`grid_title.${move}`)),
        remark(t("legend", { most: last.big_blinds })),
        actions(
          button(t("print"), () => window.print()),
          button(t("to_solver"), () => {
            const steps = allIns(allInBefore(values));
            view.open("pushfold.solve", { moves: "push_or_fold", line: steps, moves_made: "" });
          }),
        ),
      ),
      fold(t("table_title"), () => depthTable(reply, view)),
    ];
  },
};

/** @type {(reply: PushfoldChart, title: string) => HTMLElement} */
function limitGrid({ depths, view: { hands } }, title) {
  const cells = HANDS.map((hand, index) => {
    const { limit, gaps } = hands[index];
    const always = limit === depths.at(-1)?.big_blinds;
    const text = limit ? `${limit}${always ? "+" : ""}${gaps ? "*" : ""}` : format.NONE;
    const cell = h(
      "td",
      { class: always ? "in" : limit ? "up-to" : "out" },
      hand,
      h("b", {}, text),
    );
    cell.style.setProperty("--depth", limit);
    return cell;
  });
  const rows = Array.from({ length: SIDE }, (_, row) =>
    h("tr", {}, cells.slice(row * SIDE, (row + 1) * SIDE)),
  );
  const grid = h("table", { "aria-label": title }, h("tbody", {}, rows));
  return h("div", { class: "range-grid depth-chart" }, grid);
}

/** @type {(reply: PushfoldChart, view: View) => HTMLElement} */
function depthTable({ depths, view: { short } }, { t }) {
  return table({
    title: t("table_title"),
    untitled: true,
    name: "pushfold-chart",
    columns: [
      { label: t("stack"), values: pluck(depths, "big_blinds"), format: format.whole },
      { label: t("share"), values: pluck(depths, "share"), format: (it) => format.percent(it, 1) },
      { label: t("range"), values: short },
    ],
  });
}
