/** What an answer rests on: the example's figures in it, and what was read from a paste or a file. */
import { button, h } from "../dom.js";
import * as format from "../text/format.js";
import { message, t } from "../text/i18n.js";
import { fold } from "./blocks.js";

/** @import { Form } from "../form/form.js" */
/** @import { Source, UnusedLine } from "../replies.js" */
/** @import { View } from "../types.js" */

/**
 * @param {Form} form
 * @param {View} view
 */
export function exampleNote(form, view) {
  const { left, mixed } = form.examples();
  if (!left.length) return null;
  if (!mixed) return h("p", { class: "example-note" }, t("example.whole"));
  const claim = () =>
    view.set(Object.fromEntries(left.map(({ name, claimed }) => [name, claimed])));
  const labels = left.map(({ label }) => label).join("; ");
  return h(
    "p",
    { class: "example-note mixed" },
    t.parts("example.some", { fields: h("strong", {}, labels) }),
    " ",
    button(t("example.claim", { count: left.length }), claim, "quiet"),
  );
}

/**
 * @param {Record<string, Source>} sources Each field's account, from the reply.
 * @param {(field: string) => string} labelOf
 */
export function whatWasRead(sources, labelOf) {
  const several = Object.keys(sources).length > 1;
  const accounts = Object.entries(sources).map(([field, account]) => {
    const { unused_columns: columns, unused_count: count } = account;
    return h(
      "li",
      { "data-source": field },
      several && `${labelOf(field)}: `,
      `${summary(account)}. `,
      columns.length > 0 &&
        t("sources.columns", { count: columns.length, names: columns.join(", ") }),
      count > 0 && unusedLines(account, labelOf),
    );
  });
  if (!accounts.length) return null;
  return h("ul", { class: "sources", "aria-label": t("sources.title") }, accounts);
}

/** @param {Source} account */
function summary({ unit, count, total, format: layout }) {
  const parts = [
    t(`sources.units.${unit}`, { count }),
    total !== null && t("sources.total", { total: format.exact(total) }),
    layout && t("sources.format", { format: layout }),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @type {(account: Source, labelOf: (field: string) => string) => HTMLElement} */
function unusedLines({ unused_count: count, unused_lines: lines }, labelOf) {
  const entry = (/** @type {UnusedLine} */ unused) =>
    h(
      "li",
      {},
      t("sources.line", { line: unused.line }),
      h("bdi", {}, unused.text),
      h("span", {}, message(unused, labelOf)),
    );
  return fold(t("sources.lines", { count }), () => [
    h("ul", { class: "unused", tabindex: 0 }, lines.map(entry)),
    count > lines.length && h("p", {}, t("sources.more", { count: count - lines.length })),
  ]);
}
