/** A table that copies and downloads as CSV, and shows a long one a page at a time. */

import { button, fill, h, uniqueId } from "../dom.js";
import * as formats from "../text/format.js";
import { t } from "../text/i18n.js";
import { actions, fold } from "./blocks.js";
import { toClipboard, toCsv } from "./csv.js";
import { copyButton, downloadButton } from "./export.js";

/**
 * @typedef {object} Column
 * @property {string} label
 * @property {ArrayLike<any>} values Unrounded numbers, or text. These go into the CSV.
 * @property {(value: any, row: number) => string | Node} [format] Without it the column is text.
 * @property {string} [class] `text` aligns left; `hash` is for hexadecimal.
 * @property {(value: any) => string | number | null} [exported] What the CSV gets instead.
 */

const PAGE = 50;

/**
 * The first column names each row.
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.name For the downloaded file: `icm-equity`.
 * @param {Column[]} options.columns
 * @param {(row: number) => string | false | undefined} [options.rowClass] `current` or `flagged`.
 * @param {boolean} [options.untitled] The title is already on the page.
 * @param {boolean} [options.stacked] Too wide for a phone, where a row's name stands over its figures.
 */
export function table({ title, name, columns, rowClass, untitled, stacked }) {
  const count = columns[0].values.length;
  const classes = columns.map((column) => column.class ?? (column.format ? "figure" : "text"));
  const body = h("tbody");
  const pager = h("span", { class: "pager" });
  const id = uniqueId();

  /** @param {number} row */
  const rowElement = (row) =>
    h(
      "tr",
      { class: rowClass?.(row) },
      columns.map(({ values, format }, i) => {
        const content = cell(format, values[row], row);
        return h(i ? "td" : "th", { class: classes[i], scope: !i && "row" }, content);
      }),
    );

  let first = 0;
  const previous = button(t("table.previous"), () => turn(-PAGE));
  const next = button(t("table.next"), () => turn(PAGE));
  /** @param {number} by */
  function turn(by) {
    first += by;
    const last = Math.min(first + PAGE, count);
    fill(
      body,
      Array.from({ length: last - first }, (_, i) => rowElement(first + i)),
    );
    fill(pager, t("table.rows", { first: first + 1, last, count }));
    previous.disabled = first === 0;
    next.disabled = last === count;
    // A disabled button would drop the focus.
    if (by > 0 && next.disabled) previous.focus();
    if (by < 0 && previous.disabled) next.focus();
  }
  turn(0);

  const cells = () => [
    columns.map(({ label }) => label),
    ...Array.from({ length: count }, (_, row) =>
      columns.map(({ values, exported }) => (exported ? exported(values[row]) : values[row])),
    ),
  ];
  /** A copy must not pass the example's figures off as the user's own. */
  const copied = () => {
    const fields = body
      .closest(".answer")
      ?.querySelector(".example-note.mixed strong")?.textContent;
    return fields ? [...cells(), [t("example.some", { fields })]] : cells();
  };
  const head = columns.map(({ label }, i) => h("th", { scope: "col", class: classes[i] }, label));
  return h(
    "div",
    { class: stacked ? "table stacked" : "table", "data-table": name },
    h(untitled ? "span" : "h2", { id, hidden: untitled }, title),
    h(
      "div",
      { class: "scroller", tabindex: 0, role: "group", "aria-labelledby": id },
      h("table", { "aria-labelledby": id }, h("thead", {}, h("tr", {}, head)), body),
    ),
    count > PAGE && actions(previous, next, pager),
    actions(
      copyButton(t("table.copy"), () => toClipboard(copied())),
      downloadButton(t("table.download"), `oddsmith-${name}.csv`, () => toCsv(copied())),
    ),
  );
}

/** @param {Parameters<typeof table>[0]} options */
export const foldedTable = (options) => fold(options.title, table({ ...options, untitled: true }));

/** @type {(format: Column["format"], value: any, row: number) => string | Node} */
function cell(format, value, row) {
  if (!format) return String(value ?? formats.NONE);
  // The second parameter of a standard format is its decimals or style, not a row.
  const standard = Object.values(formats).some((candidate) => candidate === format);
  return standard ? /** @type {(value: any) => string} */ (format)(value) : format(value, row);
}

/** One column of a list of rows. @type {<Row extends Record<string, any>, Key extends keyof Row>(rows: Row[], key: Key) => Row[Key][]} */
export const pluck = (rows, key) => rows.map((row) => row[key]);
