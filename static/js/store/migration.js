/** Work of version 1, in which every value was text, as today's shelves. */
import * as device from "./device.js";
import { readLarge, sweep } from "./disk.js";
import { HISTORY, note } from "./history.js";
import { onShelf } from "./records.js";
import { SAVED_RECORDS } from "./released.js";
import { savedRecord } from "./saved.js";
import { recall, remembered } from "./storage.js";

/** @import { Values } from "../types.js" */
/** @import { Shelves } from "./device.js" */
/** @import { Records } from "./records.js" */
/** @typedef {(records: Records) => void} Upgrade Turns texts into today's values, in place. */

const AREA = "work1/";

/** Moves what the device holds in version 1, which goes only as today's is written. @param {Upgrade} upgrade */
export async function migrate(upgrade) {
  const names = remembered().filter((name) => name.startsWith(AREA));
  const keys = names.map((name) => name.slice(AREA.length));
  const entries = await Promise.all(keys.map(async (key) => [key, await readEntry(key)]));
  const { work, damaged } = fromVersion1(Object.fromEntries(entries), upgrade);
  for (const [name, values] of Object.entries(work)) {
    // A browser tab that still runs the older release may have written since.
    const overwritten = Object.keys(values).filter((key) => key in device.shelf(name));
    if (!name.startsWith(HISTORY)) note(name, overwritten);
    device.put(name, values);
  }
  names.forEach(device.save);
  for (const place of damaged) device.markDamaged(place);
  sweep((key) => recall(AREA + key) !== null);
}

/** A field held text, and all else texts by name. @type {(key: string, value: any) => boolean} */
export function isSound(key, value) {
  if (key.startsWith("field/")) return typeof value === "string";
  return (
    value?.constructor === Object && Object.values(value).every((it) => typeof it === "string")
  );
}

/**
 * @param {Values} entries By `field/<record>/<name>`, `saved/<kind>/<name>` and `earlier/<record>`.
 * @param {Upgrade} upgrade
 * @returns {{work: Shelves, damaged: string[]}}
 */
export function fromVersion1(entries, upgrade) {
  const sorted = Object.entries(entries).map(([key, value]) => {
    const [kind, record = "", ...name] = key.split("/");
    return { kind, record, name: name.join("/"), value, sound: isSound(key, value) };
  });
  const lost = sorted.filter(({ kind, sound }) => !sound && kind !== "earlier");
  /** @type {Records} */
  const texts = {};
  for (const { record, name, value, sound } of sorted.filter(({ kind }) => kind === "field")) {
    texts[record] = { ...texts[record], [name]: sound ? value : "" };
  }
  const { records, damaged } = upgraded(texts, upgrade);
  /** @type {Shelves} */
  const work = {};
  /** @type {(name: string, values: Values) => void} */
  const add = (name, values) => {
    work[name] = { ...work[name], ...values };
  };
  for (const [record, values] of Object.entries(records)) add(record, onShelf(record, values));
  for (const { kind, record, name, value } of sorted.filter(({ sound }) => sound)) {
    if (kind === "saved" && Object.hasOwn(SAVED_RECORDS, record)) {
      const set = upgraded({ [SAVED_RECORDS[record]]: value }, upgrade).records;
      add(savedRecord(record), { [`sets/${name}`]: set[SAVED_RECORDS[record]] });
    } else if (kind === "earlier") {
      const { _at, _edited, ...before } = value;
      const values = onShelf(record, upgraded({ [record]: before }, upgrade).records[record] ?? {});
      for (const key of Object.keys(work[record] ?? {})) values[key] ??= null;
      add(HISTORY + record, { [`step/${_at}`]: { values } });
    }
  }
  return { work, damaged: [...lost.map(({ record, name }) => `${record}/${name}`), ...damaged] };
}

/**
 * A field on which the upgrade fails counts as empty, and costs no other.
 * @type {(texts: Records, upgrade: Upgrade) => {records: Records, damaged: string[]}}
 */
export function upgraded(texts, upgrade) {
  const attempt = (/** @type {Records} */ given) => {
    try {
      const records = structuredClone(given);
      upgrade(records);
      return records;
    } catch {
      return null;
    }
  };
  const whole = attempt(texts);
  if (whole) return { records: whole, damaged: [] };
  /** @type {Records} */
  const sound = {};
  const damaged = [];
  for (const [record, values] of Object.entries(texts)) {
    sound[record] = {};
    for (const [name, text] of Object.entries(values)) {
      sound[record][name] = text;
      if (attempt(sound)) continue;
      sound[record][name] = "";
      damaged.push(`${record}/${name}`);
    }
  }
  return { records: attempt(sound) ?? sound, damaged };
}

/** `{value}`, or a `{stamp}` that its large value has too. Null if it is damaged. @param {string} key */
async function readEntry(key) {
  try {
    const entry = JSON.parse(recall(AREA + key) ?? "");
    const large = entry.stamp && (await readLarge(key));
    return entry.stamp ? large.stamp === entry.stamp && large.value : entry.value;
  } catch {
    return null;
  }
}
