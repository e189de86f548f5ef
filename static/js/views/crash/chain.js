import { big, headline, remark } from "../../answer/blocks.js";
import { table } from "../../answer/table.js";
import * as format from "../../text/format.js";
import { chainFields, chainFromVersion1, upgradeChain } from "./chain-fields.js";
import { hashColumn, multiplierColumn } from "./columns.js";
import { withScheme } from "./scheme-fields.js";
import { statisticsFold } from "./statistics.js";
import { standing } from "./verdict.js";

/** @import { CrashChain } from "../../replies.js" */
/** @import { Panel } from "../../types.js" */

/** @type {Panel<CrashChain>} */
export default {
  id: "crash.chain",
  verdict: true,
  fields: [...chainFields, { name: "count", kind: "whole", example: "20", setting: true }],
  request: withScheme,
  fromVersion1: chainFromVersion1,
  upgrade: upgradeChain,
  render({ multipliers, view: { numbered, places, seeds, scheme, plausibility } }, { t }) {
    const multiplier = big(format.multiplier(multipliers[0]));
    return [
      headline(t.parts("answer", { multiplier, count: multipliers.length - 1 })),
      remark(standing(scheme, t), " ", t("direction")),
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
      plausibility && statisticsFold(plausibility, remark(t("recomputed"))),
    ];
  },
};
