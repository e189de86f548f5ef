/** A question in the answer's place, and the replies that an answer rests on. */
import { button, h } from "../dom.js";
import { choose } from "../engine/asking.js";
import { message, t } from "../text/i18n.js";
import { notice } from "./blocks.js";

/** @import { Answered, Question } from "../engine/asking.js" */
/** @import { Choice } from "../types.js" */
/** @typedef {{labelOf: (field: string) => string, changed: () => void}} Asker */

/** @type {(question: Question, text: string, asker: Asker) => HTMLElement[]} */
export function askUser({ topic, choices }, text, asker) {
  const buttons = choices.map((choice) =>
    button(message(choice, asker.labelOf), () => reply(topic, choice, asker)),
  );
  return [notice("info", text), h("div", { class: "choices" }, buttons)];
}

/** @type {(answered: Answered[] | undefined, asker: Asker) => HTMLElement | null} */
export function repliesGiven(answered, asker) {
  const entry = (/** @type {Answered} */ { topic, question, choice, again }) =>
    h(
      "li",
      {},
      `${message(question, asker.labelOf)} `,
      h("strong", {}, message(choice, asker.labelOf)),
      " ",
      button(t("change_reply"), () => reply(topic, null, asker, again), "quiet"),
    );
  return answered?.length ? h("ul", { class: "sources replies" }, answered.map(entry)) : null;
}

/** @type {(topic: string, choice: Choice | null, asker: Asker, again?: () => void) => void} */
function reply(topic, choice, { changed }, again) {
  choose(topic, choice);
  again?.();
  changed();
}
