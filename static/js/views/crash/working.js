/** One round's arithmetic, step by step. */
import { h } from "../../dom.js";
import * as format from "../../text/format.js";

/** @import { Translate, ViewData } from "../../types.js" */
/** @typedef {{label: string, value: string, used?: string[]}} Step */

/** @type {(view: ViewData, t: Translate) => Step[]} */
export function steps(view, t) {
  const { key, message, digest, width, number, remainder, formula, uncut, ending } = view.working;
  const { hash, bits, bust_every: every } = view.scheme.layout;
  /** @type {(name: string, part: ViewData) => Step} */
  const input = (name, { form, value }) => ({ label: t(`working.${name}_${form}`), value });
  const name = t(`fields.hash.options.${hash}`);
  const all = [
    key && input("key", key),
    input("message", message),
    { label: t("working.digest", { name }), value: digest.join(""), used: digest },
    every && { label: t("working.remainder", { every }), value: `${remainder}` },
    {
      label: t(bits.startsWith("last") ? "working.last_bits" : "working.first_bits", { width }),
      value: `r = 0x${digest[1]} = ${number}`,
    },
    { label: t("working.formula"), value: uncut ? `${formula} = ${uncut}…` : formula },
    { label: t(`working.endings.${ending}`), value: format.multiplier(view.multiplier) },
    ...Object.entries(view.seed_hashes).map(([form, value]) => ({
      label: t(`working.seed_hash_${form}`),
      value,
    })),
  ];
  return all.filter(Boolean);
}

/** @param {Step[]} all */
export function stepList(all) {
  const item = (/** @type {Step} */ { label, value, used }) =>
    h(
      "li",
      {},
      h("span", {}, label),
      h("code", {}, used ? [used[0], h("mark", {}, used[1]), used[2]] : value),
    );
  return h("ol", { class: "working" }, all.map(item));
}
