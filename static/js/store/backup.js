/** All that Oddsmith keeps, taken as a whole: a backup, a restore, a move and forgetting. */
import { everything, replaceAll, reset } from "./device.js";
import { forgetLarge } from "./disk.js";
import { HISTORY } from "./history.js";
import { fromVersion1, isSound } from "./migration.js";
import { borrow, isLoan } from "./records.js";
import { forgetAll, move, recall, remembered } from "./storage.js";

/** @import { Shelves } from "./device.js" */
/** @import { Upgrade } from "./migration.js" */
/** @typedef {{made: string, work: Shelves, settings: Record<string, string>}} Backup */

const FORMAT = "oddsmith-backup";
const VERSION = 2;

const isObject = (/** @type {any} */ value) => Object.getPrototypeOf(value) === Object.prototype;

/** Whatever is remembered beside the work, such as the language and the noted hashes. */
function settings() {
  const names = remembered().filter((name) => !/^(work\d+\/|~)/.test(name));
  return Object.fromEntries(names.map((name) => [name, recall(name) ?? ""]));
}

/** What was deleted stays out of it, with the rest of the history. */
export function writeBackup() {
  const own = Object.entries(everything()).filter(([it]) => !isLoan(it) && !it.startsWith(HISTORY));
  const [made, work] = [new Date().toISOString(), Object.fromEntries(own)];
  return JSON.stringify({ format: FORMAT, version: VERSION, made, work, settings: settings() });
}

/** @type {(text: string, upgrade: Upgrade) => Backup | "not_a_backup" | "newer_backup"} */
export function readBackup(text, upgrade) {
  try {
    const { format, version, made, work, settings } = JSON.parse(text.replace(/^\ufeff/, ""));
    if (format === FORMAT && version > VERSION) return "newer_backup";
    const sound = (/** @type {[string, unknown]} */ [key, value]) =>
      version === 1 ? isSound(key, value) : /^[\w.]+$/.test(key) && isObject(value);
    const whole =
      format === FORMAT &&
      [1, VERSION].includes(version) &&
      Date.parse(made) > 0 &&
      isSound("settings", settings) &&
      isObject(work) &&
      Object.entries(work).every(sound);
    if (!whole) return "not_a_backup";
    return { made, settings, work: version === 1 ? fromVersion1(work, upgrade).work : work };
  } catch {
    return "not_a_backup";
  }
}

/** Replaces all that is kept. False if there is no room, and then nothing changes. @param {Backup} backup */
export function restore(backup) {
  borrow(null);
  return replaceAll(backup.work, backup.settings);
}

/** For a page opened from disk. False if there is no room there. @param {boolean} tabAlone */
export async function keepIn(tabAlone) {
  const held = settings();
  const moved = await move(tabAlone, () => replaceAll(everything(), held));
  if (moved && tabAlone) await forgetLarge();
  return moved;
}

export function forgetEverything() {
  borrow(null);
  forgetAll();
  reset({});
  return forgetLarge();
}
