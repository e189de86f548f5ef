/**
 * The user's work: shelves of values by key. Reads come from memory, so the page works the same
 * where nothing can be stored. Each value is an entry of its own on the device, so two browser tabs
 * never overwrite each other's, and all that one tick changes is written together or not at all.
 */
import * as disk from "./disk.js";
import { PREFIX, remembered } from "./storage.js";

/** @import { Values } from "../types.js" */
/** @typedef {Record<string, Values>} Shelves */

/** An entry's name is this, the shelf, a slash and the key. The format's version is in it. */
export const AREA = "work2/";
const NOTHING = Object.freeze({});

/** @type {Map<string, Values>} */
const shelves = new Map();
/** Entries that could not be read, as `shelf/key`. They count as empty. @type {Set<string>} */
export const damaged = new Set();
/** Fires `trouble` when `damaged` or `unsaved` changes, and `elsewhere` when another tab writes. */
export const events = new EventTarget();

/** The names changed in this tick. @type {Set<string>} */
let changed = new Set();
/** Writes that are under way or have failed. @type {Set<{names: Set<string>, failed: boolean}>} */
const unfinished = new Set();
let askedToPersist = false;

/** Whether the browser has refused something that the page holds. */
export const unsaved = () => [...unfinished].some(({ failed }) => failed);

export async function load() {
  addEventListener("storage", async ({ key }) => {
    const name = key?.slice(PREFIX.length);
    const names = name === undefined ? namesOf(everything()) : [name];
    await Promise.all(names.filter((it) => it.startsWith(AREA)).map(fetchEntry));
    events.dispatchEvent(new Event("elsewhere"));
  });
  await Promise.all(remembered().map((name) => name.startsWith(AREA) && fetchEntry(name)));
}

/** It is the same object until something on it changes. @param {string} name @returns {Values} */
export const shelf = (name) => shelves.get(name) ?? NOTHING;

/** @returns {Shelves} */
export const everything = () => Object.fromEntries(shelves);

/** @type {(name: string, key: string) => number} */
export const sizeOf = (name, key) => disk.sizes.get(`${AREA}${name}/${key}`) ?? 0;

/** @param {string} name The shelf's. @param {Values} values Undefined removes one. */
export function put(name, values) {
  hold(name, values);
  for (const key of Object.keys(values)) {
    markDamaged(`${name}/${key}`, false);
    save(`${AREA}${name}/${key}`);
  }
}

/** Writes this name with the rest of the tick. One that is not a shelf's is removed. @param {string} name */
export function save(name) {
  if (!changed.size) queueMicrotask(flush);
  changed.add(name);
}

/**
 * Replaces all that is kept, or else changes nothing.
 * @param {Shelves} work
 * @param {Record<string, string>} settings
 */
export async function replaceAll(work, settings) {
  const names = new Set([...remembered().filter((it) => it.startsWith(AREA)), ...namesOf(work)]);
  const others = remembered().filter((name) => !names.has(name) && !(name in settings));
  const written = await disk.write(
    [...names].map((name) => [name, work[split(name)[0]]?.[split(name)[1]]]),
    Object.entries({ ...Object.fromEntries(others.map((name) => [name, null])), ...settings }),
  );
  if (written) reset(work);
  return written;
}

/** Makes this all that the page holds. @param {Shelves} work */
export function reset(work) {
  for (const held of [shelves, unfinished, damaged]) held.clear();
  for (const [name, values] of Object.entries(work)) hold(name, values);
  events.dispatchEvent(new Event("trouble"));
}

/** @type {(place: string, is?: boolean) => void} */
export function markDamaged(place, is = true) {
  if (damaged.has(place) === is) return;
  if (is) damaged.add(place);
  else damaged.delete(place);
  events.dispatchEvent(new Event("trouble"));
}

/** A record's fields refer to each other, so they wait for any of its writes that is unfinished. */
async function flush() {
  const recordOf = (/** @type {string} */ name) => split(name)[0].split(":").at(-1);
  const records = new Set([...changed].map(recordOf));
  const write = { names: changed, failed: false };
  changed = new Set();
  for (const earlier of unfinished) {
    if (![...earlier.names].some((name) => records.has(recordOf(name)))) continue;
    for (const name of earlier.names) write.names.add(name);
    write.failed ||= earlier.failed;
    unfinished.delete(earlier);
  }
  unfinished.add(write);
  const held = (/** @type {string} */ name) =>
    name.startsWith(AREA) ? shelf(split(name)[0])[split(name)[1]] : undefined;
  const kept = await disk.write(
    [...write.names].map((name) => [name, held(name)]),
    [],
    () => unfinished.has(write),
  );
  const news = write.failed === kept;
  write.failed = !kept;
  if (kept) unfinished.delete(write);
  if (news) events.dispatchEvent(new Event("trouble"));
  events.dispatchEvent(new Event("written"));
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** @param {string} name */
async function fetchEntry(name) {
  const [where, key] = split(name);
  let sound = true;
  const value = await disk.read(name).catch(() => {
    sound = false;
    // A field must not go back to its example. A collection only loses that member.
    return key.includes("/") ? undefined : "";
  });
  if ([...unfinished].some(({ names }) => names.has(name))) return;
  hold(where, { [key]: value });
  markDamaged(`${where}/${key}`, !sound);
}

/** @type {(name: string, values: Values) => void} */
function hold(name, values) {
  const all = Object.entries({ ...shelf(name), ...values });
  shelves.set(name, Object.fromEntries(all.filter(([, value]) => value !== undefined)));
}

/** @param {Shelves} work */
const namesOf = (work) =>
  Object.entries(work).flatMap(([name, values]) =>
    Object.keys(values).map((key) => `${AREA}${name}/${key}`),
  );

/** An entry's shelf and key. @param {string} name */
function split(name) {
  const [, where, ...key] = name.split("/");
  return [where, key.join("/")];
}
