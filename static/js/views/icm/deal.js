import { actions, big, headline, notice, remark, section } from "../../answer/blocks.js";
import { inert } from "../../answer/csv.js";
import { copyButton } from "../../answer/export.js";
import { table } from "../../answer/table.js";
import { button, h } from "../../dom.js";
import * as format from "../../text/format.js";
import * as shared from "../tournament/fields.js";
import { playerAmounts, sentAmounts } from "../tournament/player-amounts.js";
import { namesOf, withUnit } from "../tournament/wording.js";

/** @import { IcmDeal } from "../../replies.js" */
/** @import { Panel, Translate, View } from "../../types.js" */
/** @typedef {{heading: string, shares: string[][], notes: string[], fault: string, example: string}} Sheet */
/** @typedef {(typeof METHODS)[number]} Method */

const METHODS = /** @type {const} */ (["offer", "icm", "chip_chop", "even"]);
const TAKEN_OUT = /** @type {const} */ (["set_aside", "tip"]);
const MOST_IN_PRINTED_TABLE = 12;

const [playersLeft] = shared.restOfField;

/** @type {Panel<IcmDeal>} */
export default {
  ...shared.tournamentPanel,
  id: "icm.deal",
  fields: [
    ...shared.stacks,
    ...shared.payoutFields,
    { name: "set_aside", kind: "text" },
    { name: "tip", kind: "text" },
    {
      name: "step",
      kind: "number",
      example: "0.01",
      setting: true,
      wide: true,
      presets: { cent: "0.01", one: "1", five: "5", twenty: "20" },
    },
    {
      name: "method",
      kind: "choice",
      options: ["icm", "chip_chop", "even", "offer"],
      example: "icm",
      sendAs: false,
    },
    ...shared.inTournament({
      name: "offer",
      kind: playerAmounts({
        computed: (reply) => reply.view.offer_texts.map(format.asTyped),
        summary: whatRemains,
      }),
      when: ({ method }) => method === "offer",
    }),
    playersLeft,
    ...shared.bountyFields,
  ],
  request(request, values) {
    if (values.method === "offer") request.offer = sentAmounts(values.offer, values);
    return shared.tournamentRequest(request, values);
  },
  render(reply, view) {
    const { t, values } = view;
    /** @type {Method} */
    const method = values.method;
    const shares = reply[method] ?? [];
    const { leader, sums, locked, bounties } = reply.view;
    const names = namesOf(view);
    const amount = amountStyle(reply);
    const sheet = dealSheet(reply, view, names, method, shares);
    const lockedUp = withUnit(format.fixed(locked, reply.view.locked_decimals), reply.view.unit);
    const notes = [
      reply.set_aside > 0 && t("set_aside", { amount: amount(reply.set_aside) }),
      reply.tip > 0 && t("tip", { amount: amount(reply.tip) }),
      locked > 0 && t(reply.tip ? "locked_after_tip" : "locked", { amount: lockedUp }),
      bounties && t("bounties", { amount: amount(bounties.pool) }),
    ].filter(Boolean);
    return [
      headline(
        t.parts(`answer.${method}`, {
          name: names[leader],
          amount: big(amount(shares[leader])),
          total: amount(sums[method]),
        }),
      ),
      sheet.fault && notice("warning", sheet.fault),
      notes.length > 0 && remark(notes.join(" ")),
      comparison(reply, t, names, method),
      forTheTable(sheet, t),
    ];
  },
};

/** @type {(reply: IcmDeal) => (value: number) => string} */
function amountStyle({ view }) {
  return (value) => withUnit(format.fixed(value, view.decimals), view.unit);
}

/** @type {(reply: IcmDeal, view: View) => string} */
function whatRemains(reply, { t }) {
  const { unoffered, sums } = reply.view;
  if (!reply.offer) return "";
  const whole = sums.offer === reply.total;
  const key = unoffered < 0 ? "over" : !unoffered ? "nothing" : whole ? "by_icm" : "unshared";
  const amount = amountStyle(reply);
  return t(`remains.${key}`, { amount: amount(Math.abs(unoffered)), total: amount(reply.total) });
}

/** @type {(reply: IcmDeal, view: View, names: string[], method: Method, shares: number[]) => Sheet} */
function dealSheet(reply, { t, examples }, names, method, shares) {
  const fields = examples().join("; ");
  const amount = amountStyle(reply);
  const sum = reply.view.sums[method];
  const extras = TAKEN_OUT.filter((key) => reply[key] > 0);
  const sums = { sum: amount(sum), total: amount(reply.total) };
  return {
    heading: t(`heading.${method}`),
    shares: names.map((name, index) => [name, amount(shares[index])]),
    notes: [
      t("lines.total", { amount: sums.sum }),
      ...extras.map((key) => t(`lines.${key}`, { amount: amount(reply[key]) })),
    ],
    example: fields && t("example.some", { fields }),
    fault: sum === reply.total ? "" : t("does_not_add_up", sums),
  };
}

/** The deal to read out, send, print or hold up. @type {(sheet: Sheet, t: Translate) => HTMLElement} */
function forTheTable({ heading, shares, notes, fault, example }, t) {
  const lines = [
    heading,
    ...shares.map((share) => share.join(": ")),
    ...notes,
    fault,
    example,
  ].filter(Boolean);
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => h("p", {}, text));
  const large = h(
    "dialog",
    { class: "deal-large", "aria-label": heading },
    h("h2", {}, heading),
    fault && notice("warning", fault),
    example && notice("warning", example),
    h(
      "dl",
      {},
      shares.map(([name, share]) => h("div", {}, h("dt", {}, name), h("dd", {}, share))),
    ),
    paragraphs(notes),
    button(t("close"), () => large.close()),
  );
  const element = section(
    t("sheet"),
    h("div", { class: "deal-text" }, paragraphs(lines)),
    actions(
      button(t("show_large"), () => large.showModal()),
      copyButton(t("copy"), () => lines.map(inert).join("\n")),
      button(t("print"), () => print()),
    ),
    large,
  );
  element.classList.toggle("long-deal", shares.length > MOST_IN_PRINTED_TABLE);
  return element;
}

/** Under each share, what it gains or loses against ICM. @type {(reply: IcmDeal, t: Translate, names: string[], chosen: string) => HTMLElement} */
function comparison(reply, t, names, chosen) {
  const { against_icm, flags, decimals } = reply.view;
  const style = (/** @type {format.Figure} */ value) => format.fixed(value, decimals);
  const methods = METHODS.filter((method) => reply[method]);
  const columns = methods.map((method) => ({
    label: t(`fields.method.options.${method}`),
    values: reply[method] ?? [],
    class: method === chosen ? "figure chosen" : "figure",
    format: (/** @type {number} */ value, /** @type {number} */ row) =>
      h(
        "span",
        {},
        flags[method][row] ? h("mark", {}, `! ${style(value)}`) : style(value),
        method !== "icm" && h("small", {}, format.signed(against_icm[method][row], style)),
      ),
  }));
  const players = {
    label: t("player_column"),
    values: names,
    class: "text",
    format: (/** @type {string} */ name, /** @type {number} */ row) =>
      h("span", {}, name, h("small", {}, format.quoted(reply.view.stacks[row]))),
  };
  const element = table({
    title: t("table_title"),
    name: "icm-deal",
    stacked: true,
    columns: [players, ...columns],
  });
  element.querySelector("h2")?.after(h("p", { class: "hint" }, t("table_hint")));
  return element;
}
