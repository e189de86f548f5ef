/**
 * A sum with two boxes, money and buy-ins, and one stored value: `1000` or `20 cash buy-ins`.
 * The box that was not typed in shows what Python makes of the other.
 */
import { h } from "../../dom.js";
import { AS_TYPED } from "../../form/controls.js";
import * as format from "../../text/format.js";

/** @import { MakeControl, Values } from "../../types.js" */

const STORED = /^(.*) (cash|tournament) buy-ins$/s;
const IN_BLINDS = /(bbs?|бб)\s*$/i;
const TYPED_UNIT = /\s*(?:buy[- ]?ins?|a?bis?|бай-?ин(?:а|ов|ы)?|а?би)\s*$/i;

/** @type {(count: string, game: string) => string} */
export const inBuyIns = (count, game) => (/\S/.test(count) ? `${count} ${game} buy-ins` : "");

/** The game whose stake a stored sum is counted in. @param {string} [value] */
export const countedIn = (value = "") =>
  STORED.exec(value)?.[2] ?? (IN_BLINDS.test(value) ? "cash" : undefined);

/**
 * @param {(values: Values) => string | false} gameOf Whose buy-ins the tab counts, if it has any.
 * @returns {MakeControl}
 */
export const sumBox =
  (gameOf) =>
  ({ name }, view, edit) => {
    const { t } = view;
    const empty = `fields.${name}.when_empty`;
    let value = "";

    /** @type {(id: string, unit: string, store: (text: string) => string) => HTMLInputElement} */
    const input = (id, unit, store) => {
      const element = h("input", {
        type: "text",
        name: id,
        inputmode: "decimal",
        "aria-label": `${t(`fields.${name}.label`)}, ${t(`units.${unit}`)}`,
        ...AS_TYPED,
        oninput() {
          value = store(element.value);
          (element === money ? buyIns : money).value = "";
          label(null);
          edit(value);
        },
      });
      return element;
    };
    /** @param {string} text */
    const asBuyIns = (text) =>
      inBuyIns(text.replace(TYPED_UNIT, ""), gameOf(view.values) || countedIn(value) || "cash");
    const money = input(name, "money", (text) =>
      TYPED_UNIT.test(text) && gameOf(view.values) ? asBuyIns(text) : text,
    );
    const buyIns = input(`${name}_buy_ins`, "buy_ins", asBuyIns);
    const unit = h("span", { class: "unit" });
    const second = h("div", { class: "box" }, buyIns, unit);

    /** @param {{money: number, buy_ins: number | null} | null} sum */
    function label(sum) {
      const [own, stored] = [gameOf(view.values), countedIn(value)];
      const unknown = !value && t.has(empty) ? t(empty) : "";
      unit.textContent = t(`units.${stored && stored !== own ? stored : "buy_ins"}`);
      second.hidden = !own && !stored;
      money.placeholder = sum ? `= ${format.roundMoney(sum.money)}` : unknown;
      buyIns.placeholder = sum?.buy_ins ? `= ${format.number(sum.buy_ins)}` : unknown;
    }

    const first = h("div", { class: "box" }, money, h("span", { class: "unit" }, t("units.money")));
    return {
      element: h("div", { class: "sum-box" }, first, second),
      input: money,
      show(next) {
        const count = STORED.exec(next)?.[1];
        [value, money.value, buyIns.value] = [next, count === undefined ? next : "", count ?? ""];
        label(null);
      },
      answered: (reply) => label(reply?.view[name] ?? null),
    };
  };
