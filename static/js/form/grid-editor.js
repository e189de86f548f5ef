/**
 * A field that is a list, edited as a table.
 *
 * Its value is either rows, as a query string (`name=Otter&chips=5000&name=…`), or text that was
 * pasted, dropped or typed, which Python reads. Text stays the value until a cell is edited, so
 * that the answer can account for all of it. The page shows the table or the text, never both.
 * Rows end with `_example=2.3-odds` while row 2, from 0, and the odds of row 3 are the example's.
 */

import { button, h } from "../dom.js";
import { isExample } from "../store/records.js";
import { asSent, attach, isAttachment } from "./attachment.js";
import { withPercentSign } from "./controls.js";
import { fileBox } from "./file-box.js";
import { Grid } from "./grid.js";

/** @import { Field, MakeControl, PlacedField, Reply, Values, View } from "../types.js" */
/** @import { Column, Shape } from "./grid.js" */

/**
 * Without `read` or `fromReply` the list takes no text, and a paste fills its cells.
 * @typedef {object} Pasting
 * @property {(text: string) => Promise<Values[] | null>} [read] Null if the text is refused.
 * @property {(reply: Reply) => Values[] | undefined} [fromReply] Instead, from the panel's reply.
 * @property {(rows: Values[]) => string} [asText] Else tabs, under the columns' names.
 * @property {(rows: Values[], view: View) => void} [retyped] The rows are now being typed as text.
 * @property {(text: string, view: View, typed: boolean) => Promise<boolean>} [takes] True if it stored
 *   the text itself, with other fields. Text that was typed is stored already.
 */

const LONGEST_TEXT = 200_000; // more in a text box makes the page slow
const EXAMPLE_ROWS = /&_example=([\w.-]+)$/;

/**
 * @param {Shape & Pasting & {labels?: string[]}} given `labels` fixes the rows: each is named, in
 *   the `label` column, by `fields.<field>.rows.<label>`.
 */
export function gridEditor(given) {
  const options = { fixed: Boolean(given.labels), ...given };
  const { columns } = options;
  const typed = columns.filter(({ kind }) => kind !== "hidden" && kind !== "label");
  const stored = columns.filter(({ kind }) => kind !== "label");

  /** Whether a value is rows, and not text. @param {string} value */
  const isRows = (value) => !value || (value.startsWith(`${stored[0].name}=`) && !/\s/.test(value));

  /** @type {(value: string) => Values[]} */
  function read(value) {
    const query = new URLSearchParams(value);
    const cells = stored.map(({ name }) => query.getAll(name));
    return cells[0].map((_, row) =>
      Object.fromEntries(stored.map(({ name }, column) => [name, cells[column][row] ?? ""])),
    );
  }

  /** @type {(rows: Values[]) => string} */
  const write = (rows) =>
    String(
      new URLSearchParams(rows.flatMap((row) => stored.map((it) => [it.name, row[it.name] ?? ""]))),
    );

  /** Rows without the empty ones at the end, which are no mistake. @param {Values[]} rows */
  function filled(rows) {
    const holds = (/** @type {Values} */ row) =>
      typed.some(({ name, kind }) => kind !== "select" && row[name]?.trim());
    let end = rows.length;
    while (end && !holds(rows[end - 1])) end--;
    return rows.slice(0, end);
  }

  /** What a request carries: rows with their percent signs, or the text. @param {string} [value] */
  function sent(value = "") {
    if (!isRows(value)) return asSent(value);
    const cell = (/** @type {Values} */ row, /** @type {Column} */ column) => [
      column.name,
      withPercentSign(/** @type {Field} */ (column), row[column.name]),
    ];
    return filled(read(value)).map((row) => Object.fromEntries(typed.map((it) => cell(row, it))));
  }

  /** An example, each row's cells in the columns' order. @param {string[][]} rows */
  const holding = (rows) =>
    write(rows.map((cells) => Object.fromEntries(stored.map(({ name }, i) => [name, cells[i]]))));

  /** @type {(rows: Values[]) => string} */
  const asTabs = (rows) =>
    [typed.map(({ name }) => name), ...rows.map((row) => typed.map(({ name }) => row[name] ?? ""))]
      .map((cells) => cells.join("\t"))
      .join("\n");

  /** @type {MakeControl} */
  const control = (field, view, edit) => {
    const takesText = Boolean(options.read ?? options.fromReply);
    let value = "";
    let wantsText = false;
    /** @type {string | null} What the last paste replaced. */
    let earlier = null;
    const grid = new Grid(field.name, options, view.t, () => {
      remember(null);
      storeRows();
    });
    const box = fileBox(field, view, (text) => (isAttachment(text) ? paste(text) : type(text)));
    const toggle = button("", () => setMode(!grid.element.hidden), "quiet");
    const undo = button(view.t("grid.undo"), () => replace(earlier ?? "", null), "quiet");
    const tools = box.element.querySelector(".actions") ?? box.element;
    if (takesText) {
      tools.prepend(grid.add, grid.more, toggle, undo);
      box.element.prepend(grid.element);
      box.input?.setAttribute("aria-label", view.t(`fields.${field.name}.label`));
    } else grid.element.append(h("div", { class: "actions" }, grid.add, grid.more));
    const element = h("div", { class: "grid-editor" }, takesText ? box.element : grid.element);
    grid.list.addEventListener("paste", pasteIntoCell);

    /** @param {string} text */
    function store(text) {
      value = text;
      edit(text);
    }

    /** Each row that the user has not made their own: its index, then its columns if not all. */
    function exampleRows() {
      if (!isRows(value)) return [];
      if (isExample(/** @type {PlacedField} */ (field))) return read(value).map((_, i) => [`${i}`]);
      return (
        EXAMPLE_ROWS.exec(value)?.[1]
          .split(".")
          .map((entry) => entry.split("-")) ?? []
      );
    }

    function storeRows() {
      if (!exampleRows().length) grid.examples.clear();
      const rows = filled(grid.rows);
      const left = rows.flatMap((row, index) => {
        const names = [...(grid.examples.get(row) ?? [])];
        return names.length ? [index, ...names].join("-") : [];
      });
      const mark = left.length ? `&_example=${left.join(".")}` : "";
      grid.styleExamples();
      store(rows.length ? write(grid.rows) + mark : "");
    }

    /** @param {string | null} text */
    function remember(text) {
      earlier = text;
      undo.hidden = text === null;
    }

    /** @type {(text: string, undone: string | null) => void} */
    function replace(text, undone) {
      show(text);
      remember(undone);
      edit(text);
    }

    /** @param {string} text */
    async function paste(text) {
      element.ariaBusy = "true";
      const stored = await options.takes?.(text, view, false);
      element.ariaBusy = null;
      if (!stored) replace(text, value);
    }

    /** @param {string} text */
    function type(text) {
      if (!text && !grid.element.hidden) return replace("", value);
      const rows = isRows(value) ? filled(read(value)) : [];
      wantsText = true;
      store(text);
      if (rows.length) options.retyped?.(rows, view);
      options.takes?.(text, view, true);
    }

    /** @param {ClipboardEvent} event */
    async function pasteIntoCell(event) {
      const text = event.clipboardData?.getData("text") ?? "";
      const cell = /** @type {HTMLElement} */ (event.target);
      if (cell.tagName !== "INPUT" || !/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      if (!takesText) return spread(text, cell);
      const long = text.length > LONGEST_TEXT;
      paste(long ? await attach(new Blob([text]), view.t("file.pasted")) : text);
    }

    /** Fills cells from this one on, as a spreadsheet does. @type {(text: string, cell: HTMLElement) => void} */
    function spread(text, cell) {
      const top = Number(cell.closest("[data-row]")?.getAttribute("data-row"));
      const names = typed.slice(typed.findIndex(({ name }) => name === cell.dataset.column));
      const lines = text.trimEnd().split(/\r?\n/);
      lines.slice(0, options.fixed ? grid.rows.length - top : undefined).forEach((line, down) => {
        const cells = line.split("\t");
        // What has no column stays in the last one, where it is seen and refused.
        const texts = [
          ...cells.slice(0, names.length - 1),
          cells.slice(names.length - 1).join(" | "),
        ];
        const pasted = texts.slice(0, cells.length).map((it, across) => [names[across].name, it]);
        const row = Object.assign(grid.rows[top + down] ?? {}, Object.fromEntries(pasted));
        grid.rows[top + down] = row;
        for (const [name] of pasted) grid.examples.get(row)?.delete(name);
      });
      grid.draw(top);
      grid.box(top, cell.dataset.column)?.focus();
      storeRows();
    }

    /** @param {boolean} text */
    function setMode(text) {
      wantsText = text;
      show(value);
    }

    /** @param {Values[] | null} rows Null shows the text. */
    function draw(rows) {
      if (rows) grid.show(rows);
      else grid.more.hidden = true;
      grid.element.hidden = !rows;
      grid.add.hidden = !rows || Boolean(options.fixed);
      if (box.input) box.input.hidden = Boolean(rows);
      toggle.dataset.mode = rows ? "table" : "text";
      toggle.textContent = view.t(rows ? "grid.as_text" : "grid.as_table");
    }

    /** @param {string} text */
    function show(text) {
      if (text !== value) grid.expanded = false;
      value = text;
      remember(null);
      if (isRows(text) || !takesText) {
        const held = read(text);
        const title = columns.find(({ kind }) => kind === "label")?.name ?? "";
        const labelled = options.labels?.map((label, i) => ({
          ...held[i],
          [title]: view.t(`fields.${field.name}.rows.${label}`),
        }));
        const rows = labelled ?? held;
        grid.examples = new Map(
          exampleRows().map(([index, ...named]) => {
            const row = rows[Number(index)];
            const names = (named.length ? named : grid.figures).filter((name) => row?.[name]);
            return [row, new Set(names)];
          }),
        );
        const asText = options.asText ?? asTabs;
        box.show(wantsText && text ? asText(filled(rows)) : "");
        return draw(wantsText ? null : rows);
      }
      box.show(text);
      draw(null); // until Python has read it
      if (!wantsText) options.read?.(text).then((rows) => drawIfCurrent(text, rows));
      if (!wantsText && text === replied.text) draw(replied.rows);
    }

    /** @type {(text: string, rows: Values[] | null) => void} */
    function drawIfCurrent(text, rows) {
      if (!rows || text !== value || wantsText || document.activeElement === box.input) return;
      draw(rows.map((row) => ({ ...row })));
    }

    /** @type {{text: string | null, rows: Values[] | null}} */
    let replied = { text: null, rows: null };
    return {
      element,
      group: true,
      show,
      exampleRows() {
        const count = exampleRows().length;
        if (!count && grid.examples.size) {
          // An example that was claimed whole keeps its value, so it is not shown anew.
          grid.examples.clear();
          grid.styleExamples();
        }
        return { count, claimed: count ? value.replace(EXAMPLE_ROWS, "") : value };
      },
      answered(reply) {
        grid.mark();
        if (!reply || isRows(value) || !options.fromReply) return;
        replied = { text: value, rows: options.fromReply(reply) ?? null };
        if (grid.element.hidden) drawIfCurrent(value, replied.rows);
      },
      /** @param {{row: number | null, values: Record<string, unknown>}} error */
      refused({ row, values }) {
        const column = values.column ?? typed.find(({ kind }) => kind === "number")?.name;
        if (row && isRows(value)) grid.mark(row - 1, String(column));
      },
    };
  };

  return { control, isRows, read, write, filled, sent, holding };
}
