/** The fields that choose a scheme, which are the `site` record of every crash panel. */
import { build } from "../../build-facts.js";
import { fill, h } from "../../dom.js";
import { controlFor } from "../../form/controls.js";
import * as format from "../../text/format.js";

/** @import { Field, MakeControl, Translate, Values, View, ViewData } from "../../types.js" */

/** The scheme table, as `views/crash/catalogue.py` describes it. @type {Record<string, any>} */
export const schemes = build.crashSchemes;

const AUTO = "auto";
const CUSTOM = "custom";
const UNLISTED = "unlisted";
const LAYOUT_VERSION = "1";
export const SAVED_SITES = [{ kind: "site", record: "site" }];

/** The scheme, of one era, whose example this seed is. @param {string | undefined} seed */
export function exampleOwner(seed) {
  const found = Object.entries(schemes).find(
    ([, s]) => !s.anyEra && seed && s.example?.values.seed === seed,
  );
  return found && { ...found[1], name: found[0] };
}

/** Until a site is chosen, an example's seed goes with its own. @param {Values} values */
const chosenName = ({ scheme, seed, chain_seed }) =>
  (scheme === AUTO && exampleOwner(seed ?? chain_seed)?.name) || scheme;

/** The chosen scheme's entry; empty if it is not a listed one. @param {Values} values */
export const chosen = (values) => schemes[chosenName(values)] ?? {};

/** @param {Values} values */
export const isCustom = (values) => values.scheme === CUSTOM;

/** Whether the site's formula is yet to be found. @param {Values} values */
export const isOpen = (values) => [AUTO, UNLISTED].includes(chosenName(values));

/** Whether the scheme hashes a value, such as `round` or `salt`. @type {(values: Values, name: string) => boolean} */
export function uses(values, name) {
  const { key, message } = isCustom(values) ? values : (chosen(values).layout ?? {});
  return `${key} ${message}`.includes(`{${name}`);
}

/** Each player has seeds of their own, as in Limbo. @param {Values} values */
export const isPerPlayer = (values) => uses(values, "client_seeds") && uses(values, "round");

/** Whether the edge is the user's to give. @param {Values} values */
export const takesEdge = (values) => isOpen(values) || !!chosen(values).edgePerRound;

/** @param {Values} values */
export function hasChain(values) {
  return isCustom(values) ? values.chain === "true" : !!chosen(values).layout?.chain;
}

/** @type {(name: string, view: View) => string} */
function optionText(name, { t, values }) {
  const title = chosen({ ...values, scheme: name }).title;
  if (!title) return t(`fields.scheme.options.${name}`);
  return name === AUTO ? t("scheme.of_example", { title }) : title;
}

/** A site is offered once. One of its eras is listed only while it is chosen. @param {string} name */
function isOffered(name) {
  const { site, anyEra } = schemes[name] ?? {};
  return anyEra || !Object.values(schemes).some((other) => other.anyEra && other.site === site);
}

/** The rounds of an era, in words. @type {(name: string, t: Translate) => string} */
function eraText(name, t) {
  if (name === UNLISTED) return t("scheme.unlisted");
  const { anyEra, firstRound, lastRound, undated } = schemes[name] ?? {};
  if (anyEra || !(firstRound || lastRound)) return "";
  const fills = { first: format.whole(firstRound ?? 1), last: format.whole(lastRound ?? 0) };
  if (undated) return t("scheme.rounds_within", fills);
  return t(lastRound ? "scheme.rounds_between" : "scheme.rounds_from", fills);
}

/** @type {MakeControl} */
const schemeSelect = ({ name, options = [] }, view, edit) => {
  const input = h("select", { name });
  const era = h("p", { class: "hint" });
  const show = (/** @type {string} */ value) => {
    const listed = options.filter((option) => option === value || isOffered(option));
    fill(
      input,
      listed.map((option) => h("option", { value: option }, optionText(option, view))),
    );
    input.value = value;
    era.textContent = eraText(value, view.t);
    era.hidden = !era.textContent;
  };
  input.addEventListener("change", () => {
    show(input.value);
    edit(input.value);
  });
  const refresh = () => fill(input.options[0], optionText(AUTO, view));
  return { element: h("div", {}, input, era), input, show, refresh };
};

/** @type {Field} */
export const scheme = {
  name: "scheme",
  record: "site",
  kind: schemeSelect,
  options: [AUTO, ...Object.keys(schemes), UNLISTED, CUSTOM],
  example: AUTO,
};

/** @type {Field} */
export const edge = {
  name: "edge",
  record: "site",
  kind: "percent",
  example: "2",
  when: (values) => isCustom(values) || !!chosen(values).edgePerRound,
  needed: true,
};

/** Where only a custom scheme has an edge of its own. @type {Field} */
export const customEdge = { ...edge, fold: "layout", when: isCustom };

const PLACEHOLDERS =
  "{seed} {seed:bytes} {round} {salt} {salt:bytes} {signature:bytes} {beacon:utf8} {client_seeds}";

/** A text box above the values that a template can hold. @type {MakeControl} */
const templateBox = (field, view, edit) => {
  const box = controlFor({ ...field, kind: "text" }).make(field, view, edit);
  return {
    ...box,
    element: h("div", {}, box.element, h("code", { class: "placeholders" }, PLACEHOLDERS)),
  };
};

/** @type {(name: string, ...options: string[]) => Field} */
const pick = (name, ...options) => ({ name, kind: "select", options, example: options[0] });

/** Each is named for its key in a layout object. @type {Field[]} */
const layoutParts = [
  pick("hash", "hmac-sha256", "hmac-sha512", "sha256", "sha512", "none"),
  {
    name: "key",
    kind: "text",
    example: "{seed}",
    wide: true,
    when: (values) => values.hash.startsWith("hmac"),
  },
  { name: "message", kind: templateBox, example: "{round}" },
  { name: "salt", kind: "hash", when: (values) => uses(values, "salt") },
  pick(
    "bits",
    "first52",
    "last52",
    "first32",
    "last32",
    "first28",
    "first24",
    "first20",
    "first16",
  ),
  pick("formula", "complement", "successor", "reciprocal", "classic", "nine_digits"),
  { name: "cap", kind: "number", example: "1000000" },
  { name: "bust_every", kind: "whole" },
  { ...pick("bust_shown", "1", "0"), kind: "choice", when: (values) => !!values.bust_every },
  { name: "chain", kind: "check" },
  pick("committed_as", "either", "text", "bytes"),
  { ...pick("seed_format", "free", "hash", "exact"), when: (values) => !hasChain(values) },
];

/** A custom scheme. They show only when it is chosen. @type {Field[]} */
export const layoutFields = [
  ...layoutParts.map((field) => ({
    ...field,
    record: "site",
    setting: true,
    fold: "layout",
    when: (/** @type {Values} */ values) => isCustom(values) && (field.when?.(values) ?? true),
  })),
  {
    name: "layout_version",
    record: "site",
    setting: true,
    kind: "text",
    example: LAYOUT_VERSION,
    when: () => false,
  },
  { name: "solved_from", record: "site", setting: true, kind: "hidden", when: isCustom },
];

/**
 * A panel's `request`: gathers a custom scheme's fields into a layout object.
 * @param {Record<string, any>} request
 * @param {Values} values
 */
export function withScheme(request, values) {
  if (!isCustom(values)) return { ...request, scheme: isOpen(values) ? null : chosenName(values) };
  const inLayout = (/** @type {string} */ name) =>
    ["edge", "solved_from"].includes(name) || layoutParts.some((field) => field.name === name);
  const entries = Object.entries(request);
  return {
    ...Object.fromEntries(entries.filter(([name]) => !inLayout(name))),
    scheme: {
      version: values.layout_version,
      ...Object.fromEntries(entries.filter(([name]) => inLayout(name))),
    },
  };
}

/** A reply's scheme in a few words. @type {(described: ViewData, t: Translate) => string} */
export const schemeTitle = ({ title }, t) => title || t("scheme.custom");
