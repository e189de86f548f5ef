/** Figures saved under a name: a payout structure, a game or a site. Each kind is a record. */
import { collections, edit, typed } from "./records.js";

/** @import { Values } from "../types.js" */

/** @param {string} kind */
export function savedRecord(kind) {
  collections.add(`saved_${kind}/sets`);
  return `saved_${kind}`;
}

/** What is saved of one kind, by name. @param {string} kind @returns {Record<string, Values>} */
export const savedSets = (kind) => typed(savedRecord(kind)).sets ?? {};

/**
 * @param {string} kind
 * @param {string} name
 * @param {Values | undefined} values Undefined deletes it.
 */
export function saveSet(kind, name, values) {
  edit({ [savedRecord(kind)]: { sets: { ...savedSets(kind), [name]: values } } }, true);
}
