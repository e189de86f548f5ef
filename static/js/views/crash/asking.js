/** The answers that ask for a value to be typed, and those about rounds of no known site. */
import { actions, fold, headline, remark } from "../../answer/blocks.js";
import { table } from "../../answer/table.js";
import { button, h, uniqueId } from "../../dom.js";
import { AS_TYPED } from "../../form/controls.js";
import { multiplierColumn } from "./columns.js";
import { statisticsFold } from "./statistics.js";
import { checkList } from "./verdict.js";

/** @import { CrashCheck } from "../../replies.js" */
/** @import { Child, Translate, View, ViewData } from "../../types.js" */

/** @type {(texts: string, t: Translate, take: (value: string) => void) => HTMLElement} */
function prompt(texts, t, take) {
  const input = h("input", { type: "text", id: uniqueId(), ...AS_TYPED });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (input.value.trim()) take(input.value.trim());
  };
  return h(
    "form",
    { class: "ask", onsubmit: submit },
    h("label", { class: "label", for: input.id }, t(`fields.${texts}.label`)),
    h("div", {}, input, h("button", { type: "submit" }, t("ask.add"))),
    h("p", { class: "hint" }, t(`fields.${texts}.hint`)),
  );
}

/**
 * The value joins the round's record. That holds its seed, so it counts for no other round.
 * @type {(name: string, details: ViewData, view: View) => Node}
 */
export function askFor(name, { values: { seed }, scheme }, { t, set, values }) {
  const earlier = values.added.seed === seed ? values.added : { seed };
  const add = (/** @type {string} */ value) => set({ added: { ...earlier, [name]: value } });
  const element = prompt(wording(name, scheme?.layout), t, add);
  element.dataset.asks = name;
  return element;
}

/** @type {(name: string, layout?: ViewData) => string} */
function wording(name, { chain, message = "" } = {}) {
  if (name === "commitment" && chain) return "commitment_in_chain";
  const perPlayer = message.includes("{client_seeds}") && message.includes("{round}");
  return perPlayer && ["round", "client_seeds"].includes(name) ? `${name}_per_player` : name;
}

/** @param {View} view */
export const askForCashOut = ({ t, set }) => prompt("lost_at", t, (lost_at) => set({ lost_at }));

/** The site is known, and hashes a value that was not pasted. @type {(reply: CrashCheck, view: View) => Child[]} */
export function lackingAnswer({ needs: [name], view: details }, view) {
  return [headline([view.t("ask.value", details.scheme)]), askFor(name, details, view)];
}

/** Rounds of no known scheme. @type {(reply: CrashCheck, view: View) => Child[]} */
export function unplacedAnswer({ needs, view: details }, view) {
  const { t } = view;
  const { options, search, commitments, commitments_held: held, plausibility } = details;
  const lacksPoint = needs.includes("shown") && !details.unlisted;
  const key =
    (held < commitments && !held && "hash_differs") ||
    (search && (search.needs_more ? "needs_more" : "no_fit")) ||
    (lacksPoint ? "seed" : "unlisted");
  return [
    headline([t(`ask.${key}`)]),
    lacksPoint && askFor("shown", details, view),
    commitments > 0 &&
      checkList([[held === commitments, t("ask.hashes", { held, count: commitments })]]),
    !lacksPoint && stillPossible(details, view),
    options.title.length > 0 && fold(t("ask.each_site"), optionTable(options, view)),
    plausibility && statisticsFold(plausibility),
  ];
}

/** @type {(details: ViewData, view: View) => Node} */
function stillPossible({ carry, search }, view) {
  const { t } = view;
  const describe = button(t("possible.describe"), () => view.open("crash.verify", carry));
  return h(
    "div",
    { class: "section" },
    remark(t(search ? "possible.salt" : "possible.rounds"), " ", t("possible.multipliers")),
    actions(describe),
  );
}

/** @type {(options: ViewData, view: View) => Node} */
function optionTable({ title, multiplier }, { t }) {
  return table({
    title: t("ask.by_site"),
    name: "crash-sites",
    columns: [
      { label: t("fields.scheme.label"), values: title },
      multiplierColumn(t("columns.multiplier"), multiplier),
    ],
  });
}
