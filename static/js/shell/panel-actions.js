/** What a panel does to the user's records: its view's edits, and the buttons and notices about them. */
import { actions, notice } from "../answer/blocks.js";
import { copyButton } from "../answer/export.js";
import { button, h } from "../dom.js";
import { isAttachment } from "../form/attachment.js";
import { same } from "../store/ids.js";
import { staysOut, writeLink } from "../store/link.js";
import * as records from "../store/records.js";
import { onDisk } from "../store/storage.js";
import { t } from "../text/i18n.js";
import { byRecord, fieldsOf, findPanel, recordsOf } from "./catalogue.js";

/** @import { PlacedField, PlacedPanel, Values } from "../types.js" */

/**
 * Stores an edit. Typing that takes away a file, part of a pasted text or other figures can be undone too.
 * @type {(panel: PlacedPanel, changes: Values, undoable: boolean) => void}
 */
export function store(panel, changes, undoable) {
  /** @type {Values} */
  const emptied = {};
  let removes = undoable;
  for (const field of panel.fields.filter(({ name }) => name in changes)) {
    const { name, record, kind, outdates = [], describedBy = [] } = field;
    const held = records.typed(record);
    if (same(changes[name], records.shown(field))) continue;
    const lost = kind === "file" || field.describedBy ? overwritten(held[name], changes[name]) : 0;
    const replaced = lost > 0 && 2 * lost >= held[name].length;
    const stale = [...outdates, ...(replaced ? describedBy : [])].filter(
      (it) => !records.isEmpty(held[it]) && !(it in changes),
    );
    for (const it of stale) emptied[it] = blank(record)[it];
    removes ||= lost > 1 || stale.length > 0;
  }
  records.edit(byRecord(panel, { ...changes, ...emptied }), removes);
}

/** How many characters of a text an edit takes away. */
function overwritten(before = "", after = "") {
  if (isAttachment(before) || isAttachment(after)) return before.length;
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/** @type {(from: PlacedPanel, record: string, values: Values, keep?: string[]) => void} */
export function replaceRecord(from, record, values, keep = []) {
  receive(from, [record]);
  const unknown = Object.keys(values).find((name) => !(name in blank(record)));
  if (unknown) console.error(`The record ${record} has no field ${unknown}`);
  const emptied = Object.entries(blank(record)).filter(([name]) => !keep.includes(name));
  records.edit({ [record]: { ...Object.fromEntries(emptied), ...values } }, true);
}

/** @type {(record: string) => Values} */
export const blank = (record) =>
  Object.fromEntries(
    fieldsOf(record).map((it) => [it.name, records.isSetting(it) ? undefined : ""]),
  );

/** Fills in another panel's fields. @type {(from: PlacedPanel, id: string, changes: Values) => void} */
export function carry(from, id, changes) {
  const target = findPanel(id);
  if (!target) throw new Error(`No panel ${id}`);
  receive(from, Object.keys(byRecord(target, changes)));
  store(target, changes, true);
}

/** @type {(panel: PlacedPanel, changed: () => void) => HTMLElement[]} */
export function formButtons(panel, changed) {
  // A file's address is a path on the user's own disk: of no use to others, and private.
  const link = () => (onDisk ? "oddsmith.html" : location.href.split("#")[0]) + writeLink(panel);
  const caveat = () => {
    const partial = panel.fields.some((field) => staysOut(field, records.shown(field)));
    return t(partial ? "link.copied_without_file" : onDisk ? "link.copied_on_disk" : "copied");
  };
  const showExample = () => {
    records.replace(Object.fromEntries(recordsOf(panel).map((record) => [record, {}])));
    changed();
  };
  return [copyButton(t("copy_link"), link, caveat), button(t("reset"), showExample, "quiet")];
}

/** Says that the figures are borrowed. @type {(panel: PlacedPanel, changed: () => void) => HTMLElement | false} */
export function ownershipNotice(panel, changed) {
  /** @type {(key: string, action: () => void) => HTMLElement} */
  const choice = (key, action) =>
    button(t(`borrowed.${key}`), () => {
      action();
      changed();
    });
  const leave = () => records.borrow(null);
  return (
    showsBorrowed(panel) &&
    notice(
      "info",
      h("p", {}, t(`borrowed.${records.borrowedFrom()}`)),
      actions(choice("keep", records.adopt), choice("leave", leave)),
    )
  );
}

/** @param {PlacedPanel} panel */
const showsBorrowed = (panel) => recordsOf(panel).some(records.isBorrowed);

/** What a panel carries is no more the user's own than what it came from. @type {(from: PlacedPanel, targets: string[]) => void} */
function receive(from, targets) {
  const sample = from.fields.find(
    (field) => (field.source || field.kind === "file") && records.isExample(field),
  );
  const origin = showsBorrowed(from) ? records.borrowedFrom() : sample ? "example" : null;
  const others = targets.filter((record) => record !== sample?.record);
  if (others.length) records.receive(others, origin);
}
