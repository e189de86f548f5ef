/** A field that is a list, shown as a table or as text, never both. rows.js describes its value. */

import { button, h } from "../dom.js";
import { newId } from "../store/ids.js";
import { isExample } from "../store/records.js";
import { asSent, attach, isAttachment } from "./attachment.js";
import { withPercentSign } from "./controls.js";
import { fileBox } from "./file-box.js";
import { Grid } from "./grid.js";
import { cellPasting } from "./grid-paste.js";
import { identified, lastRows, releasedRows, rowsIn, unreadIn } from "./rows.js";

/** @import { Field, MakeControl, PlacedField, Values, View, ViewData } from "../types.js" */
/** @import { Column, Shape } from "./grid.js" */
/** @import { Unread } from "./rows.js" */

/**
 * Without `read` the list takes no text, and a paste fills its cells.
 * @typedef {object} Pasting
 * @property {(sent: unknown, view: View) => Promise<{rows: Values[], changes?: Values, said?: ViewData}>} [read]
 *   Asks Python, through `view.call`. `changes` are the other fields that the text fills.
 * @property {(rows: Values[], said: any, unread: Unread, view: View) => Values} [landed] Instead of
 *   `changes`, for those that name rows, which by now have their ids.
 * @property {(row: Values) => string} [asLine] Else its cells, with tabs.
 * @property {string} [header] The line above them.
 */

const LONGEST_TEXT = 200_000; // more in a text box makes the page slow

/** The text that rows were just read from. @type {WeakMap<Values[], string>} */
const readFrom = new WeakMap();

/**
 * @param {Shape & Pasting & {labels?: string[]}} given `labels` fixes the rows: each is named, in
 *   the `label` column, by `fields.<field>.rows.<label>`.
 */
export function gridEditor(given) {
  const options = { fixed: Boolean(given.labels), ...given };
  const { columns, main } = options;
  const typed = columns.filter(({ kind }) => kind !== "hidden" && kind !== "label");
  const names = typed.map(({ name }) => name);
  const stored = columns.filter(({ kind }) => kind !== "label").map(({ name }) => name);
  /** The columns that an answer rests on: all but a first one that only names the row. */
  const figures = names.slice(typed[0].kind === "text" ? 1 : 0);
  const asLine = options.asLine ?? ((row) => names.map((name) => row[name] ?? "").join("\t"));
  const header = options.header ?? (options.asLine ? [] : names.join("\t"));
  /** @type {(rows: Values[]) => Values} */
  const fresh = (rows) => ({ id: newId(), ...options.fresh?.(rows) });

  const pasting = cellPasting(typed, options, options.fixed ? null : fresh);

  /** Rows without the empty ones at the end, which are no mistake. @param {Values[]} rows */
  function filled(rows) {
    const holds = (/** @type {Values} */ row) =>
      typed.some(({ name, kind }) => kind !== "select" && row[name]?.trim());
    return rows.slice(0, rows.findLastIndex(holds) + 1);
  }

  /** What a request carries: the rows' cells, with their percent signs. @param {unknown} value */
  function sent(value) {
    const unread = unreadIn(value);
    if (unread) return asSent(unread.text);
    const cell = (/** @type {Values} */ row, /** @type {Column} */ column) => [
      column.name,
      withPercentSign(/** @type {Field} */ (column), row[column.name] ?? ""),
    ];
    return filled(rowsIn(value)).map((row) => Object.fromEntries(typed.map((it) => cell(row, it))));
  }

  /** An example, each row's cells in the columns' order. @type {(rows: string[][]) => Values[]} */
  const holding = (rows) =>
    rows.map((cells, row) => ({
      id: `${row + 1}`,
      ...Object.fromEntries(stored.map((name, i) => [name, cells[i] ?? ""])),
    }));

  /** @type {(unread: Unread, view: View, field: Field) => Promise<Values>} */
  async function land(unread, view, { name }) {
    const { text, was, at } = unread;
    const { rows: read = [], changes, said } = (await options.read?.(asSent(text), view)) ?? {};
    if (main && at && pasting.isColumn(read, text, was, at)) {
      const amounts = read.map((row) => [row[main]]);
      return { [name]: pasting.fill(was, amounts, at) };
    }
    const rows = identified(read, unread, asLine);
    readFrom.set(rows, text);
    return {
      ...changes,
      ...options.landed?.(rows, said, unread, view),
      ...(!unread.released && { [name]: rows }),
    };
  }

  /** @type {MakeControl} */
  const control = (field, view, edit) => {
    const takesText = Boolean(options.read);
    /** @type {unknown} */
    let value = "";
    let wantsText = false;
    /** The rows that the text was written from, once it is edited. @type {Values[] | null} */
    let retyped = null;
    /** The text was typed over whole, so it is a new list and no edit of the old one. */
    let anew = false;
    const grid = new Grid(field.name, { ...options, fresh }, view.t, (removes) => {
      const rows = grid.rows.map((row) => ({ ...row }));
      store(filled(rows).length ? rows : "", removes);
    });
    const box = fileBox(field, view, (text) => (isAttachment(text) ? paste(text) : type(text)));
    const toggle = button("", () => setMode(!grid.element.hidden), "quiet");
    const tools = box.element.querySelector(".actions") ?? box.element;
    if (takesText) {
      tools.prepend(grid.add, grid.more, toggle);
      box.element.prepend(grid.element);
      box.input?.setAttribute("aria-label", view.t(`fields.${field.name}.label`));
    } else grid.element.append(h("div", { class: "actions" }, grid.add, grid.more));
    const element = h("div", { class: "grid-editor" }, takesText ? box.element : grid.element);
    grid.list.addEventListener("paste", pasteIntoCell);
    box.input?.addEventListener("blur", () => (anew = false));
    box.input?.addEventListener("beforeinput", overText);

    /** @type {(next: unknown, undoable?: boolean) => void} */
    function store(next, undoable) {
      value = next;
      edit(next, undoable);
    }

    /** The rows, with those of an untouched example marked as such. @returns {Values[]} */
    function marked() {
      const whole = isExample(/** @type {PlacedField} */ (field));
      return lastRows(value).map((row, i) => ({
        ...row,
        id: row.id ?? `${i + 1}`,
        ...(whole && { example: names.filter((name) => row[name]) }),
      }));
    }

    /** @param {unknown} next */
    function replace(next) {
      store(next, true);
      show(next);
    }

    /** @type {(text: string, at?: Unread["at"]) => void} */
    function paste(text, at) {
      wantsText = false;
      replace({ text, id: newId(), was: at ? grid.rows : marked(), at });
    }

    /** @param {InputEvent} event */
    function overText(event) {
      const {
        selectionStart,
        selectionEnd,
        value: old,
      } = /** @type {HTMLTextAreaElement} */ (box.input);
      if ((old.slice(0, selectionStart) + old.slice(selectionEnd)).trim()) return;
      if (event.inputType === "insertFromPaste" && event.data?.trim()) {
        event.preventDefault();
        paste(event.data);
      } else [anew, retyped] = [true, null];
    }

    /** @param {string} text */
    function type(text) {
      if (!text.trim() && !grid.element.hidden) return replace("");
      const [first, now] = [!retyped, marked()];
      retyped ??= now;
      wantsText = true;
      // A row whose line is cut, and then pasted elsewhere, is still the same one.
      const ids = new Set(now.map(({ id }) => id));
      const was = [...now, ...retyped.filter(({ id, name }) => name && !ids.has(id))];
      store(text.trim() ? { text, id: newId(), was, typed: !anew } : "", first);
    }

    /** @param {ClipboardEvent} event */
    async function pasteIntoCell(event) {
      const text = (event.clipboardData?.getData("text") ?? "").replaceAll("\r", "").trimEnd();
      const cell = /** @type {HTMLElement} */ (event.target);
      const row = Number(cell.closest("[data-row]")?.getAttribute("data-row"));
      const at = { row, column: cell.dataset.column ?? "" };
      if (cell.tagName !== "INPUT" || !pasting.overflows(text, at)) return;
      event.preventDefault();
      if (takesText && !pasting.isCells(text, grid.rows, at)) {
        const long = text.length > LONGEST_TEXT;
        return long
          ? paste(await attach(new Blob([text]), view.t("file.pasted")))
          : paste(text, at);
      }
      replace(
        pasting.fill(
          grid.rows,
          text.split("\n").map((line) => line.split("\t")),
          at,
        ),
      );
      grid.box(row, at.column)?.focus();
    }

    /** @param {boolean} text */
    function setMode(text) {
      [wantsText, anew, retyped] = [text, false, null];
      show(value);
    }

    /** @param {unknown} next */
    function show(next) {
      const unread = unreadIn(next);
      const beingTyped =
        retyped &&
        readFrom.get(rowsIn(next)) === /** @type {HTMLTextAreaElement} */ (box.input).value;
      value = next;
      if (beingTyped) return;
      retyped = null;
      const asTable = !unread && !(wantsText && takesText);
      const rows = marked();
      const lines = () => [header, filled(rows).map(asLine)].flat().join("\n");
      box.show(unread?.text ?? (asTable || !rows.length ? "" : lines()));
      const title = columns.find(({ kind }) => kind === "label")?.name ?? "";
      const labelled = options.labels?.map((label, i) => ({
        ...rows[i],
        [title]: view.t(`fields.${field.name}.rows.${label}`),
      }));
      if (asTable) grid.show(labelled ?? rows);
      else grid.more.hidden = true;
      grid.element.hidden = !asTable;
      grid.add.hidden = !asTable || Boolean(options.fixed);
      if (box.input) box.input.hidden = asTable;
      toggle.hidden = Boolean(unread);
      toggle.dataset.mode = asTable ? "table" : "text";
      toggle.textContent = view.t(asTable ? "grid.as_text" : "grid.as_table");
    }

    return {
      element,
      group: true,
      show,
      labelOf(name) {
        const column = typed.find((it) => it.name === name);
        return column && grid.label(column);
      },
      refresh() {
        toggle.hidden = Boolean(unreadIn(value));
        if (!marked().some(({ example }) => example)) grid.claim();
      },
      exampleRows() {
        const rows = unreadIn(value) ? [] : marked();
        const left = rows.filter(({ example }) => figures.some((name) => example?.includes(name)));
        return { count: left.length, claimed: rows.map(({ example: _, ...row }) => row) };
      },
      answered: () => grid.mark(),
      /** @param {{row: number | null, values: Record<string, unknown>}} error */
      refused({ row, values }) {
        const column = values.column ?? main ?? typed.find(({ kind }) => kind === "number")?.name;
        if (row && !unreadIn(value)) grid.mark(row - 1, String(column));
      },
    };
  };
  control.read = (value, view, field) => {
    const unread = options.read && unreadIn(value);
    return unread ? land(unread, view, field) : null;
  };
  control.upgrade = (text) => releasedRows(text, stored, names) ?? text;

  return { control, upgrade: control.upgrade, filled, sent, holding };
}
