/** One round's values. The form asks only for those that the chosen scheme needs. */

import { button, h } from "../../dom.js";
import { controlFor } from "../../form/controls.js";
import {
  chosen,
  edge,
  exampleOwner,
  hasChain,
  isPerPlayer,
  layoutFields,
  scheme,
  schemes,
  uses,
} from "./scheme-fields.js";

/** @import { Field, MakeControl, Values } from "../../types.js" */

/** @type {Values} */
const NO_ROUND = {
  seed: "",
  round: "",
  shown: "",
  commitment: "",
  signature: "",
  era_signature: "",
  beacon: "",
  beacon_round: "",
  client_seeds: "",
};

/** @type {(name: string) => Values} */
export const exampleOf = (name) => ({ ...NO_ROUND, ...schemes[name]?.example?.values });

/** A new scheme brings its own example, but never replaces what was typed. @type {Field} */
const schemeWithExample = {
  ...scheme,
  fills: (name, { seed }) => (schemes[name] && exampleOwner(seed) ? exampleOf(name) : {}),
};

const OF_THE_SEED = Object.keys(NO_ROUND).filter((name) => name !== "seed");

/** What is left of an example would fail the seed pasted over it. @type {NonNullable<Field["fills"]>} */
function clearExample(seed, values) {
  const example = seed !== values.seed && exampleOwner(values.seed)?.example.values;
  const left = OF_THE_SEED.filter((name) => example && values[name] === example[name]);
  return Object.fromEntries(left.map((name) => [name, ""]));
}

/** The seed's box, with the offer of a real round. @type {MakeControl} */
const seedBox = (field, view, edit) => {
  /** @type {Field} */
  const plain = { ...field, kind: "hash" };
  const box = controlFor(plain).make(plain, view, edit);
  const offer = button(view.t("real_example"), () => view.set(exampleOf(view.values.scheme)));
  const row = h("div", { class: "presets", hidden: true }, offer);
  return {
    element: h("div", { class: "with-offer" }, box.element, row),
    input: box.element,
    show: box.show,
    answered() {
      const { example } = chosen(view.values);
      row.hidden = !example?.real || example.values.seed === view.values.seed;
    },
  };
};

/** Where a value is found differs between kinds of scheme. @type {(name: string) => (values: Values) => string} */
const worded = (name) => (values) => {
  if (hasChain(values)) return `${name}_in_chain`;
  return uses(values, "client_seeds") ? `${name}_with_clients` : name;
};

/** @type {(name: string, kind: Field["kind"]) => Field} */
const ifUsed = (name, kind) => ({ name, kind, when: (values) => uses(values, name) });

/** @type {Field[]} */
const fields = [
  {
    name: "seed",
    kind: seedBox,
    texts: worded("seed"),
    fills: clearExample,
    describedBy: OF_THE_SEED,
    source: true,
  },
  {
    name: "round",
    kind: "whole",
    when: (values) => uses(values, "round") || !!chosen(values).numbered,
    texts: (values) =>
      isPerPlayer(values) ? "round_per_player" : uses(values, "round") ? "round" : "round_for_era",
  },
  { name: "shown", kind: "number" },
  ifUsed("signature", "hash"),
  ifUsed("beacon", "hash"),
  { name: "beacon_round", kind: "whole", when: (values) => uses(values, "beacon") },
  {
    ...ifUsed("client_seeds", "lines"),
    texts: (values) => (isPerPlayer(values) ? "client_seeds_per_player" : "client_seeds"),
  },
  { name: "commitment", kind: "hash", texts: worded("commitment") },
  {
    name: "era_signature",
    kind: "hash",
    sendAs: "signature",
    fold: "more",
    when: (values) => !!chosen(values).mayNeed?.includes("signature"),
  },
];

const first = exampleOf("stake");

/** @type {Field[]} */
export const verifyFields = [
  schemeWithExample,
  ...fields.map((field) => ({ ...field, example: first[field.name] })),
  edge,
  ...layoutFields,
  { name: "stake", kind: "number", fold: "payout" },
  { name: "cash_out", kind: "number", fold: "payout" },
];
