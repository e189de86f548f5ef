import { big, headline, remark } from "../../answer/blocks.js";
import { foldedTable, table } from "../../answer/table.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import * as shared from "../tournament/fields.js";
import { fieldRemark, namesOf } from "../tournament/wording.js";

/** @import { IcmPressure } from "../../replies.js" */
/** @import { Panel, Translate } from "../../types.js" */

const percent = (/** @type {format.Figure} */ value) => format.percent(value, 1);

/** @type {Panel<IcmPressure>} */
export default {
  ...shared.tournamentPanel,
  id: "icm.pressure",
  fields: [...shared.stacks, ...shared.payoutFields, ...shared.restOfField, ...shared.bountyFields],
  render(reply, view) {
    const { t } = view;
    const names = namesOf(view);
    const factor = (/** @type {number} */ v) => (v < 100 ? format.fixed(v) : format.compact(v));
    /** @type {(key: string, cells: (number | null)[][], style: (value: number) => string) => HTMLElement} */
    const map = (key, cells, style) => heatMap(t, names, key, cells, reply.view.heat, style);
    return [
      ...summary(reply, t, names),
      fieldRemark(reply, view),
      map("required_equity", reply.required_equity, percent),
      legend(reply.view.heat_steps, t),
      map("risk_premium", reply.view.risk_premium, (value) => format.signed(value, percent)),
      map("bubble_factor", reply.bubble_factor, factor),
    ];
  },
};

/** @type {(reply: IcmPressure, t: Translate, names: string[]) => HTMLElement[]} */
function summary(reply, t, names) {
  if (!reply.view.heaviest) return [headline([t("nothing_to_gain")])];
  const [hero, villain] = reply.view.heaviest;
  const needed = big(format.chance(reply.required_equity[hero][villain]));
  return [
    headline(t.parts("answer", { hero: names[hero], villain: names[villain], needed })),
    remark(
      t("explained", {
        factor: format.number(reply.bubble_factor[hero][villain]),
        premium: format.signed(reply.view.risk_premium[hero][villain], percent),
      }),
    ),
  ];
}

/** @type {(t: Translate, names: string[], key: string, cells: (number | null)[][], heat: number[][], style: (value: number) => string) => HTMLElement} */
function heatMap(t, names, key, cells, heat, style) {
  const columns = names.map((label, villain) => ({
    label,
    values: cells.map((row) => row[villain]),
    class: "heat",
    format(/** @type {number | null} */ value, /** @type {number} */ hero) {
      const level = heat[hero][villain];
      if (level === null) return format.NONE;
      return cell(level, value === null ? t("no_gain") : style(value));
    },
  }));
  return (key === "required_equity" ? table : foldedTable)({
    title: t(key),
    name: `icm-${key.replace("_", "-")}`,
    columns: [{ label: t("corner"), values: names }, ...columns],
  });
}

/** The bar under a figure says what its shade does, without colour. @type {(level: number, text: string) => HTMLElement} */
function cell(level, text) {
  const element = h("span", { class: "heat-cell" }, text);
  element.style.setProperty("--level", String(level));
  return element;
}

/** @type {(steps: number[], t: Translate) => HTMLElement} */
function legend(steps, t) {
  const labels = [
    `<${format.percent(steps[0])}`,
    ...steps.map((step) => `≥${format.percent(step)}`),
  ];
  return h(
    "div",
    { class: "heat-legend" },
    labels.map((label, level) => cell(level, label)),
    h("p", { class: "hint" }, t("legend")),
  );
}
