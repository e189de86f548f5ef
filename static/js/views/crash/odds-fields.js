/** What the panels that need only a scheme's distribution have in common. */
import * as format from "../../text/format.js";
import { edge, isOpen, scheme, withScheme } from "./scheme-fields.js";

/** @import { Field, Values } from "../../types.js" */

/** @type {Field[]} */
export const oddsFields = [
  scheme,
  { ...edge, when: (values) => isOpen(values) || !!edge.when?.(values) },
  { name: "target", record: "crash_bet", kind: "number", example: "2" },
  {
    name: "bet",
    record: "crash_bet",
    kind: "number",
    example: "10",
    sendAs: "stake",
    needed: true,
  },
];

/**
 * A panel's `request`. Tonza publishes its distribution, which an edge alone stands for, so the
 * doubt about its byte layout does not arise.
 * @param {Record<string, any>} request
 * @param {Values} values
 */
export function withDistribution(request, values) {
  const { scheme, ...rest } = request;
  return scheme === "tonza" ? rest : withScheme(request, values);
}

/** A logarithmic axis of targets. @type {(label: string, values: number[]) => import("../../answer/chart.js").Chart["x"]} */
export function targetAxis(label, values) {
  const tick = (/** @type {number} */ value) => `${format.compact(value)}×`;
  return { label, values, log: true, min: 1, format: format.multiplier, tick };
}
