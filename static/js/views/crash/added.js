/** The values that the user typed for a pasted round: a record of them by name, with its seed. */
import { button, fill, h } from "../../dom.js";

/** @import { Field, MakeControl, Values } from "../../types.js" */

/** @type {MakeControl} */
const list = (_, { t }, edit) => {
  const element = h("ul", { class: "noted added" });
  /** @param {Values} added */
  const show = (added) => {
    const { seed, ...given } = added || {};
    const item = (/** @type {string} */ name) => {
      const { [name]: _, ...rest } = given;
      const remove = () => {
        const left = Object.keys(rest).length ? { seed, ...rest } : "";
        show(/** @type {Values} */ (left));
        edit(left, true);
      };
      const value = h("span", { class: "hash" }, given[name]);
      const label = t.has(`roles.${name}`) ? t(`roles.${name}`) : name;
      return h("li", {}, h("span", {}, label), value, button(t("noted.remove"), remove, "quiet"));
    };
    fill(element, Object.keys(given).map(item));
  };
  return { element: h("div", {}, element), show, group: true };
};

/** @type {Field} */
export const added = { name: "added", kind: list, when: (values) => Boolean(values.added) };
