/** A panel's values as the request that its tool gets. */
import { InputError } from "../engine/client.js";
import { isEmpty } from "../store/records.js";
import { asSent } from "./attachment.js";
import { withPercentSign } from "./controls.js";

/** @import { Field, Panel, Values } from "../types.js" */

/**
 * @param {Panel} panel
 * @param {Values} values
 * @throws {InputError} If a needed field is empty, or a link held a choice that is not one.
 */
export function requestFor(panel, values) {
  /** @type {Record<string, unknown>} */
  const request = {};
  for (const field of panel.fields.filter(({ when }) => when?.(values) ?? true)) {
    const { name, sendAs = name, options, needed, many } = field;
    const value = values[name];
    const empty = isEmpty(value);
    if (options && !options.includes(value)) throw refusal("not_a_choice", field, value);
    if (empty && needed) throw refusal("required", field, value);
    if (empty || !sendAs) continue;
    request[sendAs] =
      typeof value === "string" ? asSent(withPercentSign(field, value), many) : value;
  }
  return panel.request?.(request, values) ?? request;
}

/** @type {(code: string, field: Field, text: string) => InputError} */
function refusal(code, { name }, text) {
  return new InputError({ message: code, field: name, code, values: { text }, row: null });
}
