/** One field on the page: its label, control and hint, and what Python had to say about it. */

import { button, fill, h, uniqueId } from "../dom.js";
import { linkTo } from "../store/link.js";
import { isExample } from "../store/records.js";
import { controlFor } from "./controls.js";

/** @import { Edit, PlacedField, View } from "../types.js" */

export class FieldRow {
  /**
   * @param {PlacedField} field
   * @param {View} view
   * @param {Edit} edit
   */
  constructor(field, view, edit) {
    const value = view.values[field.name];
    if (typeof field.kind === "string" && typeof value !== "string")
      throw new TypeError(field.name);
    const { make, wide } = controlFor(field);
    this.field = field;
    this.view = view;
    this.control = make(field, view, edit);
    this.input = this.control.input ?? this.control.element;
    this.input.id = uniqueId();
    this.hint = h("p", { class: "hint", id: uniqueId() });
    this.notes = h("div", { class: "field-notes", id: uniqueId(), "aria-live": "polite" });
    const described = [this.notes, this.hint, ...this.control.element.querySelectorAll(".unit")];
    for (const part of described) part.id ||= uniqueId();
    this.input.setAttribute("aria-describedby", described.map(({ id }) => id).join(" "));
    this.label = this.control.group
      ? h("span", { class: "label", id: uniqueId() })
      : h("label", { class: "label", for: this.input.id });
    if (this.control.group) {
      this.input.setAttribute("role", "group");
      this.input.setAttribute("aria-labelledby", this.label.id);
    }
    const classes = ["field", wide && "wide", field.kind === "check" && "check"];
    this.element = h(
      "div",
      {
        class: classes.filter(Boolean).join(" "),
        "data-field": field.name,
        "data-record": field.record,
      },
      this.label,
      this.control.element,
      h("div", { class: "below" }, this.notes, this.presets(), this.hint),
    );
    this.control.show(value);
    // What is typed or pasted replaces an example, and never lands inside it.
    const selectExample = (/** @type {Event} */ { target }) => {
      const box = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      if (box && isExample(field) && !target.closest(".grid")) target.select();
    };
    this.element.addEventListener("focusin", selectExample);
    this.element.addEventListener("paste", selectExample, { capture: true });
  }

  get visible() {
    return this.field.when?.(this.view.values) ?? true;
  }

  /** The request's field that this one fills. */
  get sentAs() {
    return this.field.sendAs ?? this.field.name;
  }

  /** @param {"label" | "hint" | "placeholder"} part */
  text(part) {
    const { field, view } = this;
    const names = [field.texts?.(view.values) ?? field.name, field.name];
    const key = names.map((name) => `fields.${name}.${part}`).find(view.t.has);
    return key || part === "label" ? view.t(key ?? `fields.${field.name}.label`) : "";
  }

  /** Follows the other fields, on which its words and its presence may depend. */
  refresh() {
    this.element.hidden = !this.visible;
    if (!this.visible) return;
    this.control.refresh?.();
    this.element.classList.toggle("example", isExample(this.field));
    this.label.dataset.example = this.view.t("example.tag");
    this.label.textContent = this.text("label");
    this.hint.textContent = this.text("hint");
    if (this.text("placeholder")) this.input.setAttribute("placeholder", this.text("placeholder"));
  }

  /**
   * @param {"error" | "warning" | "read"} kind
   * @param {string} text
   */
  note(kind, text) {
    this.notes.append(h("p", { class: kind }, text));
    if (kind === "error") this.input.setAttribute("aria-invalid", "true");
    if (kind !== "read") this.unfold();
  }

  unfold() {
    this.element.closest("details")?.setAttribute("open", "");
  }

  clearNotes() {
    fill(this.notes);
    this.input.removeAttribute("aria-invalid");
  }

  presets() {
    const { name, presets, maker } = this.field;
    const buttons = Object.entries(presets ?? {}).map(([key, value]) =>
      button(this.view.t(`fields.${name}.presets.${key}`), () => this.view.set({ [name]: value })),
    );
    const link = maker && h("a", { href: linkTo(maker) }, this.view.t(`fields.${name}.make`));
    return presets && h("div", { class: "presets" }, buttons, link);
  }
}
