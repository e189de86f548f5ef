/** The calculators' panels, with each field placed in its record or else in its own tab. */
import { collections, lasting } from "../store/records.js";
import { calculators as declared } from "../views/index.js";

/** @import { PlacedPanel, Values } from "../types.js" */
/** @import { Records } from "../store/records.js" */

export const calculators = declared.map((calculator) => ({
  ...calculator,
  panels: calculator.panels.map((panel) => ({
    ...panel,
    fields: panel.fields.map((field) => ({ ...field, record: field.record ?? panel.id })),
  })),
}));

const panels = calculators.flatMap((calculator) => calculator.panels);
const everyField = panels.flatMap(({ fields }) => fields);
for (const it of everyField) if (it.collection) collections.add(`${it.record}/${it.name}`);
for (const it of everyField) if (it.lasting) lasting.add(it.record);
panels.forEach(checkNames);
/** @type {Map<string, string>} */
const moved = new Map(calculators.flatMap((calculator) => Object.entries(calculator.moved ?? {})));

/** Also by the id that it had in an earlier release. @param {string} id */
export function findPanel(id) {
  return panels.find((panel) => panel.id === (moved.get(id) ?? id));
}

/** The fields of a record, from every tab. @param {string} record */
export function fieldsOf(record) {
  return everyField.filter((field) => field.record === record);
}

/** Turns the texts that an earlier release held into today's values, in place. @param {Records} records */
export function upgrade(records) {
  for (const step of new Set(panels.map((panel) => panel.upgrade))) step?.(records);
  for (const { record, name, kind } of everyField) {
    const text = records[record]?.[name];
    if (typeof text === "string" && typeof kind === "function" && kind.upgrade) {
      records[record][name] = kind.upgrade(text);
    }
  }
}

/** @param {PlacedPanel} panel */
export function recordsOf(panel) {
  return [...new Set(panel.fields.map(({ record }) => record))];
}

/** A change names only its field, so a name in two of a panel's records would change the wrong one. @param {PlacedPanel} panel */
function checkNames(panel) {
  const fields = recordsOf(panel).flatMap(fieldsOf);
  const homes = new Map(fields.map(({ name, record }) => [name, record]));
  for (const { name, shadows } of panel.fields) if (shadows) homes.delete(name);
  const twice = fields.find(({ name, record }) => (homes.get(name) ?? record) !== record);
  if (twice) throw new Error(`Two records of ${panel.id} have a field ${twice.name}`);
}

/**
 * Sorts values into records. A name is one of the panel's fields, or of a record that it uses.
 * @param {PlacedPanel} panel
 * @param {Values} values
 */
export function byRecord(panel, values) {
  const fields = [...panel.fields, ...recordsOf(panel).flatMap(fieldsOf)];
  /** @type {Records} */
  const records = {};
  for (const [name, value] of Object.entries(values)) {
    const field = fields.find((candidate) => candidate.name === name);
    if (field) records[field.record] = { ...records[field.record], [name]: value };
    else console.error(`${panel.id} has no field ${name}`);
  }
  return records;
}
