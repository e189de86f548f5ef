/**
 * The user's figures: a few records, each of fields with their values. A field that was never given
 * shows its example. A record is a shelf, where a collection's members have keys of their own.
 *
 * A link's figures are borrowed, as are those worked out from an example's log: they stand in for
 * whole records in this browser tab, and the user's own are untouched unless they keep these.
 */
import { language } from "../text/language.js";
import { everything, put, shelf } from "./device.js";
import { HISTORY, note } from "./history.js";
import { newId, same } from "./ids.js";

/** @import { PlacedField, Values } from "../types.js" */
/** @typedef {Record<string, Values>} Records Values, by record. */
/** @typedef {"link" | "example"} Origin */

/** Its `id`, `origin` and `records`. They are on shelves named `~<record>`. */
const LOAN = "~";
/** Whether the loan is shown, and not only kept for the Back button. */
let lent = false;

/** The fields that are collections, as `record/name`. @type {Set<string>} */
export const collections = new Set();
/** The records that stay the user's own, whatever a link or an example shows. @type {Set<string>} */
export const lasting = new Set();
/** @type {(records: Records) => Records} */
const replaceable = (records) =>
  Object.fromEntries(Object.entries(records).filter(([record]) => !lasting.has(record)));
/** @type {WeakMap<Values, Values>} */
const assembled = new WeakMap();

/** @param {string} record @returns {boolean} */
export const isBorrowed = (record) => lent && Boolean(shelf(LOAN).records?.includes(record));
/** @param {string} record */
export const shelfOf = (record) => (isBorrowed(record) ? LOAN + record : record);
/** @returns {string | null} */
export const borrowedId = () => (lent ? shelf(LOAN).id : null);
/** @returns {Origin | null} */
export const borrowedFrom = () => (lent ? shelf(LOAN).origin : null);

/** What was given in a record. @param {string} record @returns {Values} */
export function typed(record) {
  const held = shelf(shelfOf(record));
  const known = assembled.get(held);
  if (known) return known;
  const keys = Object.keys(held).sort();
  const members = (/** @type {string} */ start) =>
    keys.filter((key) => key.startsWith(start)).map((key) => [key.slice(start.length), held[key]]);
  /** @type {Values} */
  const values = {};
  for (const name of new Set(keys.map((key) => key.split("/")[0]))) {
    const many = collections.has(`${record}/${name}`);
    values[name] = many ? Object.fromEntries(members(`${name}/`)) : held[name];
  }
  assembled.set(held, values);
  return values;
}

/**
 * What a field shows.
 * @param {PlacedField} field
 * @param {Values} [held] What was given in its record.
 */
export function shown(field, held = typed(field.record)) {
  const { name, optional, collection, examples, example: usual } = field;
  const example = examples?.[language] ?? usual;
  const empty = collection ? {} : "";
  return held[name] ?? (optional && Object.keys(held).length ? empty : (example ?? empty));
}

/** @param {unknown} value */
export const isEmpty = (value) =>
  value instanceof Object ? !Object.keys(value).length : !/\S/.test(String(value ?? ""));

/** Whether it shows a figure that the user never gave. @param {PlacedField} field */
export function isExample(field) {
  return !isSetting(field) && !(field.name in typed(field.record)) && !isEmpty(shown(field));
}

/** @param {PlacedField} field */
export function isSetting({ setting, options, kind }) {
  return setting ?? (Boolean(options) || kind === "check");
}

/**
 * @param {Records} changes Undefined puts a field back to its example.
 * @param {boolean} [undoable] An action, and not typing.
 */
export function edit(changes, undoable = false) {
  for (const [record, values] of Object.entries(changes)) {
    const name = shelfOf(record);
    const held = shelf(name);
    const gone = Object.keys(held).filter((key) => key.split("/")[0] in values);
    const wanted = { ...blank(gone), ...onShelf(record, values) };
    const keys = Object.keys(wanted).filter((key) => !same(wanted[key], held[key]));
    if (undoable) note(name, keys);
    put(name, Object.fromEntries(keys.map((key) => [key, wanted[key]])));
  }
}

/** Replaces records whole, as an action. @param {Records} records */
export function replace(records) {
  for (const [record, values] of Object.entries(replaceable(records))) {
    edit({ [record]: { ...blank(Object.keys(typed(record))), ...values } }, true);
  }
}

/** A record's values by their keys on its shelf. @type {(record: string, values: Values) => Values} */
export function onShelf(record, values) {
  const entries = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || !collections.has(`${record}/${name}`)) return [[name, value]];
    const members = Object.entries(value).map(([id, member]) => [`${name}/${id}`, member]);
    return [[name, ""], ...members];
  });
  return Object.fromEntries(entries);
}

/** Shows a link's figures, or with null the user's own again. @param {Records | null} records */
export function borrow(records) {
  lent = false;
  if (!records) return;
  receive(Object.keys(records), "link");
  edit(replaceable(records));
}

/**
 * Makes records ready for figures from another tab, which are borrowed if that tab's were.
 * @param {string[]} records
 * @param {Origin | null} origin Null if they are the user's own.
 */
export function receive(records, origin) {
  if (origin && !lent) {
    for (const name of Object.keys(everything()).filter(isLoan)) empty(name);
    put(LOAN, { id: newId(), origin, records: [] });
    lent = true;
  }
  if (!lent) return;
  /** @type {string[]} */
  const others = shelf(LOAN).records.filter((/** @type {string} */ it) => !records.includes(it));
  if (!origin) for (const it of records) [LOAN + it, HISTORY + LOAN + it].forEach(empty);
  const borrowed = origin ? records.filter((it) => !lasting.has(it)) : [];
  put(LOAN, { records: [...others, ...borrowed] });
}

/** Goes back to a link's figures as they were edited. @param {string} id */
export function resume(id) {
  lent = shelf(LOAN).id === id;
  return lent;
}

/** Makes the link's figures the user's own. */
export function adopt() {
  const records = shelf(LOAN).records.map((/** @type {string} */ it) => [it, typed(it)]);
  borrow(null);
  replace(Object.fromEntries(records));
}

/** Whether a shelf belongs to a link, and not to the user. @param {string} name */
export const isLoan = (name) => name.includes(LOAN);

/** @param {string[]} keys */
const blank = (keys) => Object.fromEntries(keys.map((key) => [key, undefined]));

/** @param {string} name */
const empty = (name) => put(name, blank(Object.keys(shelf(name))));
