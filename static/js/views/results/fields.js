/** The fields of every panel that reads a log. */
import { additions } from "./additions.js";
import { columnChooser } from "./columns.js";
import { isOwn, readAdded, readOwn } from "./kept.js";

/** @import { Field } from "../../types.js" */
/** @import { Entry } from "./additions.js" */
/** @import { Log } from "./kept.js" */

/** An option that describes one log. @type {(name: string, field: Omit<Field, "name">) => Field} */
export const option = (name, field) => ({ name: `log_${name}`, sendAs: name, ...field });

/** A choice that the log itself can settle. @type {(name: string, ...options: string[]) => Field} */
export const automatic = (name, ...options) =>
  option(name, { kind: "select", options: ["auto", ...options], example: "auto", fold: "more" });

/**
 * @param {Log} log
 * @param {Entry[]} entries What can be added by typing.
 * @param {Field[]} own Further options.
 * @returns {Field[]}
 */
export function logFields(log, entries, own) {
  const { name, example } = log;
  const columns = option("columns", {
    kind: columnChooser,
    when: (values) => isOwn(log, values) && Boolean(values.log_read?.view),
  });
  const options = [
    ...own,
    option("currency", { kind: "text", fold: "more" }),
    option("rates", { kind: "text", fold: "more" }),
    automatic("date_order", "day_first", "month_first"),
  ];
  const afresh = Object.fromEntries([columns, ...options].map((it) => [it.name, it.example ?? ""]));
  const firstLine = (/** @type {string} */ text) => text.split("\n", 1)[0];
  /** What was chosen for one table must not be applied to the next. @type {Field["fills"]} */
  const fills = (text, { [name]: before, log_read }) =>
    firstLine(text) === firstLine(before)
      ? {}
      : { ...afresh, ...(log_read?.view && { log_read: { ...log_read, view: null, how: "" } }) };
  const describedBy = options.map((it) => it.name);
  const added = { collection: true, read: readAdded(log), alsoFor: ["added", "entry"] };
  return [
    { name, kind: "file", sendAs: "text", example, fills, describedBy, read: readOwn(log) },
    { name: "log_read", kind: "hidden", sendAs: false, private: true },
    columns,
    { name: "log_added", kind: additions(log, entries), sendAs: false, ...added },
    ...options,
  ];
}
