/**
 * A kept log. Python reads each paste, file or typed result once, and its rows are what is sent.
 *
 * `log_read` holds the rows of the log's own box. `log_added` holds one member for each later
 * export (`name`), typed result (`entry`) and row that was corrected or removed (`replaces`).
 * A member without `rows` that has a `source` or an `entry` is yet to be read.
 */
import { ask, stillChosen } from "../../engine/asking.js";
import { InputError } from "../../engine/client.js";
import { asSent, attachmentName } from "../../form/attachment.js";
import { checksum, newId } from "../../store/ids.js";
import { isEmpty } from "../../store/records.js";

/** @import { CallOptions, Values, View } from "../../types.js" */
/** @typedef {{name: string, kind: "poker" | "bets", example: string}} Log The field of its box. */

export const OWN = "own";
const READING = ["columns", "date_order", "game", "per", "big_blind"];
let last = { text: "", sum: "" };

/** Whether the box holds a log of the user's. @type {(log: Log, values: Values) => boolean} */
export const isOwn = ({ name, example }, values) =>
  !isEmpty(values[name]) && values[name] !== example;

/** Oldest first. @type {(values: Values) => [string, Values][]} */
export const members = (values) => Object.entries(values.log_added || {}).sort();

/** The results that were added, as against corrected. @param {Values} values */
export const additionsIn = (values) => members(values).filter(([, it]) => !it.replaces);

/** The options that change how a text is read. @type {(log: Log, values: Values) => Values} */
function options(log, values) {
  const all = READING.map((name) => [name, values[`log_${name}`]]);
  const given = [...all, ["odds_format", values.odds_format]];
  return { log: log.kind, ...Object.fromEntries(given.filter(([, it]) => it && it !== "auto")) };
}

/** @type {(log: Log) => import("../../types.js").Read} */
export const readOwn = (log) => (text, view) => {
  const { values } = view;
  if (!isOwn(log, values)) return null;
  if (text !== last.text) last = { text, sum: `${text.length} ${checksum(text)}` };
  const [before, sum, how] = [values.log_read, last.sum, options(log, values)];
  const same = before?.sum === sum;
  if (same && before.how === JSON.stringify(how) && stillChosen(before)) return null;
  return view.call("logs.read", { ...how, text: asSent(text) }).then((reply) => {
    const known = new Set(before?.rows?.key);
    const grew = (reply.rows.key ?? []).some((/** @type {string} */ key) => !known.has(key));
    const unsure =
      additionsIn(values).some(([, it]) => it.rows) && (before?.unsure || (!same && grew));
    const answered = reply.answered.map(({ topic, question, choice }) => ({
      topic,
      question: { code: question.code, values: question.values },
      choice: { code: choice.code, values: choice.values },
    }));
    return { log_read: { ...reply, answered, sum, how: JSON.stringify(how), unsure } };
  });
};

/** What is added follows the log's own dates and odds. @type {(log: Log, values: Values, member: Values) => object} */
export function readingOf(log, values, { source, entry, replaces }) {
  const { columns, ...how } = options(log, values);
  const own = (isOwn(log, values) && values.log_read) || {};
  const request = { date_order: own.date_order, ...how };
  if (source) return { ...request, text: asSent(source) };
  // A row is corrected in decimal odds, as it is shown.
  const odds_format = replaces ? "decimal" : own.odds_format;
  return { ...request, entry, spec: odds_format && { entry: { odds_format } } };
}

/** @type {(log: Log) => import("../../types.js").Read} */
export const readAdded = (log) => (added, view) => {
  const [id, member] = members(view.values).find(([, m]) => !m.rows && (m.source || m.entry)) ?? [];
  if (!id || !member) return null;
  return view.call("logs.read", readingOf(log, view.values, member)).then(
    ({ rows, sources }) => {
      const { source, ...kept } = member;
      return { log_added: { ...added, [id]: { ...kept, rows, account: sources.text } } };
    },
    (error) => {
      throw error instanceof InputError ? Object.assign(error, { field: "added" }) : error;
    },
  );
};

/** The release held an attachment to a line. A typed result was an empty one, named by its JSON. */
export function upgradeAdded(/** @type {string} */ text) {
  const member = (/** @type {string} */ line) => {
    const name = attachmentName(line);
    return line.endsWith(",") ? { entry: JSON.parse(name) } : { name, source: line };
  };
  const lines = text.split("\n").filter((line) => line.startsWith("data:"));
  return Object.fromEntries(lines.map((line) => [newId(), member(line)]));
}

/** Every import in the order of its coming, with the keys of the rows that no longer count. */
export function importsOf(/** @type {Log} */ log, /** @type {Values} */ values) {
  /** @type {[string, Values][]} */
  const all = [[OWN, isOwn(log, values) ? values.log_read || {} : {}], ...members(values)];
  const byId = Object.fromEntries(all);
  // A correction goes with the row that it corrects.
  const stands = (/** @type {Values} */ { replaces }) =>
    !replaces || byId[replaces.of]?.rows?.key?.includes(replaces.key);
  const changes = all.map(([, it]) => it.replaces).filter(Boolean);
  const removed = (/** @type {string} */ id) =>
    changes.filter(({ of }) => of === id).map(({ key }) => key);
  return all
    .filter(([, member]) => member.rows && stands(member))
    .map(([id, member]) => ({ id, member, removed: removed(id) }));
}

/** @type {(log: Log) => Pick<import("../../types.js").Panel, "request" | "ask">} */
export const sending = (log) => ({
  request({ text, ...fields }, values) {
    const chosen = Object.entries(fields).filter(([, value]) => value !== "auto");
    const added = importsOf(log, values).map(({ member, removed }) => ({
      rows: member.rows,
      typed: Boolean(member.entry),
      removed,
    }));
    const { sources, warnings, answered } = values.log_read || {};
    const own = isOwn(log, values) ? { read: { sources, warnings, answered } } : { text };
    return { ...Object.fromEntries(chosen), ...own, ...(added.length > 0 && { added }) };
  },
  /** The answer also rests on what reading the log left out and asked. */
  async ask(/** @type {Values} */ { read, ...request }, /** @type {CallOptions=} */ how) {
    const tool = log.kind === "bets" ? "staking.results" : "bankroll.results";
    const reply = await ask(tool, request, how);
    if (!read) return reply;
    const warnings = [...read.warnings, ...reply.warnings];
    const answered = [...read.answered, ...reply.answered];
    return { ...reply, sources: read.sources, warnings, answered };
  },
});

/** @type {(view: View, log: Log, changes: Values) => void} */
export function keep({ values, set }, log, changes) {
  const all = Object.entries({ ...values.log_added, ...changes }).filter(([, member]) => member);
  // Nothing is added to the example.
  set({ log_added: Object.fromEntries(all), ...(!isOwn(log, values) && { [log.name]: "" }) });
}
