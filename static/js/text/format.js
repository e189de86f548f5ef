/** Numbers as the reader's language writes them. Every panel rounds through here. */
import { language } from "./language.js";

/** @typedef {number | null | undefined} Figure */

/** Stands for what does not exist. */
export const NONE = "—";

/** @type {Map<string, Intl.NumberFormat>} */
const formatters = new Map();

/**
 * @param {Figure} value
 * @param {Intl.NumberFormatOptions} options
 */
function write(value, options) {
  if (value === null || value === undefined) return NONE;
  const key = language + JSON.stringify(options);
  const formatter = formatters.get(key) ?? new Intl.NumberFormat(language, options);
  formatters.set(key, formatter);
  const huge = Math.abs(value) >= 1e15 && options.notation !== "scientific";
  // Intl puts a space before the Russian percent sign, where players put none.
  const text = huge ? scientific(value) : formatter.format(value).replace(/\s%/, "%");
  // What rounds to nothing has no sign.
  return (/[1-9]/.test(text) ? text : text.replace(/^[-+]/, "")).replaceAll("-", "−");
}

/** @type {(value: number) => string} */
const scientific = (value) =>
  write(value, { notation: "scientific", maximumSignificantDigits: 3 }).replace("E", "e");

/** With exactly this many decimals. @param {Figure} value */
export function fixed(value, decimals = 2) {
  return write(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** @param {Figure} value */
export function whole(value) {
  return fixed(value, 0);
}

/** A measurement: whole from 100 up, three significant digits below. @param {Figure} value */
export function number(value) {
  if (value && Math.abs(value) < 1e-6) return scientific(value);
  return Math.abs(value ?? 0) >= 100 ? whole(value) : write(value, { maximumSignificantDigits: 3 });
}

/** To the cent; an amount under 0.1 keeps three significant digits. @param {Figure} value */
export function money(value) {
  return value && Math.abs(value) < 0.1 && value !== Number(value.toFixed(2))
    ? number(value)
    : fixed(value, 2);
}

/** Whole if it is, and else to the cent. @param {Figure} value */
export function exact(value) {
  return Number.isInteger(Number(value?.toFixed(8))) ? whole(value) : money(value);
}

/** Money that is an estimate, where cents would be false precision. @param {Figure} value */
export function roundMoney(value) {
  return Math.abs(value ?? 0) >= 100 ? whole(value) : money(value);
}

/** A fraction to three significant digits, or to so many decimals. @param {Figure} value @param {number} [decimals] */
export function percent(value, decimals) {
  /** @type {Intl.NumberFormatOptions} */
  const digits =
    decimals === undefined
      ? { maximumSignificantDigits: 3 }
      : { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return write(value, { style: "percent", ...digits });
}

/** A probability. Only what is impossible reads 0%, and only what is certain 100%. @param {Figure} value */
export function chance(value) {
  if (value && value < 1e-6) return `<${percent(1e-6)}`;
  if (value && value > 0.999 && value < 1) return `>${percent(0.999)}`;
  return percent(value);
}

/** A chance to a tenth of a point, but never rounded to 0% or 100%. @param {number} value */
export function roundChance(value) {
  if (value > 0 && value < 0.001) return `<${percent(0.001)}`;
  return value > 0.999 || value === 0 ? chance(value) : percent(value, 1);
}

/** For an axis of counts, which has no halves. @param {number} value */
export function countTick(value) {
  return Number.isInteger(value) ? compact(value) : "";
}

/**
 * With a plus sign on a gain.
 * @param {Figure} value
 * @param {(value: Figure) => string} [style]
 */
export function signed(value, style = money) {
  const text = style(value);
  return value && value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** Short, for an axis. @param {Figure} value */
export function compact(value) {
  if (Math.abs(value ?? 0) >= 1e6) {
    return write(value, { notation: "compact", maximumSignificantDigits: 4 });
  }
  return value && Math.abs(value) < 1e-4
    ? scientific(value)
    : write(value, { maximumSignificantDigits: 4 });
}

/** A crash multiplier, from a reply's text or from a number. @param {string | Figure} value */
export function multiplier(value) {
  if (value === null || value === undefined) return NONE;
  // Intl reads decimal text exactly, where a double would lose the cents of a huge one.
  const exact = /** @type {number} */ (value);
  return `${new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 }).format(exact)}×`;
}

/** @param {Figure} seconds */
export function duration(seconds) {
  if (seconds === null || seconds === undefined) return NONE;
  const [unit, size] =
    seconds < 90 ? ["second", 1] : seconds < 5400 ? ["minute", 60] : ["hour", 3600];
  const amount = seconds / Number(size);
  return write(amount, { style: "unit", unit, maximumFractionDigits: amount < 20 ? 1 : 0 });
}

/**
 * @param {Figure} seconds Unix time, taken in UTC.
 * @param {"whole" | "month" | "day"} [part] A month with its year, or a day without it.
 */
export function date(seconds, part = "whole") {
  if (seconds === null || seconds === undefined) return NONE;
  const text = new Date(seconds * 1000).toLocaleDateString(language, {
    timeZone: "UTC",
    day: part === "month" ? undefined : "numeric",
    month: "short",
    year: part === "day" ? undefined : "numeric",
  });
  return text.replace(/\sг\.$/, "");
}

/** Python's text for a box, with the reader's decimal mark. @param {string} text */
export const asTyped = (text) => (language === "ru" ? text.replace(/(\d)\.(\d)/, "$1,$2") : text);

/** A number quoted in a message or echoed from a field, unrounded. @param {Figure} value @param {string} [style] */
export function quoted(value, style) {
  if (value && Math.abs(value) < 1e-9) return scientific(value);
  if (style === "percent") return write(value, { style, maximumSignificantDigits: 6 });
  return write(value, { maximumSignificantDigits: 15, useGrouping: style !== "plain" });
}
