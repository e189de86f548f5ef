/** Identities, and the two ways in which the store compares values. */

const TIME_DIGITS = 9;
let last = 0;

/** Unique between browser tabs, and in the order of their making. */
export function newId() {
  last = Math.max(Date.now(), last + 1);
  return `i${last.toString(36).padStart(TIME_DIGITS, "0")}${Math.random().toString(36).slice(2, 6)}`;
}

/** When it was made, in Unix milliseconds. @param {string} id */
export const madeAt = (id) => Number.parseInt(id.slice(1, 1 + TIME_DIGITS), 36);

/** Without serialising them, which takes a while if they hold a file. @type {(a: any, b: any) => boolean} */
export function same(a, b) {
  if (a === b || !(a instanceof Object && b instanceof Object)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** FNV-1a, of bytes or of a text's code units. @param {string | Uint8Array} data */
export function checksum(data) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < data.length; i++) {
    hash = Math.imul(hash ^ (typeof data === "string" ? data.charCodeAt(i) : data[i]), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
