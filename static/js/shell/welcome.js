/** For a newcomer: what this is, and the way to the calculator for their question. */
import { h } from "../dom.js";
import { everything } from "../store/device.js";
import { linkTo } from "../store/link.js";
import { t } from "../text/i18n.js";
import { calculators } from "./catalogue.js";

/** On the first panel, until anything is kept. @param {import("../types.js").PlacedPanel} panel */
export function welcome(panel) {
  if (panel !== calculators[0].panels[0] || Object.keys(everything()).length) return null;
  const ways = calculators.map(({ id }, index) =>
    h("li", {}, h("a", { href: linkTo(index ? id : "icm.deal") }, t(`welcome.${id}`))),
  );
  return h("div", { class: "welcome" }, h("p", {}, t("welcome.what")), h("ul", {}, ways));
}
