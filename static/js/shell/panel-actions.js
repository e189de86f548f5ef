/** What a panel does to the user's records: its view's edits, and the buttons and notices about them. */
import { actions, notice } from "../answer/blocks.js";
import { copyButton } from "../answer/export.js";
import { button, h } from "../dom.js";
import { isAttachment } from "../form/attachment.js";
import { staysOut, writeLink } from "../store/link.js";
import * as records from "../store/records.js";
import { t } from "../text/i18n.js";
import { byRecord, fieldsOf, findPanel, recordsOf } from "./catalogue.js";

/** @import { PlacedField, PlacedPanel, Values } from "../types.js" */

/**
 * Stores an edit. One that takes away a file, a whole pasted table or other figures can be undone.
 * @param {PlacedPanel} panel
 * @param {Values} changes
 */
export function store(panel, changes) {
  const swaps = (/** @type {PlacedField} */ { kind, name, record }) => {
    const [before, after] = [records.typed(record)[name], changes[name]];
    if (kind !== "file" || !before || after === undefined) return false;
    return isAttachment(before) || isAttachment(after) || (!after && before.length > 1);
  };
  const outdated = panel.fields.flatMap((field) => {
    const { name, record, outdates = [] } = field;
    const differs = name in changes && changes[name] !== records.shown(field);
    const held = records.typed(record);
    return differs ? outdates.filter((other) => held[other] && !(other in changes)) : [];
  });
  const emptied = Object.fromEntries(outdated.map((name) => [name, ""]));
  if (outdated.length || panel.fields.some(swaps)) storeUndoably(panel, { ...changes, ...emptied });
  else records.edit(byRecord(panel, changes));
}

/** @type {(panel: PlacedPanel, changes: Values) => void} */
function storeUndoably(panel, changes) {
  const merged = Object.entries(byRecord(panel, changes)).map(([record, values]) => [
    record,
    { ...records.typed(record), ...values },
  ]);
  records.replace(Object.fromEntries(merged));
}

/** @type {(from: PlacedPanel, record: string, values: Values, keep?: string[]) => void} */
export function replaceRecord(from, record, values, keep = []) {
  receive(from, [record]);
  const fields = fieldsOf(record);
  const unknown = Object.keys(values).find((name) => !fields.some((field) => field.name === name));
  if (unknown) console.error(`The record ${record} has no field ${unknown}`);
  const emptied = fields.filter((field) => !records.isSetting(field) && !keep.includes(field.name));
  const kept = Object.entries(records.typed(record)).filter(([name]) => keep.includes(name));
  const rest = Object.fromEntries([...emptied.map(({ name }) => [name, ""]), ...kept]);
  records.replace({ [record]: { ...rest, ...values } });
}

/** Fills in another panel's fields. @type {(from: PlacedPanel, id: string, changes: Values) => void} */
export function carry(from, id, changes) {
  const target = findPanel(id);
  if (!target) throw new Error(`No panel ${id}`);
  receive(from, Object.keys(byRecord(target, changes)));
  storeUndoably(target, changes);
}

/** @type {(panel: PlacedPanel, changed: () => void) => HTMLElement[]} */
export function formButtons(panel, changed) {
  const onDisk = location.protocol === "file:";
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

/** Says that the figures are borrowed, or that the user's own were just replaced. @type {(panel: PlacedPanel, changed: () => void) => HTMLElement | false} */
export function ownershipNotice(panel, changed) {
  const used = recordsOf(panel);
  /** @type {(key: string, action: () => void, look?: "quiet") => HTMLElement} */
  const choice = (key, action, look) =>
    button(
      t(key),
      () => {
        action();
        changed();
      },
      look,
    );
  if (showsBorrowed(panel)) {
    const mine = choice("borrowed.leave", () => records.borrow(null));
    return notice(
      "info",
      h("p", {}, t(`borrowed.${records.borrowedFrom()}`)),
      actions(choice("borrowed.keep", records.adopt), mine),
    );
  }
  const undo = choice("undo", () => records.undo(used));
  const dismiss = choice("dismiss", () => records.forgetEarlier(used), "quiet");
  return (
    records.undoable(used).length > 0 &&
    notice("info", h("p", {}, t("replaced")), actions(undo, dismiss))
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
