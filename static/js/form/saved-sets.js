/** The fold under a form that saves its figures under a name, and brings them back. */
import { actions, fold } from "../answer/blocks.js";
import { button, fill, h, uniqueId } from "../dom.js";
import { same } from "../store/ids.js";
import { isEmpty, replace, typed } from "../store/records.js";
import { savedSets, saveSet } from "../store/saved.js";
import { AS_TYPED } from "./controls.js";

/** @import { Reply, Saved, Translate, Values } from "../types.js" */

/**
 * @param {Saved} saved
 * @param {Translate} t
 * @param {() => void} changed
 * @param {() => Reply | null} reply The answer that is shown.
 */
export function savedSetsFold({ kind, record, fields, from }, t, changed, reply) {
  const input = h("input", { type: "text", id: uniqueId(), maxlength: 60, ...AS_TYPED });
  const list = h("ul", { class: "saved-sets" });
  const status = h("div", { class: "hint actions", role: "status" });
  /** @type {Record<string, Values>} */
  let drawn = {};
  /** What was typed in the record, inside the set or outside it. @param {boolean} inside */
  const part = (inside) =>
    Object.fromEntries(
      Object.entries(typed(record)).filter(([name]) => (fields?.includes(name) ?? true) === inside),
    );

  /** @type {(name: string, values: Values | undefined, outcome: string) => void} */
  function write(name, values, outcome) {
    const overwritten = values && Object.hasOwn(savedSets(kind), name);
    saveSet(kind, name, values);
    changed();
    fill(status, t(`saved.${overwritten ? "overwritten" : outcome}`, { name }));
    input.focus();
  }

  function save() {
    const name = input.value.trim();
    if (!name) return fill(status, t("saved.name_needed"));
    const found = from?.(reply());
    const values = found ?? part(true);
    if (Object.values(values).every(isEmpty)) return fill(status, t("saved.nothing"));
    input.value = "";
    if (found) replace({ [record]: { ...part(false), ...found } });
    write(name, values, "done");
  }

  /** @param {[string, Values]} entry */
  function item([name, values]) {
    const load = () => {
      replace({ [record]: { ...part(false), ...values } });
      changed();
      fill(status, t("saved.loaded", { name }));
    };
    const remove = button(t("saved.delete"), () => write(name, undefined, "deleted"), "quiet");
    remove.setAttribute("aria-label", `${t("saved.delete")}: ${name}`);
    return h("li", {}, button(name, load), remove);
  }

  function draw() {
    fill(status);
    if (same(drawn, savedSets(kind))) return;
    drawn = savedSets(kind);
    fill(
      list,
      Object.entries(drawn)
        .sort(([a], [b]) => a.localeCompare(b))
        .map(item),
    );
  }

  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    save();
  });
  const label = h("label", { class: "label", for: input.id }, t("saved.name"));
  const content = [list, label, actions(input, button(t("saved.save"), save)), status];
  const element = fold(t(`saved.${kind}`), content);
  element.dataset.saved = kind;
  return { element, draw };
}
