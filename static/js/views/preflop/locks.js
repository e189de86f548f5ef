/** The ranges that players are locked to. A lock's line ends with the move that it holds. */
import { button, fill, h, uniqueId } from "../../dom.js";
import { rangeEditor } from "../../form/range-editor.js";
import { rowsIn } from "../../form/rows.js";
import { missing } from "../tournament/fields.js";
import { sentSteps, told } from "./action.js";

/** @import { Control, MakeControl, Values } from "../../types.js" */
/** @import { Lock } from "../tournament/players.js" */

/** @type {(value: unknown) => Lock[]} */
export const locksIn = (value) => /** @type {Lock[]} */ (rowsIn(value));

/** Those that the table and its game have a spot for. @type {(values: Values, raises: boolean) => {action: Values[], range: string}[]} */
export function sentLocks(values, raises) {
  return locksIn(values.locked).flatMap(({ line, range }, row) => {
    if (!raises && line.some(({ move }) => move !== "all_in")) return [];
    const action = sentSteps(line, values);
    if (action.length < line.length) return [];
    if (!range.trim()) throw missing("locked", row + 1);
    return { action, range };
  });
}

/** @type {MakeControl} */
export const lockList = (_, view, edit) => {
  const element = h("div", { class: "locks" });
  const locks = () => locksIn(view.values.locked);
  /** @type {{title: HTMLElement, editor: Control}[]} */
  let cards = [];

  /** @type {(lock: Lock, index: number) => HTMLElement} */
  function card(lock, index) {
    const editor = rangeEditor({ name: "lock_range", kind: rangeEditor }, view, (range) =>
      edit(locks().with(index, { ...lock, range })),
    );
    const title = h("p", { id: uniqueId() });
    editor.input?.setAttribute("aria-labelledby", title.id);
    editor.show(lock.range);
    cards.push({ title, editor });
    const remove = () => {
      view.set({ locked: locks().toSpliced(index, 1) });
      /** @type {HTMLElement | null} */ (
        document.querySelector(".lock button, [name=hand]")
      )?.focus();
    };
    const unlock = button(view.t("lock.remove"), remove, "quiet");
    return h("div", { class: "lock" }, title, unlock, editor.element);
  }

  function refresh() {
    locks().forEach(({ line }, index) => {
      const [before, held] = [told(line.slice(0, -1), view), told(line.slice(-1), view)];
      cards[index]?.title.replaceChildren(before && `${before} → `, h("b", {}, held));
    });
  }

  return {
    element,
    group: true,
    refresh,
    show(value) {
      cards = [];
      fill(element, locksIn(value).map(card));
      refresh();
    },
    answered(reply) {
      for (const { editor } of cards) editor.answered?.(reply);
    },
  };
};
