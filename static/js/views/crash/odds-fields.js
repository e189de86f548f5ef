/** What the panels that need only a scheme's distribution have in common. */
import * as format from "../../text/format.js";
import {
  customEdge,
  isCustom,
  layoutFields,
  scheme,
  takesEdge,
  withScheme,
} from "./scheme-fields.js";

/** @import { Field, Values } from "../../types.js" */

/** @type {Field[]} */
export const oddsFields = [
  scheme,
  {
    name: "odds_edge",
    record: "crash_bet",
    kind: "percent",
    example: "2",
    sendAs: "edge",
    when: takesEdge,
    needed: true,
  },
  { name: "other_edge", record: "crash_bet", kind: "percent", when: isCustom },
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
  const { scheme, other_edge, ...rest } = request;
  if (scheme === "tonza") return rest;
  return { ...withScheme({ scheme, ...rest }, values), ...(other_edge && { edge: other_edge }) };
}

export const customFields = [customEdge, ...layoutFields];

/** The edge on Odds was the site's own. @type {(records: Record<string, Values>) => void} */
export function upgradeOdds(records) {
  const { scheme, edge } = records.site ?? {};
  if (edge === undefined || scheme === "custom") return;
  records.crash_bet = { odds_edge: edge, ...records.crash_bet };
}

/** A logarithmic axis of targets. @type {(label: string, values: number[]) => import("../../answer/chart.js").Chart["x"]} */
export function targetAxis(label, values) {
  const tick = (/** @type {number} */ value) => `${format.compact(value)}×`;
  return { label, values, log: true, min: 1, format: format.multiplier, tick };
}
