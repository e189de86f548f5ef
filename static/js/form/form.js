/** A panel's fields: lays them out, and puts messages beside them. */

import { h } from "../dom.js";
import { markDamaged } from "../store/device.js";
import { same } from "../store/ids.js";
import { isEmpty, isExample, isSetting, shown, edit as store, typed } from "../store/records.js";
import * as format from "../text/format.js";
import { message } from "../text/i18n.js";
import { isPercent } from "./controls.js";
import { FieldRow } from "./field.js";

/** @import { InputError } from "../engine/client.js" */
/** @import { Notice } from "../replies.js" */
/** @import { Field, PlacedField, Reply, Values, View } from "../types.js" */

const LISTED_AS_READ = 8;

export class Form {
  /**
   * @param {PlacedField[]} fields
   * @param {View} view
   * @param {(field: PlacedField, value: unknown, undoable?: boolean) => void} edit
   */
  constructor(fields, view, edit) {
    this.view = view;
    const row = (/** @type {PlacedField} */ field) =>
      new FieldRow(field, view, (value, undoable) => edit(field, value, undoable));
    this.rows = fields
      .filter(({ kind }) => kind !== "hidden")
      .map((field) => {
        try {
          return row(field);
        } catch {
          // A value that its control cannot show costs that field, and not the page.
          store({ [field.record]: { [field.name]: "" } }, true);
          markDamaged(`${field.record}/${field.name}`);
          view.values[field.name] = shown(field);
          return row(field);
        }
      });
    const names = [...new Set(fields.flatMap(({ fold }) => fold ?? []))];
    this.folds = names.map((fold) =>
      h("details", { class: "fold" }, h("summary", {}, view.t(`folds.${fold}`)), this.grid(fold)),
    );
    this.element = h("div", {}, this.grid(undefined), this.folds);
    this.refresh();
    for (const row of this.rows) this.reveal(row);
  }

  /** @param {string | undefined} fold */
  grid(fold) {
    const rows = this.rows.filter(({ field }) => field.fold === fold);
    return h(
      "div",
      { class: "fields" },
      rows.map(({ element }) => element),
    );
  }

  /** Shows values that were not typed into their own fields. @param {Values} changes */
  show(changes) {
    for (const row of this.rows) {
      const value = changes[row.field.name];
      if (value === undefined) continue;
      row.control.show(value);
      this.reveal(row);
    }
  }

  /** What changes the answer is never tucked away unseen. @param {FieldRow} row */
  reveal(row) {
    const value = this.view.values[row.field.name];
    if (row.visible && !isEmpty(value) && !same(value, row.field.example)) row.unfold();
  }

  /** What the visible fields still hold of the example, and whether the user typed anything. */
  examples() {
    const { t, values } = this.view;
    const figures = this.rows.filter(({ visible, field }) => visible && !isSetting(field));
    const left = figures.flatMap((row) => {
      const [{ name }, label] = [row.field, row.text("label")];
      if (isExample(row.field)) {
        return { name, label, claimed: row.control.exampleRows?.().claimed ?? values[name] };
      }
      const { count = 0, claimed = "" } = row.control.exampleRows?.() ?? {};
      return count ? { name, label: t("example.rows", { label, count }), claimed } : [];
    });
    return { left, mixed: figures.some(({ field }) => !isEmpty(typed(field.record)[field.name])) };
  }

  clearNotes() {
    for (const row of this.rows) row.clearNotes();
  }

  refresh() {
    for (const row of this.rows) row.refresh();
    for (const fold of this.folds) fold.hidden = !fold.querySelector(".field:not([hidden])");
  }

  /**
   * @param {Reply} reply
   * @param {Notice[]} earlier Warnings from reading what was pasted.
   * @returns {string[]} The warnings that belong to no field here.
   */
  answered(reply, earlier) {
    this.reset(reply);
    for (const name of reply.view.converted) {
      const row = this.rowFor(name);
      row?.note("read", this.view.t("read_as", { value: asRead(reply.read[name], row.field) }));
    }
    return [...earlier, ...reply.warnings].flatMap((warning) => {
      const text = message(warning, this.labelOf);
      const row = this.rowFor(warning.field);
      row?.note("warning", text);
      return row ? [] : [text];
    });
  }

  /** Marks the field at fault. @param {InputError} error */
  refused(error) {
    this.reset(null);
    const { t } = this.view;
    // A key of an object that the panel put together from fields of its own.
    const own = error.row ? undefined : this.rowFor(`${error.values.column}`);
    const column = own ? "" : error.values.column;
    const row = own ?? this.rowFor(error.field);
    const heading = column && (row?.control.labelOf?.(`${column}`) ?? this.labelOf(`${column}`));
    const place = [error.row && t("row", { row: error.row }), heading];
    const cause = message(error, this.labelOf);
    const text = error.row || column ? `${place.filter(Boolean).join(", ")}: ${cause}` : cause;
    if (!error.choices.length) row?.note("error", text);
    row?.control.refused?.(error);
    return { text, row };
  }

  /** @param {Reply | null} reply */
  reset(reply) {
    this.clearNotes();
    for (const row of this.rows) row.control.answered?.(reply);
  }

  /** @param {string | null | undefined} name A field of the request, or of the form. */
  rowFor(name) {
    const rows = this.rows.filter(({ visible }) => visible);
    return (
      rows.find((row) => row.sentAs === name) ??
      rows.find(({ field }) => field.name === name || field.alsoFor?.includes(name ?? ""))
    );
  }

  labelOf = (/** @type {string} */ name) => {
    const { t } = this.view;
    const key = `fields.${name}.label`;
    return this.rowFor(name)?.text("label") ?? (t.has(key) ? t(key) : name);
  };
}

/** Without thousands marks, which are what was in doubt. @type {(value: any, field: Field) => string} */
function asRead(value, field) {
  if (!Array.isArray(value)) {
    if (typeof value !== "number") return String(value);
    const tidy = Number.isInteger(value) ? value : Number(value.toPrecision(7));
    return format.quoted(tidy, isPercent(field) ? "percent" : "plain");
  }
  const first = value.slice(0, LISTED_AS_READ).map((entry) => asRead(entry, field));
  return first.join("; ") + (value.length > LISTED_AS_READ ? "; …" : "");
}
