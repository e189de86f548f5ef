/** A table as text for a spreadsheet. Numbers go unrounded, and names stay text. */
import { language } from "../text/language.js";

/** @typedef {string | number | null | undefined} Cell */

/** A Russian spreadsheet expects decimal commas, and so semicolons. @param {Cell[][]} rows */
export function toCsv(rows) {
  // The byte-order mark makes Excel read UTF-8.
  return `\ufeff${join(rows, language === "ru" ? ";" : ",")}\r\n`;
}

/** What pastes into a spreadsheet as columns. @param {Cell[][]} rows */
export function toClipboard(rows) {
  return join(rows, "\t");
}

/** @type {(rows: Cell[][], delimiter: string) => string} */
function join(rows, delimiter) {
  return rows.map((row) => row.map(write).join(delimiter)).join("\r\n");
}

/** A spreadsheet would run a name that starts like a formula. @param {string} text */
export const inert = (text) => text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");

/** @param {Cell} cell */
function write(cell) {
  if (typeof cell === "number") {
    const text = String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15)));
    return language === "ru" ? text.replace(".", ",") : text;
  }
  const text = inert(cell ?? "");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
