import { actions, headline, notice } from "../../answer/blocks.js";
import { button } from "../../dom.js";
import * as format from "../../text/format.js";
import { notedHashes, notedList } from "./noted.js";
import { roundAnswer } from "./round.js";
import { exampleOf, verifyFields } from "./round-fields.js";
import { chosen, exampleOwner, SAVED_SITES, withScheme } from "./scheme-fields.js";

/** @import { CrashVerify } from "../../replies.js" */
/** @import { Child, Panel, Translate, View, ViewData } from "../../types.js" */

/** @type {Panel<CrashVerify>} */
export default {
  id: "crash.verify",
  under: "crash.check",
  verdict: true,
  saves: SAVED_SITES,
  fields: verifyFields,
  request: (request, values) => ({ ...withScheme(request, values), noted: notedHashes() }),
  extras: (view) => [notedList(view)],
  render(reply, view) {
    const { t, values } = view;
    const [owner, { site }] = [exampleOwner(values.seed), chosen(values)];
    if (owner && site && owner.site !== site) return strayExample(owner, view);
    const [first, ...rest] = roundAnswer(reply, view, payoutNotice(reply, t));
    return [first, owner && !owner.example.real && notice("info", t("made_up")), ...rest];
  },
};

/** The site was changed on another tab, and must not be judged on this example. @type {(owner: ViewData, view: View) => Child[]} */
function strayExample({ title }, { t, set, values }) {
  const key = chosen(values).example ? "load_example" : "clear_example";
  const load = button(t(key), () => set(exampleOf(values.scheme)));
  return [headline([t("stray_example", { title })]), actions(load)];
}

/** @type {(reply: CrashVerify, t: Translate) => Child} */
function payoutNotice({ payout: paid, multiplier, read: { stake, cash_out } }, t) {
  if (paid === null) return null;
  const target = format.multiplier(cash_out);
  const text = t(paid ? "payout.won" : "payout.lost", { stake, paid, target });
  return notice("info", text, target === format.multiplier(multiplier) && ` ${t("payout.tie")}`);
}
