/** What a paste into one of a list's boxes is: some cells, or a list for Python to read. */
import { spread } from "./rows.js";

/** @import { Values } from "../types.js" */
/** @import { Column } from "./grid.js" */
/** @typedef {{row: number, column: string}} Cell */

const STARTS_WITH_WORD = /^\s*["'{[<]?\s*["'\p{L}]/mu;
const SEVERAL_AMOUNTS = /\d\D*[\s:;/]\D*\d/;
const MORE_THAN_A_NAME = /[\t,;:=]|\s\W?\d/;
const MORE_THAN_AN_AMOUNT = /[^\S\n\t]|[:;/]/;

/**
 * @param {Column[]} columns Those that can be typed in.
 * @param {{main?: string, numbering?: string}} roles
 * @param {((rows: Values[]) => Values) | null} fresh Makes a further row; null if there can be none.
 */
export function cellPasting(columns, { main, numbering }, fresh) {
  const names = columns.map(({ name }) => name);

  /** Bare amounts are a new list where the old one has nothing else to lose. @type {(rows: Values[], at: Cell) => boolean} */
  function replacesList(rows, { row, column }) {
    const others = names.filter((name) => name !== main && name !== numbering);
    const own = (/** @type {Values} */ it) =>
      others.some((name) => it[name] && !it.example?.includes(name));
    return column === names[0] || (row === 0 && column === main && !rows.some(own));
  }

  return {
    /** Whether it is more than the box's own value. @type {(text: string, at: Cell) => boolean} */
    overflows: (text, { column }) =>
      /[\t\n]/.test(text.trim()) ||
      ([main, numbering].includes(column) && SEVERAL_AMOUNTS.test(text)),

    /** Whether it is plainly some cells. @type {(text: string, rows: Values[], at: Cell) => boolean} */
    isCells(text, rows, at) {
      const [index, lines] = [names.indexOf(at.column), text.split("\n")];
      if (at.column === "name")
        return lines.every((it) => /\p{L}/u.test(it) && !MORE_THAN_A_NAME.test(it));
      if (replacesList(rows, at) || lines[0].split("\t").length > names.length - index)
        return false;
      if (columns[index].kind === "text") return true;
      return (
        !STARTS_WITH_WORD.test(text) && !(at.column === main && MORE_THAN_AN_AMOUNT.test(text))
      );
    },

    /** Whether what Python read of it is only amounts for that column. @type {(read: Values[], text: string, rows: Values[], at: Cell) => boolean} */
    isColumn(read, text, rows, at) {
      if (!main || /[:\t]/.test(text) || read.some((row) => row.name)) return false;
      const lone = read.length === 1 && at.column === main && !text.includes("\n");
      return lone || !(numbering || replacesList(rows, at));
    },

    /** @type {(rows: Values[], lines: string[][], at: Cell) => Values[]} */
    fill: (rows, lines, { row, column }) =>
      spread(rows, lines, { row, columns: names.slice(names.indexOf(column)) }, fresh),
  };
}
