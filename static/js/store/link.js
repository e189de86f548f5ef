/**
 * A panel's inputs in the URL fragment, which no server sees: `#/icm/equity?v=3&_sum=…&tip=…`.
 * A link holds every field, so that a changed example or default never changes its meaning, and a
 * checksum, so that one cut short gives no answer. A value that is not text is `<name>.json`.
 */
import { checksum, same } from "./ids.js";
import { upgraded } from "./migration.js";
import { isEmpty, shown, typed } from "./records.js";
import { LAST_FIELD, releasedRecord } from "./released.js";

/** @import { Field, Panel, PlacedPanel, Values } from "../types.js" */
/** @import { Upgrade } from "./migration.js" */
/** @import { Records } from "./records.js" */

const VERSION = 3;
const LONGEST_VALUE = 200_000;
const AS_JSON = ".json";
const HOLDS_A_FILE = /"data:;name=[^;]*;base64,/;
/** Stand for the value of a field that a link names without holding it. */
export const EXAMPLE = "\0example";
export const OMITTED = "\0omitted";

/**
 * @param {Panel} panel
 * @param {Values} [values] To link to these, and not to the panel's figures in the store.
 */
export function writeLink(panel, values) {
  const query = new URLSearchParams();
  /** @type {string[]} */
  const untouched = [];
  for (const field of panel.fields) {
    const held = values ?? typed(field.record ?? panel.id);
    const value = shown({ record: panel.id, ...field }, held);
    const example = !isEmpty(value) && !(field.name in held);
    if (isPrivate(field, value) && !isEmpty(value) && isItsExample(field, value))
      query.append("_example", field.name);
    else if (!example && staysOut(field, value)) query.append("_omitted", field.name);
    else if (typeof value === "string") query.set(field.name, value);
    else query.set(field.name + AS_JSON, JSON.stringify(value));
    if (example) untouched.push(field.name);
  }
  if (untouched.length) query.set("_untouched", untouched.join(" "));
  return `${linkTo(panel.id)}?v=${VERSION}&_sum=${sumOf(query)}&${query}`;
}

/** A panel as it stands, without inputs. @param {string} id */
export function linkTo(id) {
  return `#/${id.replace(".", "/")}`;
}

/**
 * @typedef {object} Link
 * @property {string} id The panel or page that it names.
 * @property {"bare" | "whole" | "damaged" | "unknown"} state
 * @property {URLSearchParams} query
 */

/** @param {string} fragment @returns {Link} */
export function readLink(fragment) {
  const [, path = "", search] = /^#\/([^?]*)(?:\?(.*))?$/s.exec(fragment) ?? [];
  const [id, query] = [path.replace("/", "."), new URLSearchParams(search)];
  return { id, query, state: search === undefined ? "bare" : stateOf(id, query) };
}

/**
 * The link's figures, by record, and whether it left out a pasted table or a file.
 * @param {Link} link
 * @param {PlacedPanel} panel
 * @param {Upgrade} upgrade
 * @throws If it holds a value that no release wrote.
 */
export function figuresIn(link, panel, upgrade) {
  const held = valuesIn(link.query);
  const released = link.query.get("v") !== `${VERSION}` && releasedFigures(link, panel, upgrade);
  const untouched = link.query.get("_untouched")?.split(" ") ?? [];
  /** @type {Records} */
  const records = Object.fromEntries(panel.fields.map(({ record }) => [record, {}]));
  /** @type {typeof panel.fields} */
  const examples = [];
  for (const field of panel.fields) {
    const value = valueFor(field, (released ? released[field.record] : held)?.[field.name]);
    const asExample = untouched.includes(field.name) && isItsExample(field, value);
    if (asExample || value === EXAMPLE) examples.push(field);
    else if (!isEmpty(value) || field.example) records[field.record][field.name] = value;
  }
  for (const field of examples) {
    const example = shown(field, {});
    if (!same(shown(field, records[field.record]), example))
      records[field.record][field.name] = example;
  }
  return { records, incomplete: Object.values(held).includes(OMITTED) };
}

/** @type {(field: Field, value: unknown) => boolean} */
export function staysOut(field, value) {
  if (isPrivate(field, value)) return !isEmpty(value) && !isItsExample(field, value);
  const json = JSON.stringify(value);
  return json.length > LONGEST_VALUE || HOLDS_A_FILE.test(json);
}

/** @type {(field: Field, value: unknown) => boolean} */
function isPrivate({ private: stated, kind, collection }, value) {
  return typeof stated === "function"
    ? stated(value)
    : (stated ?? (kind === "file" || Boolean(collection)));
}

/** In any language. @type {(field: Field, value: unknown) => boolean} */
const isItsExample = ({ example, examples = {} }, value) =>
  [example, ...Object.values(examples)].some((it) => same(it, value));

/** @type {(link: Link, panel: PlacedPanel, upgrade: Upgrade) => Records} */
function releasedFigures({ id, query }, panel, upgrade) {
  const held = valuesIn(query);
  const values = query.get("v") === "1" ? (panel.fromVersion1?.(held, id) ?? held) : held;
  /** @type {Records} */
  const texts = {};
  for (const [name, text] of Object.entries(values)) {
    const record = releasedRecord(id, name);
    if (text !== undefined) texts[record] = { ...texts[record], [name]: text };
  }
  const { records, damaged } = upgraded(texts, upgrade);
  if (damaged.length) throw new Error(`${damaged} is damaged`);
  return records;
}

/** @type {(id: string, query: URLSearchParams) => Link["state"]} */
function stateOf(id, query) {
  const version = Number(query.get("v"));
  if (version > VERSION) return "unknown";
  const last = LAST_FIELD[id];
  const whole =
    version === 1
      ? [...query.keys(), ...query.getAll("_example"), ...query.getAll("_omitted")].includes(last)
      : version > 1 && query.get("_sum") === sumOf(query);
  return whole ? "whole" : "damaged";
}

/** @param {URLSearchParams} query @returns {Values} */
function valuesIn(query) {
  const decoded = (/** @type {string[]} */ [name, text]) =>
    name.endsWith(AS_JSON) ? [name.slice(0, -AS_JSON.length), JSON.parse(text)] : [name, text];
  return Object.fromEntries([
    ...[...query].filter(([name]) => name !== "v" && !name.startsWith("_")).map(decoded),
    ...query.getAll("_example").map((name) => [name, EXAMPLE]),
    ...query.getAll("_omitted").map((name) => [name, OMITTED]),
  ]);
}

/**
 * A field that a link lacks is newer than the link: it is left empty, or at its first option.
 * @type {(field: Field, value: any) => any}
 */
function valueFor({ kind, options }, value) {
  // Any other word would count as a tick that the box does not show.
  if (kind === "check") return value === "true" ? "true" : "";
  return value === OMITTED ? "" : (value ?? options?.[0] ?? "");
}

/** Of the decoded fields, since a messenger may escape them in its own way. @param {URLSearchParams} query */
function sumOf(query) {
  const fields = [...query].filter(([name]) => name !== "v" && name !== "_sum");
  return checksum(new TextEncoder().encode(JSON.stringify(fields)));
}
