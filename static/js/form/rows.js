/**
 * A list's value: rows, or text that Python has yet to read.
 *
 * A row is its cells' texts by column, an `id` that stays with it, and under `example` the columns
 * that still hold the example's figures.
 */
import { newId } from "../store/ids.js";

/** @import { Values } from "../types.js" */

/**
 * @typedef {object} Unread
 * @property {string} text Or a file.
 * @property {string} id The rows take their ids from it, so two browser tabs read it alike.
 * @property {Values[]} was The rows that it replaces.
 * @property {boolean} [typed] It is those rows, being edited as text.
 * @property {{row: number, column: string}} [at] The cell that it was pasted into.
 * @property {string} [bounty] What a release held beside it.
 * @property {boolean} [released] An earlier release stored it, and other fields may name its rows.
 */

/** None while it is text. @type {(value: unknown) => Values[]} */
export const rowsIn = (value) => (Array.isArray(value) ? value : []);

/** @type {(value: any) => Unread | null} */
export function unreadIn(value) {
  if (!value || Array.isArray(value)) return null;
  return typeof value === "string" ? { text: value, id: newId(), was: [] } : value;
}

/** The rows that a value is, or is about to replace. @param {unknown} value */
export const lastRows = (value) => unreadIn(value)?.was ?? rowsIn(value);

/** Rows as releases wrote them, `name=Otter&chips=5000&name=…&_example=0.1-chips`. @type {(text: string, columns: string[], shown: string[]) => Values[] | null} */
export function releasedRows(text, columns, shown) {
  const query = new URLSearchParams(text);
  const [first] = query.keys();
  if (/\s/.test(text) || !text.startsWith(`${first}=`) || !columns.includes(first)) return null;
  const cells = columns.map((name) => query.getAll(name));
  /** @type {Values[]} */
  const rows = query.getAll(first).map((_, row) => ({
    id: `${row + 1}`,
    ...Object.fromEntries(columns.map((name, i) => [name, cells[i][row] ?? ""])),
  }));
  for (const mark of query.get("_example")?.split(".") ?? []) {
    const [index, ...named] = mark.split("-");
    const row = rows[Number(index)];
    if (row) row.example = (named.length ? named : shown).filter((name) => row[name]);
  }
  return rows;
}

/**
 * Gives rows that were just read their identities. A row is an earlier one if it has the same name.
 * In text that is being edited it is one also if its line is the same, or is the one line that
 * changed and has no name; and then it keeps all that its line does not show.
 * @param {Values[]} rows
 * @param {Unread} unread
 * @param {(row: Values) => string} lineOf
 * @returns {Values[]}
 */
export function identified(rows, { id, was, typed }, lineOf) {
  /** @type {Map<Values, Values>} */
  const earlier = new Map();
  const nameOf = (/** @type {Values} */ row) => row.name?.trim().toLowerCase() ?? "";
  const unpaired = () => {
    const taken = new Set(earlier.values());
    return [rows.filter((row) => !earlier.has(row)), was.filter((row) => !taken.has(row))];
  };
  for (const keyOf of typed ? [lineOf, nameOf] : [nameOf]) {
    const [mine, theirs] = unpaired().map((some) => grouped(some, keyOf));
    for (const [key, alike] of mine) {
      const old = theirs.get(key);
      const sure =
        keyOf === lineOf ? old?.length === alike.length : alike.length === 1 && old?.length === 1;
      if (key && old && sure) for (const [i, row] of alike.entries()) earlier.set(row, old[i]);
    }
  }
  const [[row, ...more], others] = unpaired();
  const old = was[rows.indexOf(row)];
  const inPlace = typed && !more.length && others.length === 1 && others[0] === old;
  if (inPlace && !nameOf(old)) earlier.set(row, old);
  return rows.map((row, index) => {
    const old = earlier.get(row);
    if (!old || !typed) return { ...row, id: old?.id ?? `${id}-${index}` };
    const example = old.example?.filter((/** @type {string} */ it) => old[it] === row[it]);
    return { ...old, ...row, example };
  });
}

/** @type {(rows: Values[], keyOf: (row: Values) => string) => Map<string, Values[]>} */
function grouped(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) groups.get(keyOf(row))?.push(row) ?? groups.set(keyOf(row), [row]);
  return groups;
}

/**
 * Fills cells from one on, as a spreadsheet does, in copies of the rows.
 * @param {Values[]} rows
 * @param {string[][]} lines
 * @param {{row: number, columns: string[]}} from
 * @param {((rows: Values[]) => Values) | null} fresh Makes a row past the end; null if there can be none.
 */
export function spread(rows, lines, { row: top, columns }, fresh) {
  const result = [...rows];
  for (const [down, cells] of lines.slice(0, fresh ? undefined : rows.length - top).entries()) {
    // What has no column stays in the last one, where it is seen and refused.
    const last = columns.length - 1;
    const texts = [...cells.slice(0, last), cells.slice(last).join(" | ")].slice(0, cells.length);
    const pasted = Object.fromEntries(texts.map((text, across) => [columns[across], text.trim()]));
    const old = result[top + down] ?? fresh?.(result) ?? {};
    const renamed = isNamed(old) && "name" in pasted && pasted.name !== old.name;
    const example = old.example?.filter((/** @type {string} */ it) => !(it in pasted));
    result[top + down] = { ...old, ...pasted, example, id: renamed ? newId() : old.id };
  }
  return result;
}

/** Whether it has a name of the user's own, so that another name is another row. @param {Values} row */
export const isNamed = (row) => Boolean(row.name?.trim()) && !row.example?.includes("name");
