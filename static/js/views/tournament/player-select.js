/** Picks listed players. The value is a player's id, or a list of them. */
import { fill, h } from "../../dom.js";
import { AS_TYPED } from "../../form/controls.js";
import { rowsIn } from "../../form/rows.js";
import { playersIn, shownName } from "./players.js";

/** @import { Result } from "../../replies.js" */
/** @import { MakeControl } from "../../types.js" */
/** @typedef {{id: string, label: string, forced?: boolean}} Box */

const MOST_OPTIONS = 200; // beyond it, the name or row is typed
const MOST_BOXES = 12;

/**
 * @param {string[]} others Offered first, with their texts under `fields.<name>.options`. The empty
 *   value's is `none`.
 * @returns {MakeControl}
 */
export function playerSelect(others = []) {
  return ({ name }, { t, values }, edit) => {
    let [value, drawn] = ["", ""];
    const label = { name, "aria-label": t(`fields.${name}.label`) };
    const select = h("select", { ...label, onchange: () => choose(select.value) });
    const input = h("input", {
      type: "text",
      placeholder: t("name_or_row"),
      ...label,
      ...AS_TYPED,
      oninput() {
        const typed = input.value.trim();
        const match = playersIn(values).find(
          (row, i) => row.name === typed || `${i + 1}` === typed,
        );
        choose(typed && (match?.id ?? ""));
      },
    });
    const element = h("div", {}, select);

    /** @param {string} id */
    function choose(id) {
      value = id;
      edit(id);
    }

    function refresh() {
      const players = playersIn(values);
      const chosen = players.findIndex(({ id }) => id === value);
      const box = players.length > MOST_OPTIONS ? input : select;
      if (!element.contains(box)) fill(element, box);
      if (box === input) {
        const shown = chosen < 0 ? "" : players[chosen].name || `${chosen + 1}`;
        if (document.activeElement !== input) input.value = shown;
        return;
      }
      const options = others.map((it) => [it, t(`fields.${name}.options.${it || "none"}`)]);
      const nobody = chosen < 0 && !others.includes(value);
      if (nobody && !others.includes("")) options.push(["", t("choose_player")]);
      options.push(...players.map((row, i) => [row.id, shownName(row.name, i, t)]));
      // Drawing the same options again would close the open list.
      if (drawn !== String(options))
        fill(
          select,
          options.map(([id, text]) => new Option(text, id)),
        );
      drawn = String(options);
      select.value = nobody ? "" : value;
    }

    return {
      element,
      group: true,
      refresh,
      show(next) {
        value = next;
        refresh();
      },
    };
  };
}

/**
 * A box to tick for each player.
 * @param {(reply: Result, view: import("../../types.js").View) => Box[]} [offered]
 *   Those that an answer leaves; else everyone.
 * @returns {MakeControl}
 */
export function playerBoxes(offered) {
  return ({ name }, view, edit) => {
    const { t, values } = view;
    const element = h("div", { class: "player-boxes" });
    const inputs = () => [...element.querySelectorAll("input")];
    const onchange = () =>
      edit(inputs().flatMap((it) => (it.checked && !it.disabled ? it.value : [])));
    let drawn = "";

    /** @param {Box[]} boxes */
    function draw(boxes) {
      const box = (/** @type {Box} */ { id, label, forced }) =>
        h(
          "label",
          {},
          h("input", { type: "checkbox", value: id, disabled: forced, onchange }),
          label,
        );
      // Drawing the same boxes again would drop the focus.
      if (JSON.stringify(boxes) !== drawn) {
        fill(
          element,
          boxes.length || !offered ? boxes.map(box) : h("p", { class: "hint" }, t("first_to_act")),
        );
      }
      drawn = JSON.stringify(boxes);
      for (const it of inputs())
        it.checked = it.disabled || rowsIn(values[name]).includes(/** @type {any} */ (it.value));
    }

    function everyone() {
      const players = playersIn(values).slice(0, MOST_BOXES);
      const boxes = players.map((row, i) => ({ id: row.id, label: shownName(row.name, i, t) }));
      draw(offered ? boxes.filter(({ id }) => id !== values.hero) : boxes);
    }

    return {
      element,
      group: true,
      show: everyone,
      answered: (/** @type {Result | null} */ reply) =>
        reply && offered ? draw(offered(reply, view)) : everyone(),
    };
  };
}
