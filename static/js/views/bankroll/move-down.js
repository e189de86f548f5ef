import { big, figures, headline, remark } from "../../answer/blocks.js";
import { pluck, table } from "../../answer/table.js";
import { gridEditor } from "../../form/grid-editor.js";
import * as format from "../../text/format.js";
import * as fields from "./fields.js";
import * as show from "./show.js";
import { gameFromVersion1 } from "./upgrade.js";

/** @import { BankrollMoveDown } from "../../replies.js" */
/** @import { Field, Panel, Values, View, ViewData } from "../../types.js" */

/** @type {(name: string, columns: Record<string, Field["kind"]>, example: string[][]) => {field: Field, sent: (value: unknown) => unknown}} */
function ladder(name, columns, example) {
  const kinds = Object.entries({ ...columns, from_bankroll: /** @type {const} */ ("number") });
  const rows = gridEditor({
    columns: kinds.map(([name, kind]) => ({ name, kind })),
    layout: "lines",
  });
  /** @type {Field} */
  const field = {
    name,
    kind: rows.control,
    example: rows.holding(example),
    sendAs: "levels",
    texts: () => "levels",
  };
  return { field, sent: rows.sent };
}

/** @type {Record<string, ReturnType<typeof ladder>>} */
const LADDERS = {
  cash: ladder("levels", { big_blind: "signed", win_rate: "signed", std_dev: "number" }, [
    ["0.25", "8", "90", "0"],
    ["0.5", "6", "90", "1000"],
    ["1", "5", "90", "2000"],
  ]),
  tournament: ladder(
    "tournament_levels",
    { buy_in: "signed", roi: "signed-percent", std_dev_buy_ins: "number" },
    [
      ["2.2", "30", "7", "0"],
      ["5.5", "25", "7", "1000"],
      ["11", "20", "7", "2500"],
    ],
  ),
  hourly: ladder("hourly_levels", { hourly_rate: "signed", hourly_std_dev: "number" }, [
    ["12", "100", "0"],
    ["20", "200", "2000"],
  ]),
};

/** @type {(values: Values) => boolean} */
const listed = (values) => values.stakes === "listed";

/** @type {(values: Values) => boolean} */
const halved = (values) => !listed(values);

const SUMS = ["bankroll", "move_below"];

/** @type {Panel<BankrollMoveDown>} */
export default {
  id: "bankroll.move_down",
  under: "bankroll.risk",
  fields: fields.ofGame(
    fields.game,
    {
      name: "stakes",
      kind: "choice",
      options: ["halved", "listed"],
      example: "halved",
      sendAs: false,
    },
    ...Object.entries(LADDERS).flatMap(([kind, { field }]) =>
      fields.onlyIf(listed, ...fields.onlyFor(kind, field)),
    ),
    ...fields.winRate(SUMS, halved),
    fields.bankroll((values) => halved(values) && fields.buyInsOf(values)),
    fields.risk,
    ...fields.onlyIf(
      halved,
      { name: "lower_levels", kind: "whole", example: "2", needed: true, setting: true },
      fields.sum("move_below"),
      ...fields.costs,
    ),
    { ...fields.buyInDepth, when: fields.needsStake("cash", () => true, SUMS) },
  ),
  saves: fields.saves,
  fromVersion1: gameFromVersion1,
  request(request, values) {
    if (halved(values)) return request;
    return { ...request, levels: LADDERS[values.game].sent(request.levels) };
  },
  render(reply, view) {
    const { t, values } = view;
    const answer = reply.view;
    const { curve, levels, current } = answer;
    const [now, kept] = [levels[current], levels[answer.kept]];
    const stake = (/** @type {ViewData} */ level) => format.quoted(level.stake);
    const doomed = !levels.at(-1).suggested;
    const chance = big(show.risk(reply.risk_of_ruin), doomed ? "bad" : undefined);
    const lead = headline(t.parts("answer", { risk: chance }));
    if (doomed) return [lead, levelTable(answer, view)];
    return [
      lead,
      answer.riskier &&
        remark(t(halved(values) && values.withdrawal.trim() ? "riskier_withdrawals" : "riskier")),
      halved(values) &&
        values.game === "tournament" &&
        values.sold.trim() &&
        remark(t("after_selling")),
      figures([
        {
          label: t("risk_of_staying"),
          value: show.risk(kept.risk_of_staying),
          note: `${t(`stake.${values.game}`)}: ${stake(kept)}`,
        },
        show.sumFigure(
          t,
          t("to_stay", { risk: format.quoted(answer.risk, "percent") }),
          kept.suggested,
          "money",
        ),
        now !== kept && {
          label: t("level_now"),
          value: stake(now),
          note: t(`stake.${values.game}`),
        },
      ]),
      show.riskChart(t, {
        name: "bankroll-move-down",
        unit: "money",
        bankrolls: curve.bankroll,
        series: [
          { label: t("moving"), values: curve.moving },
          { label: t("staying"), values: curve.staying, style: "second" },
        ],
        marks: [{ x: answer.bankroll.money, label: t("yours") }],
        log: true,
      }),
      levelTable(answer, view),
    ];
  },
};

/** @type {(answer: ViewData, view: View) => HTMLElement} */
function levelTable({ levels, current }, { t, values }) {
  /** @type {(key: string, label: string, write: (value: number) => string) => import("../../answer/table.js").Column} */
  const column = (key, label, write) => ({ label, values: pluck(levels, key), format: write });
  return table({
    title: t("level_table"),
    name: "bankroll-levels",
    columns: [
      column("stake", t(`stake.${values.game}`), (stake) => format.quoted(stake)),
      column("from_bankroll", t("fields.from_bankroll.label"), format.number),
      show.sumColumn(t("suggested"), pluck(levels, "suggested"), "money"),
      column("risk_of_staying", t("risk_there"), show.risk),
    ],
    rowClass: (row) => row === current && "current",
  });
}
