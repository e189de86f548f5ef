/**
 * The user's figures: a few records, each of fields as they were typed. A field that was never
 * typed shows its example.
 *
 * A link's figures are borrowed, as are those worked out from an example's log: they stand in for
 * whole records in this browser tab, and the user's own are untouched unless they keep these.
 */
import { put, under } from "./device.js";
import { recallInTab, rememberInTab } from "./storage.js";

/** @import { PlacedField, Values } from "../types.js" */
/** @typedef {Record<string, Values>} Records What was typed, by record. */
/** @typedef {{id: string, origin: "link" | "example", records: Records}} Borrowed */

/** @type {Borrowed | null} */
let borrowed = null;

/** What was typed in a record. @param {string} record @returns {Values} */
export function typed(record) {
  return borrowed?.records[record] ?? own(record);
}

/** @param {string} record */
function own(record) {
  return /** @type {Values} */ (under(`field/${record}/`));
}

/**
 * What a field shows.
 * @param {PlacedField} field
 * @param {Values} [held] What was typed in its record.
 */
export function shown({ record, name, optional, example = "" }, held = typed(record)) {
  return held[name] ?? (optional && Object.keys(held).length ? "" : example);
}

/** Whether it shows a figure that the user never gave. @param {PlacedField} field */
export function isExample(field) {
  return !isSetting(field) && !(field.name in typed(field.record)) && shown(field) !== "";
}

/** @param {PlacedField} field */
export function isSetting({ setting, options, kind }) {
  return setting ?? (Boolean(options) || kind === "check");
}

/** @param {Records} changes */
export function edit(changes) {
  for (const [record, values] of Object.entries(changes)) {
    if (isBorrowed(record)) {
      Object.assign(typed(record), values);
      continue;
    }
    for (const [name, text] of Object.entries(values)) put(`field/${record}/${name}`, text);
    const earlier = earlierRecords()[record];
    if (earlier && !earlier._edited) put(`earlier/${record}`, { ...earlier, _edited: "true" });
  }
  keepBorrowed();
}

/** Replaces records whole. What the user had typed in them is kept for `undo`. @param {Records} records */
export function replace(records) {
  const at = String(Date.now());
  for (const [record, values] of Object.entries(records)) {
    if (borrowed && isBorrowed(record)) {
      borrowed.records[record] = { ...values };
      continue;
    }
    const before = own(record);
    const lost = Object.entries(before).some(([name, text]) => text && values[name] !== text);
    if (lost) put(`earlier/${record}`, { ...before, _at: at });
    overwrite(record, values);
  }
  keepBorrowed();
}

/** With `_at`, when each was replaced, and `_edited` if the user has typed in it since. */
const earlierRecords = () => /** @type {Records} */ (under("earlier/"));

/** Those of these records that the last `replace` took figures from. @param {string[]} records */
export function undoable(records) {
  const earlier = earlierRecords();
  const candidates = records.filter((record) => earlier[record] && !isBorrowed(record));
  const last = Math.max(...candidates.map((record) => Number(earlier[record]._at)));
  return candidates.filter((record) => Number(earlier[record]._at) === last);
}

/** What was typed since the replacement is in turn kept for `undo`. @param {string[]} records */
export function undo(records) {
  const [undone, earlier] = [undoable(records), earlierRecords()];
  const figures = (/** @type {Values} */ { _at, _edited, ...values }) => values;
  forgetEarlier(undone);
  replace(Object.fromEntries(undone.map((record) => [record, figures(earlier[record])])));
  if (!undone.some((record) => earlier[record]._edited)) forgetEarlier(undone);
}

/** @param {string[]} records */
export function forgetEarlier(records) {
  for (const record of records) put(`earlier/${record}`, null);
}

/** @type {(record: string, values: Values) => void} */
function overwrite(record, values) {
  const before = own(record);
  for (const name of Object.keys({ ...before, ...values })) {
    if (before[name] !== values[name]) put(`field/${record}/${name}`, values[name] ?? null);
  }
}

/** @param {string} record */
export const isBorrowed = (record) => Boolean(borrowed?.records[record]);

export const borrowedId = () => borrowed?.id ?? null;
export const borrowedFrom = () => borrowed?.origin ?? null;

/** Shows a link's figures, or with null the user's own again. @param {Records | null} records */
export function borrow(records) {
  borrowed = records && { id: String(Math.random()), origin: "link", records };
  keepBorrowed();
}

/**
 * Makes records ready for figures from another tab, which are borrowed if that tab's were.
 * @param {string[]} records
 * @param {Borrowed["origin"] | null} origin Null if they are the user's own.
 */
export function receive(records, origin) {
  if (origin) borrowed ??= { id: String(Math.random()), origin, records: {} };
  for (const record of records) {
    if (borrowed && origin) borrowed.records[record] ??= {};
    else delete borrowed?.records[record];
  }
}

/** Goes back to a link's figures as they were edited. @param {string} id @returns {boolean} */
export function resume(id) {
  if (borrowed?.id === id) return true;
  const kept = recallInTab("link");
  if (kept?.id === id) borrowed = kept;
  return borrowed?.id === id;
}

/** Makes the link's figures the user's own. */
export function adopt() {
  const records = borrowed?.records ?? {};
  borrow(null);
  replace(records);
}

export function forgetBorrowed() {
  borrowed = null;
  rememberInTab("link", null);
}

function keepBorrowed() {
  if (borrowed) rememberInTab("link", borrowed);
}
