/**
 * The one history of actions. A step holds what the values that it changed were before, so Undo
 * leaves all else alone. Undo swaps them with the present ones, which Redo then brings back.
 *
 * A step has a part on the shelf `undo:<shelf>` for each shelf that it changed, under one id.
 */
import { everything, put, shelf, sizeOf } from "./device.js";
import { madeAt, newId } from "./ids.js";

/** @import { Values } from "../types.js" */
/** @typedef {{values: Values, undone?: boolean}} Part Null is a value that was not there. */
/** @typedef {{id: string, time: number, keys: string[], removes: boolean}} Step */

export const HISTORY = "undo:";
const MOST_STEPS = 1000;
const MOST_CHARACTERS = 100_000_000;

/** The step that this tick's changes belong to. @type {string | null} */
let open = null;

/** Notes what these keys hold, before they are changed. @type {(name: string, keys: string[]) => void} */
export function note(name, keys) {
  if (!keys.length) return;
  const id = open ?? begin(`step/${newId()}`);
  const parts = shelf(HISTORY + name);
  const before = Object.fromEntries(keys.map((key) => [key, shelf(name)[key] ?? null]));
  // On every shelf, or Redo would bring back one of these and not the step last undone.
  const abandoned = histories().flatMap(([, it]) => Object.keys(it).filter((id) => it[id].undone));
  for (const other of abandoned) drop(other);
  put(HISTORY + name, { [id]: { values: { ...before, ...parts[id]?.values } } });
  trim();
}

/** Makes this tick's changes part of the last step that changed a key; false if none did. @type {(name: string, key: string) => boolean} */
export function rejoin(name, key) {
  const parts = shelf(HISTORY + name);
  const ids = Object.keys(parts).filter((id) => !parts[id].undone && key in parts[id].values);
  return ids.length > 0 && Boolean(begin(ids.sort()[ids.length - 1]));
}

/**
 * What Undo or Redo would do next on these shelves.
 * @type {(names: string[], undone: boolean) => Step | null}
 */
export function next(names, undone) {
  const shelves = names.map((name) => shelf(HISTORY + name));
  const ids = shelves.flatMap((it) => Object.keys(it).filter((id) => !it[id].undone === !undone));
  const id = ids.sort().at(undone ? 0 : -1);
  if (!id) return null;
  const before = shelves.flatMap((it) => Object.entries(it[id]?.values ?? {}));
  const [keys, removes] = [before.map(([key]) => key), before.some(([, value]) => value)];
  return { id, time: madeAt(id.slice("step/".length)), keys, removes };
}

/** Undoes a step, or redoes one that was undone. @param {Step} step */
export function swap({ id }) {
  for (const [where, parts] of histories().filter(([, held]) => held[id])) {
    const name = where.slice(HISTORY.length);
    /** @type {Part} */
    const { values, undone } = parts[id];
    const each = (/** @type {(key: string) => unknown} */ value) =>
      Object.fromEntries(Object.keys(values).map((key) => [key, value(key)]));
    put(where, { [id]: { values: each((key) => shelf(name)[key] ?? null), undone: !undone } });
    put(
      name,
      each((key) => values[key] ?? undefined),
    );
  }
}

/** @param {string} id */
function begin(id) {
  open = id;
  queueMicrotask(() => {
    open = null;
  });
  return id;
}

const histories = () => Object.entries(everything()).filter(([name]) => name.startsWith(HISTORY));

/** @param {string} id */
function drop(id) {
  for (const [where, parts] of histories()) if (parts[id]) put(where, { [id]: undefined });
}

function trim() {
  const parts = histories().flatMap(([where, held]) =>
    Object.keys(held).map((id) => ({ id, size: sizeOf(where, id) })),
  );
  let total = 0;
  for (const [newer, { id, size }] of parts.sort((a, b) => (a.id < b.id ? 1 : -1)).entries()) {
    total += size;
    if (newer >= MOST_STEPS || total > MOST_CHARACTERS) drop(id);
  }
}
