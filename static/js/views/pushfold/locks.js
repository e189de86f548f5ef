/** The ranges that players are locked to: whose, after whose all-ins, and which hands. */
import { actions } from "../../answer/blocks.js";
import { button, fill, h, uniqueId } from "../../dom.js";
import { rangeEditor } from "../../form/range-editor.js";
import { rowsIn } from "../../form/rows.js";
import { missing } from "../tournament/fields.js";
import { playerSelect } from "../tournament/player-select.js";
import { playersIn, rowOf } from "../tournament/players.js";

/** @import { Control, MakeControl, Values } from "../../types.js" */

/** @type {Record<string, MakeControl>} */
const PARTS = {
  lock_player: playerSelect(),
  lock_after: playerSelect([""]),
  lock_second: playerSelect([""]),
  lock_range: rangeEditor,
};

/** @type {(values: Values) => object[]} */
export function sentLocks(values) {
  const [locks, players] = [rowsIn(values.locked), playersIn(values)];
  const filled = locks.slice(0, locks.findLastIndex(({ range }) => range.trim()) + 1);
  return filled.map((lock, row) => {
    const [player, ...after] = [lock.player, ...lock.after].map((id) => rowOf(players, id));
    if ([player, ...after].includes(undefined)) throw missing("locked", row + 1);
    return { player, after, range: lock.range };
  });
}

/** @type {MakeControl} */
export const lockList = (_, view, edit) => {
  /** Each lock's parts, by their names in `PARTS`. @type {Values[]} */
  let cards = [];
  /** @type {Control[]} */
  let controls = [];
  const list = h("div", { class: "locks" });
  const locks = () =>
    cards.map((it) => ({
      player: it.lock_player,
      after: [it.lock_after, it.lock_second].filter(Boolean),
      range: it.lock_range,
    }));
  const add = button(view.t("lock.add"), () => {
    view.type({ locked: [...locks(), { player: "", after: [], range: "" }] });
    list.lastElementChild?.querySelector("select")?.focus();
  });

  /** @type {(card: Values, name: string) => HTMLElement} */
  function part(card, name) {
    const control = PARTS[name]({ name, kind: PARTS[name] }, view, (value) => {
      card[name] = value;
      edit(locks());
    });
    control.show(card[name]);
    controls.push(control);
    const label = h("span", { class: "label", id: uniqueId() }, view.t(`fields.${name}.label`));
    control.input?.setAttribute("aria-labelledby", label.id);
    return h("div", { "data-part": name }, label, control.element);
  }

  /** @param {unknown} value */
  function show(value) {
    cards = rowsIn(value).map(({ player, after: [lock_after = "", lock_second = ""], range }) => ({
      lock_player: player,
      lock_after,
      lock_second,
      lock_range: range,
    }));
    controls = [];
    const remove = (/** @type {number} */ index) => {
      view.set({ locked: locks().filter((_, other) => other !== index) });
      add.focus();
    };
    const element = (/** @type {Values} */ card, /** @type {number} */ index) =>
      h(
        "div",
        { class: "lock" },
        Object.keys(PARTS).map((name) => part(card, name)),
        button(view.t("lock.remove"), () => remove(index), "quiet"),
      );
    fill(list, cards.map(element));
  }

  return {
    element: h("div", {}, list, actions(add)),
    group: true,
    show,
    refresh() {
      for (const control of controls) control.refresh?.();
    },
  };
};
