/**
 * The user's work on this device, one entry to a key, so that two browser tabs that edit different
 * fields never overwrite each other.
 *
 * An entry is JSON in localStorage, which is written before a reload can interrupt: `{value}`, or
 * `{stamp}` for a large value that lies in IndexedDB. Reads come from a copy in memory, so the page
 * works the same where nothing can be stored.
 */
import { clear, createStore, del, get, set } from "idb-keyval";
import { PREFIX, recall, remember, remembered } from "./storage.js";

/** @import { Values } from "../types.js" */
/** @typedef {string | Values} Entry */

/** The format's version is in every name, so that releases leave each other's entries alone. */
export const AREA = "work1/";
const LARGE = 100_000;

/** @type {Map<string, Entry>} */
const entries = new Map();
/** Keys that the browser would not keep. @type {Set<string>} */
export const unsaved = new Set();
/** Keys whose stored value could not be read. They count as empty. @type {Set<string>} */
export const damaged = new Set();
/** Fires `trouble` when either set changes, and `elsewhere` when another browser tab writes. */
export const events = new EventTarget();

/** @type {ReturnType<typeof createStore> | undefined} */
let opened;
const database = () => {
  opened ??= createStore("oddsmith", "work1");
  return opened;
};
let askedToPersist = false;

/** Reads what is stored. Small entries are there at once, and large ones when this settles. */
export function load() {
  addEventListener("storage", async ({ key }) => {
    if (key !== null && !key.startsWith(PREFIX + AREA)) return;
    const keys = key === null ? [...entries.keys()] : [key.slice((PREFIX + AREA).length)];
    await Promise.all(keys.map((changed) => fetchEntry(changed, true)));
    events.dispatchEvent(new Event("elsewhere"));
  });
  return Promise.all(storedKeys().map((key) => fetchEntry(key, false)));
}

/** Whether the browser lets anything be stored. */
export function works() {
  return storedKeys().length > 0 || (remember("probe", "1") && remember("probe", null));
}

/** The entries whose keys start so, by the rest of the key. @param {string} prefix */
export function under(prefix) {
  const found = [...entries].filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(found.map(([key, value]) => [key.slice(prefix.length), value]));
}

/**
 * @param {string} key
 * @param {Entry | null} value Null removes it.
 */
export async function put(key, value) {
  if (value === null) entries.delete(key);
  else entries.set(key, value);
  note(damaged, key, false);
  const wasLarge = recall(AREA + key)?.startsWith('{"stamp"');
  const texts = typeof value === "string" ? [value] : Object.values(value ?? {});
  const small = texts.reduce((sum, text) => sum + text.length, 0) < LARGE;
  const kept = small && remember(AREA + key, value === null ? null : JSON.stringify({ value }));
  if (value !== null) askToPersist();
  if (kept || value === null) {
    note(unsaved, key, false);
    if (wasLarge) await attempt(() => del(key, database()));
  } else await putLarge(key, value);
}

export async function forgetAll() {
  for (const name of remembered()) remember(name, null);
  for (const held of [entries, unsaved, damaged]) held.clear();
  events.dispatchEvent(new Event("trouble"));
  await attempt(() => clear(database()));
}

/** A field holds text, and all else holds texts by name. @type {(key: string, value: any) => boolean} */
export function isSound(key, value) {
  if (key.startsWith("field/")) return typeof value === "string";
  return (
    value?.constructor === Object && Object.values(value).every((text) => typeof text === "string")
  );
}

/** @type {(key: string, value: Entry) => Promise<void>} */
async function putLarge(key, value) {
  // The stamp goes first: an interrupted write must read as damaged, not as the older value.
  const stamp = Math.random();
  remember(AREA + key, null);
  const marked = remember(AREA + key, JSON.stringify({ stamp, pending: true }));
  const written = await attempt(() => set(key, { stamp, value }, database()).then(() => true));
  if (entries.get(key) !== value) return;
  const kept = marked && written && remember(AREA + key, JSON.stringify({ stamp }));
  note(unsaved, key, !kept);
}

/** @type {(key: string, live: boolean) => Promise<void>} */
async function fetchEntry(key, live) {
  const stored = recall(AREA + key);
  let entry = parsed(stored);
  if (live && entry?.pending) return;
  if (entry?.stamp) {
    const large = await attempt(() => get(key, database()));
    if (recall(AREA + key) !== stored) return;
    entry = large?.stamp === entry.stamp ? large : null;
  }
  const sound = isSound(key, entry?.value);
  if (sound) entries.set(key, entry.value);
  else if (stored !== null && key.startsWith("field/")) entries.set(key, "");
  else entries.delete(key);
  note(damaged, key, stored !== null && !sound);
}

function storedKeys() {
  return remembered().flatMap((name) => (name.startsWith(AREA) ? name.slice(AREA.length) : []));
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Undefined if IndexedDB is blocked or full. @param {() => Promise<any>} action */
async function attempt(action) {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

/** @type {(keys: Set<string>, key: string, member: boolean) => void} */
function note(keys, key, member) {
  if (keys.has(key) === member) return;
  if (member) keys.add(key);
  else keys.delete(key);
  events.dispatchEvent(new Event("trouble"));
}

function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
