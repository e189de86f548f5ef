/** What the two questions about a hash chain share. */
import {
  chosen,
  customEdge,
  exampleOwner,
  layoutFields,
  scheme,
  schemes,
  uses,
} from "./scheme-fields.js";

/** @import { Field, Values } from "../../types.js" */

/** @type {(name: string) => Values} */
function exampleOf(name) {
  const { seed = "", round = "" } = schemes[name]?.example?.values ?? {};
  return { chain_seed: seed, chain_round: round };
}

const FIRST = exampleOf("bustabit-2018");

/** @type {Field[]} */
export const chainFields = [
  {
    ...scheme,
    record: "chain",
    shadows: true,
    fills: (name, { chain_seed }) =>
      schemes[name] && exampleOwner(chain_seed) ? exampleOf(name) : {},
  },
  {
    name: "chain_seed",
    record: "chain",
    kind: "hash",
    sendAs: "seed",
    texts: () => "seed_in_chain",
    example: FIRST.chain_seed,
    describedBy: ["chain_round"],
    // The example's round number is not that of a hash pasted over it.
    fills: (_, { chain_seed, chain_round }) =>
      exampleOwner(chain_seed)?.example.values.round === chain_round ? { chain_round: "" } : {},
  },
  {
    name: "chain_round",
    record: "chain",
    kind: "whole",
    sendAs: "round",
    example: FIRST.chain_round,
    texts: (values) => (uses(values, "round") || chosen(values).anyEra ? "round" : "chain_round"),
  },
  customEdge,
  ...layoutFields,
];

/** The chain's site was the one that every tab shared. @type {(records: Record<string, Values>) => void} */
export function upgradeChain({ chain, site }) {
  if (chain && site?.scheme !== undefined) chain.scheme ??= site.scheme;
}

/** Version 1 kept a scheme of its own here. @type {(values: Values) => Values} */
export const chainFromVersion1 = ({ chain_scheme, ...rest }) => ({ ...rest, scheme: chain_scheme });
