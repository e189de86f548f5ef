/** A box for each listed player. The value is their amounts, by id. */
import { h } from "../../dom.js";
import { Grid } from "../../form/grid.js";
import { playersIn, shownName } from "./players.js";

/** @import { Result } from "../../replies.js" */
/** @import { MakeControl, Values, View } from "../../types.js" */

/** What a request carries: amounts by row. A released link's offer is one text. @type {(value: Values | string, values: Values) => object | string} */
export function sentAmounts(value, values) {
  if (typeof value === "string") return value || {};
  const byRow = playersIn(values).map(({ id }, i) => [i + 1, value[id]]);
  return Object.fromEntries(byRow.filter(([, amount]) => amount));
}

/**
 * @template {Result} R The reply of the panel that has the field.
 * @param {object} [parts]
 * @param {(reply: R) => string[]} [parts.computed] Shown in the boxes that are left empty.
 * @param {(reply: R, view: View) => string} [parts.summary] Shown under the boxes.
 * @returns {MakeControl}
 */
export function playerAmounts({ computed, summary } = {}) {
  return ({ name }, view, edit) => {
    const { t, values } = view;
    /** @type {unknown} */
    let listed = null;
    const columns = /** @type {const} */ ([
      { name: "player", kind: "label" },
      { name: "amount", kind: "number" },
    ]);
    const amounts = (/** @type {Values[]} */ rows) =>
      Object.fromEntries(rows.flatMap((it) => (it.amount?.trim() ? [[it.id, it.amount]] : [])));
    const grid = new Grid(name, { columns: [...columns], fixed: true }, t, () =>
      edit(amounts(grid.rows)),
    );
    const line = h("p", { class: "amounts-summary" });

    function show() {
      const held = typeof values[name] === "string" ? {} : values[name];
      listed = values.stacks;
      grid.show(
        playersIn(values).map(({ id, name }, i) => ({
          id,
          player: shownName(name, i, t),
          amount: held[id],
        })),
      );
    }

    return {
      element: h("div", {}, grid.element, line),
      group: true,
      show,
      refresh: () => listed === values.stacks || show(),
      answered(/** @type {R | null} */ reply) {
        const texts = (reply && computed?.(reply)) || [];
        grid.suggest("amount", (_, index) => texts[index] ?? "");
        const oneText = typeof values[name] === "string" && values[name];
        line.textContent = oneText || (reply && summary?.(reply, view)) || "";
        if (!oneText || !texts.length) return;
        const read = amounts(grid.rows.map((row, i) => ({ ...row, amount: texts[i] })));
        queueMicrotask(() => view.type({ [name]: read }));
      },
    };
  };
}
