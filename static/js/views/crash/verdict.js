/** What the panels that give a verdict share. */
import { h } from "../../dom.js";
import { schemeTitle } from "./scheme-fields.js";

/** @import { Translate, ViewData } from "../../types.js" */

/** @type {Record<string, "good" | "bad" | "warning" | "neutral">} */
export const TONES = {
  verified: "good",
  partial: "neutral",
  computed: "neutral",
  failed: "bad",
  inconclusive: "warning",
};

/** The end of a headline, if the scheme is not confirmed. @type {(scheme: ViewData, t: Translate) => string} */
export function doubt({ confirmed, assumed, title }, t) {
  if (confirmed) return "";
  return ` ${assumed ? t("doubt.assumed", { title }) : t("doubt.unconfirmed")}`;
}

/** Which formula was used, and what it costs. A warning says if no real round has confirmed it. @type {(scheme: ViewData, t: Translate) => string} */
export function standing(scheme, t) {
  const title = schemeTitle(scheme, t);
  const formula = scheme.confirmed ? t("scheme.checked", { title }) : `${title}.`;
  const [edge, rtp] = [scheme.edge, scheme.rtp].map((share) => Number(share.toFixed(4)));
  return `${formula} ${t("scheme.rtp", { edge, rtp })}`;
}

/** What even a perfect match leaves open. @type {(scheme: ViewData, t: Translate) => string} */
export function leftOpen({ layout }, t) {
  if (layout.chain) return t("left_open.chain");
  const hashed = layout.key + layout.message;
  if (/\{(beacon|client_seeds)/.test(hashed)) return t("left_open.outside_value");
  const numbered = hashed.includes("{round") ? `${t("left_open.seed_alone")} ` : "";
  return numbered + t("left_open.own_seed");
}

/** Checks that held, failed or were not made. @param {[held: boolean | null, text: string][]} checks */
export function checkList(checks) {
  const look = (/** @type {boolean | null} */ held) => (held ? "held" : "broken");
  const items = checks.map(([held, text]) => h("li", { class: held !== null && look(held) }, text));
  return h("ul", { class: "checks" }, items);
}
