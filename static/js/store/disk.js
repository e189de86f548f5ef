/**
 * Values as they lie on the device. An entry is a checksum and JSON in localStorage, which is
 * written before a reload can interrupt. A large value's JSON first goes to IndexedDB under a new
 * id, and only then is its entry switched to that id, so the old value stands until the new one does.
 */
import { clear, createStore, delMany, get, keys, setMany } from "idb-keyval";
import { checksum, madeAt, newId } from "./ids.js";
import { inTab, recall, rememberAll, remembered, tabAlone } from "./storage.js";

/** The most characters that an entry holds itself; the second is for when storage is nearly full. */
const INLINE = [20_000, 60];
/** Until then a large value that no entry names may be another browser tab's write. */
const ORPHAN_MS = 3_600_000;
const CACHE = "cache/";
const ENTRY = /^(\w+) (@?)(.*)$/s;

/** @type {ReturnType<typeof createStore> | undefined} */
let opened;
const database = () => {
  opened ??= createStore("oddsmith", "work1");
  return opened;
};

/** The characters of each value that was read or written, by name. @type {Map<string, number>} */
export const sizes = new Map();

/**
 * Writes all of them or none. Without a large one, that is done before this returns.
 * @param {[name: string, value: unknown][]} values Undefined removes one.
 * @param {[name: string, text: string | null][]} [texts] Settings to write with them.
 * @param {() => boolean} [wanted] False once a later write has taken this one over.
 */
export async function write(values, texts = [], wanted = () => true) {
  const encoded = values.map(([name, value]) => {
    const json = JSON.stringify(value) ?? "";
    sizes.set(name, json.length);
    return { name, json, id: newId() };
  });
  for (const most of INLINE) {
    const large = encoded.filter(({ name, json }) => json.length > most && !inTab(name));
    /** @type {[string, string][]} */
    const blobs = large.map(({ id, json }) => [id, json]);
    if (large.length && !(await attempt(() => putLarge(blobs)))) {
      // Without IndexedDB, localStorage may still have room.
      large.length = 0;
    }
    const replaced = encoded.flatMap(({ name }) => idIn(recall(name)) ?? []);
    /** @type {[string, string | null][]} */
    const entries = encoded.map((it) => [
      it.name,
      it.json ? `${checksum(it.json)} ${large.includes(it) ? `@${it.id}` : it.json}` : null,
    ]);
    const kept = wanted() && rememberAll([...entries, ...texts]);
    const unused = kept ? (tabAlone ? [] : replaced) : large.map(({ id }) => id);
    if (unused.length) attempt(() => delMany(unused, database()));
    if (kept || !wanted()) return kept;
  }
  return false;
}

/** In a task of its own, since each copy of a large file holds up the page. @param {[string, string][]} blobs */
async function putLarge(blobs) {
  await new Promise((resolve) => setTimeout(resolve));
  await setMany(blobs, database());
  return true;
}

/** Undefined if there is none. @param {string} name @throws If it is damaged. @returns {Promise<any>} */
export async function read(name) {
  const entry = recall(name);
  if (entry === null) return undefined;
  const [, sum, large, rest] = ENTRY.exec(entry) ?? [];
  const json = large ? await readLarge(rest) : rest;
  if (recall(name) !== entry) return read(name);
  if (checksum(json) !== sum) throw new Error(`${name} is damaged`);
  sizes.set(name, json.length);
  return JSON.parse(json);
}

/** @param {string} id */
export const readLarge = (id) => attempt(() => get(id, database()));

/** Deletes the large values that an interrupted write left. @param {(id: string) => boolean} spare */
export async function sweep(spare) {
  if (tabAlone) return;
  const stored = /** @type {string[]} */ ((await attempt(() => keys(database()))) ?? []);
  const named = new Set(remembered().map((name) => idIn(recall(name))));
  const recent = (/** @type {string} */ id) => id[0] === "i" && Date.now() - madeAt(id) < ORPHAN_MS;
  const orphans = stored.filter(
    (id) => !(named.has(id) || recent(id) || id.startsWith(CACHE) || spare(id)),
  );
  if (orphans.length) await attempt(() => delMany(orphans, database()));
}

/** What can be worked out again: outside backups and Undo. @type {Map<string, unknown>} */
const cachedInTab = new Map();

/** @param {string} name @returns {Promise<any>} */
export const cached = async (name) => cachedInTab.get(name) ?? readLarge(CACHE + name);

/** @type {(name: string, value: unknown) => Promise<void>} */
export async function cache(name, value) {
  if (tabAlone) cachedInTab.set(name, value);
  else await attempt(() => setMany([[CACHE + name, value]], database()));
}

export function forgetLarge() {
  cachedInTab.clear();
  return attempt(() => clear(database()));
}

/** @param {string | null} entry */
const idIn = (entry) => /^\w+ @(\w+)$/.exec(entry ?? "")?.[1];

/** Undefined if IndexedDB is blocked or full. @param {() => Promise<any>} action */
async function attempt(action) {
  try {
    return await action();
  } catch {
    return undefined;
  }
}
