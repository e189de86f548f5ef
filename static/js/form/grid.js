/** Rows of boxes, a page at a time, so that a list of any length costs the same to show. */

import { button, fill, h } from "../dom.js";
import { newId } from "../store/ids.js";
import { AS_TYPED, isPercent } from "./controls.js";
import { isNamed } from "./rows.js";

/** @import { Field, Translate, Values } from "../types.js" */

/**
 * Its label is `fields.<field>.columns.<name>`, or `fields.<name>.column`, or `fields.<name>.label`.
 * @typedef {object} Column
 * @property {string} name
 * @property {Field["kind"] | "label" | "hidden"} kind A `label` is shown and cannot be edited.
 * @property {string[]} [options] For `select`; their texts are `fields.<name>.options.<option>`.
 * @property {boolean} [more] Kept behind `fields.<field>.more` until it is filled.
 */

/**
 * @typedef {object} Shape
 * @property {Column[]} columns
 * @property {"lines" | "cards"} [layout] Cards repeat the labels, and let a row take several lines.
 * @property {string} [main] The column that a bare list of amounts fills.
 * @property {string} [numbering] A column that only numbers the rows.
 * @property {boolean} [fixed] Rows cannot be added or removed.
 * @property {boolean} [movable] Their order matters, so each can move up.
 * @property {(rows: Values[]) => Values} [fresh] What a new row starts with.
 */

const PAGE = 12;
const NUMBER_PAD = ["number", "whole", "percent"];

const isFigure = (/** @type {Column} */ { kind }) => [...NUMBER_PAD, "signed"].includes(`${kind}`);

export class Grid {
  /** @type {Values[]} */
  rows = [];
  first = 0;
  /** The user asked for the `more` columns. */
  expanded = false;
  /** @type {{column: string, text: (row: Values, index: number) => string} | null} */
  suggested = null;

  /**
   * @param {string} name The field's.
   * @param {Shape} shape
   * @param {Translate} t
   * @param {(removes?: boolean) => void} changed
   */
  constructor(name, shape, t, changed) {
    this.name = name;
    this.shape = shape;
    this.t = t;
    this.changed = changed;
    this.cards = shape.layout === "cards";
    this.list = h("div", { class: `grid-rows ${shape.layout ?? "lines"}`, "data-rows": name });
    this.add = button(this.text("add"), () => this.append(), "quiet");
    this.more = button(this.text("more"), () => this.expand(), "quiet");
    this.previous = button(t("table.previous"), () => this.turn(-PAGE));
    this.next = button(t("table.next"), () => this.turn(PAGE));
    this.place = h("span", { class: "pager" });
    this.pager = h("div", { class: "actions" }, this.previous, this.next, this.place);
    this.add.hidden = Boolean(shape.fixed);
    this.element = h("div", { class: "grid" }, this.list, this.pager);
  }

  /** @param {"add" | "more"} key */
  text(key) {
    const own = `fields.${this.name}.${key}`;
    return this.t(this.t.has(own) ? own : `grid.${key}`);
  }

  /** @param {Column} column */
  label({ name, kind }) {
    const keys = [`fields.${this.name}.columns.${name}`, `fields.${name}.column`];
    const label = this.t(keys.find(this.t.has) ?? `fields.${name}.label`);
    return isPercent(/** @type {Field} */ ({ kind })) ? `${label}, %` : label;
  }

  /** @param {Values[]} rows It edits them in place. */
  show(rows) {
    if (rows !== this.rows) this.expanded = false;
    this.rows = rows.length || this.shape.fixed ? rows : [this.shape.fresh?.([]) ?? {}];
    this.draw(this.first < rows.length ? this.first : 0);
  }

  /** @param {number} row Any row of the page to draw. */
  draw(row) {
    const count = this.rows.length;
    const shown = this.shape.columns.filter(({ kind }) => kind !== "hidden");
    const extra = shown.filter(({ more }) => more);
    this.expanded ||= !this.cards && extra.some(({ name }) => this.rows.some((it) => it[name]));
    const columns = this.expanded ? shown : shown.filter(({ more }) => !more);
    this.first = Math.max(0, row - (row % PAGE));
    const page = this.rows.slice(this.first, this.first + PAGE);
    const head = columns.map((it) =>
      h("span", { class: isFigure(it) && "figure" }, this.label(it)),
    );
    const buttons = this.shape.fixed ? 0 : this.shape.movable ? 2 : 1;
    this.list.style.setProperty("--buttons", String(buttons));
    fill(
      this.list,
      !this.cards && h("div", { class: "head", "aria-hidden": "true" }, head),
      page.map((_, i) => this.rowElement(this.first + i, columns, this.cards ? extra : [])),
    );
    if (this.suggested) this.suggest(this.suggested.column, this.suggested.text);
    this.styleExamples();
    this.more.hidden = this.cards || this.expanded || !extra.length;
    this.pager.hidden = count <= PAGE;
    this.previous.disabled = this.first === 0;
    this.next.disabled = this.first + PAGE >= count;
    const last = this.first + page.length;
    fill(this.place, this.t("table.rows", { first: this.first + 1, last, count }));
  }

  /** @type {(index: number, columns: Column[], folded: Column[]) => HTMLElement} */
  rowElement(index, columns, folded) {
    const cells = (/** @type {Column[]} */ some) =>
      h("div", { class: "cells" }, ...some.map((column) => this.cell(column, index)));
    /** @type {(sign: string, key: string, act: () => void) => HTMLElement} */
    const icon = (sign, key, onclick) => {
      const label = this.t(`grid.${key}`, { row: index + 1 });
      const disabled = key === "move_up" && index === 0;
      const attributes = { "aria-label": label, title: label, disabled, onclick };
      return h("button", { type: "button", class: `quiet ${key}`, ...attributes }, sign);
    };
    const open = folded.some(({ name }) => this.rows[index][name]);
    return h(
      "div",
      { class: "row", "data-row": index },
      cells(columns),
      this.shape.movable && icon("↑", "move_up", () => this.moveUp(index)),
      !this.shape.fixed && icon("×", "remove", () => this.remove(index)),
      folded.length > 0 &&
        h("details", { class: "fold", open }, h("summary", {}, this.text("more")), cells(folded)),
    );
  }

  /** @type {(column: Column, index: number) => HTMLElement} */
  cell(column, index) {
    const { name, kind, options = [] } = column;
    const row = this.rows[index];
    if (kind === "label") return h("span", { class: "row-label" }, row[name]);
    const [label, hint] = [this.label(column), `fields.${name}.when_empty`];
    const title = this.shape.columns.find((it) => it.kind === "label");
    /** A new name is a new player, whom nothing that named the old one follows. */
    let renames = false;
    const attributes = {
      "data-column": name,
      "aria-label": `${title ? row[title.name] : this.t("row", { row: index + 1 })}, ${label}`,
      onfocus: () => {
        renames = name === "name" && isNamed(row);
        // What is typed replaces an example, and never lands inside it.
        if (row.example?.includes(name) && box instanceof HTMLInputElement) box.select();
      },
      oninput: () => {
        const removes = renames;
        if (renames) row.id = newId();
        renames = false;
        row[name] = box.value;
        row.example = row.example?.filter((/** @type {string} */ it) => it !== name);
        this.styleExamples();
        this.changed(removes);
      },
    };
    const option = (/** @type {string} */ value) =>
      new Option(this.t(`fields.${name}.options.${value}`), value);
    const box =
      kind === "select"
        ? h("select", attributes, options.map(option))
        : h(kind === "lines" ? "textarea" : "input", {
            type: kind !== "lines" && "text",
            class: isFigure(column) && "figure",
            inputmode: NUMBER_PAD.includes(String(kind)) && "decimal",
            placeholder: this.t.has(hint) && this.t(hint),
            ...attributes,
            ...AS_TYPED,
          });
    box.value = row[name] || (options[0] ?? "");
    if (!this.cards) return box;
    return h("label", { class: kind === "lines" && "long" }, h("span", {}, label), box);
  }

  /** The box of a row, if it is on the page. @type {(index: number, column?: string) => HTMLInputElement | null} */
  box(index, column) {
    const wanted = column ? `[data-column="${CSS.escape(column)}"]` : "[data-column]";
    return this.list.querySelector(`[data-row="${index}"] ${wanted}`);
  }

  /** Shows a text in a column's empty boxes. @type {(column: string, text: (row: Values, index: number) => string) => void} */
  suggest(column, text) {
    this.suggested = { column, text };
    for (let index = this.first; index < this.first + PAGE; index++) {
      this.box(index, column)?.setAttribute("placeholder", text(this.rows[index], index));
    }
  }

  styleExamples() {
    for (const element of this.list.querySelectorAll("[data-row]")) {
      const { example } = this.rows[Number(element.getAttribute("data-row"))];
      for (const box of element.querySelectorAll("[data-column]")) {
        box.classList.toggle(
          "example",
          Boolean(example?.includes(box.getAttribute("data-column"))),
        );
      }
    }
  }

  /** The example's figures are now the user's own. */
  claim() {
    for (const row of this.rows) row.example = undefined;
    this.styleExamples();
  }

  /** Marks a refused cell, or with no row none. @type {(index?: number, column?: string) => void} */
  mark(index, column) {
    for (const box of this.list.querySelectorAll("[aria-invalid]")) box.ariaInvalid = null;
    if (index === undefined || index >= this.rows.length) return;
    if (!this.box(index) && !this.list.contains(document.activeElement)) this.draw(index);
    const box = this.box(index, column);
    box?.setAttribute("aria-invalid", "true");
    box?.closest(".row details")?.setAttribute("open", "");
  }

  /** @param {number} by */
  turn(by) {
    this.draw(this.first + by);
    // A disabled button would drop the focus.
    if (by > 0 && this.next.disabled) this.previous.focus();
    if (by < 0 && this.previous.disabled) this.next.focus();
  }

  expand() {
    this.expanded = true;
    this.draw(this.first);
    this.box(this.first, this.shape.columns.find(({ more }) => more)?.name)?.focus();
  }

  append() {
    this.rows.push(this.shape.fresh?.(this.rows) ?? {});
    this.draw(this.rows.length - 1);
    // A further prize's place goes without saying.
    this.box(this.rows.length - 1, this.shape.numbering && this.shape.main)?.focus();
  }

  /** @param {number} index */
  moveUp(index) {
    this.rows.splice(index - 1, 2, this.rows[index], this.rows[index - 1]);
    this.draw(index - 1);
    const again = this.list.querySelector(`[data-row="${index - 1}"] .move_up:enabled`);
    /** @type {HTMLElement | null} */ (again ?? this.box(index - 1))?.focus();
    this.changed();
  }

  /** @param {number} index */
  remove(index) {
    this.rows.splice(index, 1);
    this.show(this.rows);
    this.add.focus({ preventScroll: true });
    this.changed(true);
  }
}
