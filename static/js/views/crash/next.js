/** What a player can do after an answer. */
import { fold, section } from "../../answer/blocks.js";
import { h } from "../../dom.js";
import { translator } from "../../text/i18n.js";

const t = translator("crash.next");

/**
 * @param {"report" | "rounds"} first What to do about the evidence.
 * @param {boolean} open For an answer that may come after a loss; otherwise it is folded.
 */
export function whatNext(first, open) {
  const ways = [first, "complaint", "predictions", "help"].map((way) => h("li", {}, t(way)));
  return (open ? section : fold)(t("title"), h("ul", { class: "ways" }, ways));
}
