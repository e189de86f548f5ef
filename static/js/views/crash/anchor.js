import { big, headline, section } from "../../answer/blocks.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import { chainFields, chainFromVersion1 } from "./chain-fields.js";
import { notedList, whenNoted } from "./noted.js";
import { chosen, schemeTitle, withScheme } from "./scheme-fields.js";

/** @import { CrashAnchor } from "../../replies.js" */
/** @import { Panel } from "../../types.js" */

/** @type {Panel<CrashAnchor>} */
export default {
  id: "crash.anchor",
  under: "crash.chain",
  verdict: true,
  manual: true,
  fields: [
    ...chainFields,
    { name: "anchor", kind: "hash", texts: (v) => (chosen(v).end ? "anchor" : "anchor_needed") },
    { name: "max_steps", kind: "whole", example: "20000000", setting: true, fold: "more" },
  ],
  request: withScheme,
  fromVersion1: chainFromVersion1,
  extras: (view) => [notedList(view, (anchor) => view.set({ anchor }))],
  render({ found, steps, view: { anchor, published, walked, past_expected, scheme } }, { t }) {
    const goal = published ? "published" : "noted";
    const proved = steps !== null && steps > 0;
    const emphasis = big(format.whole(walked), proved ? "good" : "warning");
    const fills = { steps: emphasis, count: walked, title: schemeTitle(scheme, t) };
    const time = whenNoted(anchor);
    const meaning = proved
      ? [t(`proves.${goal}`), time && t("noted_on", { time }), t("proves.not")]
      : [!found && t(past_expected ? "missed.past_end" : "missed.open")];
    return [
      headline(t.parts(found ? `found.${goal}` : "not_found", fills)),
      section(
        t(`goal.${goal}`),
        h("p", { class: "hash" }, anchor),
        meaning.map((text) => text && h("p", {}, text)),
      ),
    ];
  },
};
