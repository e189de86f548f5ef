/**
 * Texts that the browser keeps. Names are prefixed, since other sites may share the origin.
 *
 * Every file on a disk can read what another left on the device, so a page opened from disk writes
 * to its browser tab alone until the user chooses. It still sees what the device already holds.
 */

export const PREFIX = "oddsmith.";
const CHOICE = "keep_on_device";
const PREFERENCES = ["theme", "language", CHOICE];
/** A link's figures, and whatever else is never kept beyond the browser tab, have a `~`. */
const FOR_THE_TAB = /^(\w+\/(\w+:)?)?~/;
/** Written in the tab over a name that is removed there, while the device still has it. */
const REMOVED = "";

/** @typedef {"localStorage" | "sessionStorage"} Area */

export const onDisk = location.protocol === "file:";
export let tabAlone =
  onDisk && (read("localStorage", CHOICE) === null || workIn("sessionStorage").length > 0);

/** @param {string} name */
export const inTab = (name) => FOR_THE_TAB.test(name) || (tabAlone && !PREFERENCES.includes(name));

/** @param {string} name */
export function recall(name) {
  const own = inTab(name) ? read("sessionStorage", name) : null;
  return own === REMOVED ? null : (own ?? read("localStorage", name));
}

/**
 * @param {string} name
 * @param {string | null} text Null removes it.
 * @returns {boolean} False if the browser keeps nothing, or is full.
 */
export const remember = (name, text) => rememberAll([[name, text]]);

/** Writes all of them or none. @param {[string, string | null][]} texts */
export function rememberAll(texts) {
  /** @type {(() => void)[]} */
  const rollback = [];
  try {
    // Removals go last: they cannot fail, and so never have to be put back.
    for (const [name, text] of texts.toSorted(([, a], [, b]) => Number(!a) - Number(!b))) {
      const area = inTab(name) ? "sessionStorage" : "localStorage";
      const hides = area === "sessionStorage" && read("localStorage", name) !== null;
      const before = read(area, name);
      write(area, name, text ?? (hides ? REMOVED : null));
      rollback.unshift(() => write(area, name, before));
    }
    return true;
  } catch {
    for (const undo of rollback) undo();
    return false;
  }
}

/** The names of all that is remembered. */
export function remembered() {
  const names = new Set([...namesIn("localStorage"), ...namesIn("sessionStorage")]);
  return [...names].filter((name) => name !== CHOICE && recall(name) !== null);
}

/** Whether the browser lets anything be stored. */
export const works = () =>
  remembered().length > 0 || (remember("probe", "1") && remember("probe", null));

/** Whether the device holds work that the user has not chosen to keep there. */
export const leftOnDevice = () =>
  tabAlone && read("localStorage", CHOICE) === null && workIn("localStorage").length > 0;

/**
 * Changes where a page opened from disk keeps things.
 * @param {boolean} alone In the browser tab alone.
 * @param {() => Promise<boolean>} rewrite Writes everything anew; only then is the old place emptied.
 */
export async function move(alone, rewrite) {
  const before = tabAlone;
  tabAlone = alone;
  const moved = (alone || remember(CHOICE, "yes")) && (await rewrite());
  if (!moved) tabAlone = before;
  else if (alone) for (const name of workIn("localStorage")) write("localStorage", name, null);
  else for (const name of workIn("sessionStorage")) write("sessionStorage", name, null);
  if (tabAlone) remember(CHOICE, null);
  return moved;
}

export function forgetAll() {
  for (const area of /** @type {Area[]} */ (["localStorage", "sessionStorage"])) {
    for (const name of namesIn(area)) write(area, name, null);
  }
  tabAlone = onDisk;
}

/** @param {Area} area */
function workIn(area) {
  return namesIn(area).filter((name) => !PREFERENCES.includes(name) && !FOR_THE_TAB.test(name));
}

/** @param {Area} area */
function namesIn(area) {
  try {
    const own = Object.keys(window[area]).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @type {(area: Area, name: string) => string | null} */
function read(area, name) {
  try {
    return window[area].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @type {(area: Area, name: string, text: string | null) => void} */
function write(area, name, text) {
  if (text === null) window[area].removeItem(PREFIX + name);
  else window[area].setItem(PREFIX + name, text);
}
