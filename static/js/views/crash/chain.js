import { big, headline, remark } from "../../answer/blocks.js";
import { table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import { chainFields, chainFromVersion1 } from "./chain-fields.js";
import { hashColumn, multiplierColumn } from "./columns.js";
import { SAVED_SITES, withScheme } from "./scheme-fields.js";
import { statisticsSection } from "./statistics.js";

/** @type {import("../../types.js").Panel} */
export default {
  id: "crash.chain",
  verdict: true,
  fields: [...chainFields, { name: "count", kind: "whole", example: "20", setting: true }],
  saves: SAVED_SITES,
  request: withScheme,
  fromVersion1: chainFromVersion1,
  render({ multipliers, view: { numbered, places, seeds, plausibility } }, { t }) {
    const multiplier = big(format.multiplier(multipliers[0]));
    return [
      headline(t.parts("answer", { multiplier, count: multipliers.length - 1 })),
      remark(t("direction")),
      table({
        title: t("table"),
        name: "crash-chain",
        columns: [
          { label: t(numbered ? "columns.round" : "back"), values: places, format: String },
          multiplierColumn(t("columns.multiplier"), multipliers),
          hashColumn(t("columns.hash"), seeds),
        ],
        rowClass: (row) => row === 0 && "current",
      }),
      plausibility && remark(t("recomputed")),
      statisticsSection(plausibility),
    ];
  },
};
