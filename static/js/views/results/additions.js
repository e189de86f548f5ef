/** Adds single results and newer exports to a log, and corrects its rows. */
import { button, fill, h } from "../../dom.js";
import { ask, Question } from "../../engine/asking.js";
import { InputError } from "../../engine/client.js";
import { attach, LIMIT_MB } from "../../form/attachment.js";
import { AS_TYPED } from "../../form/controls.js";
import { newId } from "../../store/ids.js";
import { edit as store, typed as stored } from "../../store/records.js";
import { message } from "../../text/i18n.js";
import { keep, readingOf, upgradeAdded } from "./kept.js";
import { keptRows } from "./rows.js";

/** @import { MakeControl, Values } from "../../types.js" */
/** @import { Log } from "./kept.js" */

/**
 * One kind of result that can be typed.
 * @typedef {object} Entry
 * @property {string} kind
 * @property {string[]} roles Those that end in `?` may be left empty.
 * @property {Record<string, string[]>} [options]
 * @property {Values} [fixed]
 */

const SETTLING = ["odds", "stake", "status", "buy_in", "prize", "re_entries"];

/** @type {(log: Log, entries: Entry[]) => MakeControl} */
export const additions = (log, entries) =>
  Object.assign(
    /** @type {MakeControl} */ ((field, view) => control(log, entries, field.name, view)),
    {
      upgrade: upgradeAdded,
    },
  );

/** @type {(log: Log, entries: Entry[], field: string, view: import("../../types.js").View) => import("../../types.js").Control} */
function control(log, entries, field, view) {
  const { t, values } = view;
  const editor = h("div");
  const fault = h("p", { class: "error", role: "status" });
  const picker = h("input", { type: "file", hidden: true, onchange: takeFile });
  const rows = keptRows(log, view, (id, member, cells) => {
    const entry = entries.find(({ fixed }) => fixed?.game === cells.game) ?? entries[0];
    edit(entry, cells, { id, member }).focus();
  });

  async function takeFile() {
    const [file] = picker.files ?? [];
    picker.value = "";
    const { name } = file;
    const refuse = (/** @type {string} */ code) =>
      fill(fault, message({ code, values: { limit: LIMIT_MB, text: name } }));
    fill(fault);
    if (!file.size) refuse("empty_table");
    else if (file.size > LIMIT_MB * 2 ** 20) refuse("text_too_large");
    else
      await attach(file, name).then(
        (source) => keep(view, log, { [newId()]: { name, source } }),
        () => refuse("file_unreadable"),
      );
  }

  /** A result that is half typed outlasts a reload or another tab. @param {Values | null} draft */
  function keepDraft(draft) {
    store({ drafts: { [field]: draft ? new URLSearchParams(draft).toString() : "" } });
  }

  /** Only a result that can be read is kept. One that raises a question is asked about in the answer. */
  async function save(/** @type {string} */ id, /** @type {Values} */ member) {
    try {
      const { rows } = await ask("logs.read", readingOf(log, values, member));
      if (!rows.key) return fill(fault, message({ code: "log_typed_missing", values: {} }));
      keep(view, log, { [id]: { ...member, rows } });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof Question) keep(view, log, { [id]: member });
      else {
        const { column } = error.values;
        return fill(fault, column ? `${t(`results.roles.${column}`)}: ` : "", message(error));
      }
    }
    close();
  }

  /** @type {(entry: Entry, cells?: Values, row?: {id: string, member: Values}) => HTMLElement} */
  function edit({ kind, roles, options = {}, fixed }, cells = {}, row) {
    const boxes = roles.map((listed) => {
      const name = listed.replace("?", "");
      const choices = options[name]?.map((value) =>
        h("option", { value }, t(`results.typed.${value}`)),
      );
      const attributes = {
        "data-typed": name,
        required: name === listed && (!row || name in cells),
      };
      const box = choices
        ? h("select", attributes, choices)
        : h("input", { type: "text", ...AS_TYPED, ...attributes });
      if (name === "date" && !row) box.value = new Date().toLocaleDateString("sv");
      box.value = cells[name] ?? box.value;
      return { name, box };
    });
    const typed = () => Object.fromEntries(boxes.map(({ name, box }) => [name, box.value.trim()]));
    const id = row?.id ?? newId();
    function add() {
      if (!boxes.every(({ box }) => box.reportValidity())) return;
      const filled = Object.entries({ ...fixed, ...(row && cells), ...typed() });
      save(id, { ...row?.member, entry: Object.fromEntries(filled.filter(([, text]) => text)) });
    }
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      add();
    };
    const oninput = (/** @type {Event} */ { target }) => {
      const changed = boxes.find(({ box }) => box === target)?.name ?? "";
      const profit = boxes.find(({ name }) => name === "profit")?.box;
      // The row's old profit would overrule a new stake or settlement.
      if (SETTLING.includes(changed) && profit && profit.value === cells.profit) profit.value = "";
      if (!row) keepDraft({ kind, ...typed() });
    };
    const labels = boxes.map(({ name, box }) =>
      h("label", {}, h("span", {}, t(`results.roles.${name}`)), box),
    );
    const done = button(t(`results.add.${row ? "change" : "save"}`), add, "primary");
    fill(fault);
    fill(
      editor,
      h("div", { class: "log-columns", onkeydown, oninput }, labels),
      h("div", { class: "actions" }, done, button(t("results.add.cancel"), close, "quiet")),
    );
    return boxes[1].box;
  }

  function close() {
    keepDraft(null);
    fill(editor);
    fill(fault);
    openers[0].focus();
  }

  const openers = entries.map((it) => button(t(`results.add.${it.kind}`), () => edit(it).focus()));
  const choose = button(t("results.add.export"), () => picker.click());
  const buttons = h("div", { class: "actions" }, openers, choose);
  const element = h(
    "div",
    { class: "log-additions" },
    buttons,
    picker,
    editor,
    fault,
    rows.element,
  );
  const draft = Object.fromEntries(new URLSearchParams(stored("drafts")[field]));
  const begun = entries.find(({ kind }) => kind === draft.kind);
  if (begun) edit(begun, draft);
  return { element, group: true, show: rows.refresh, refresh: rows.refresh };
}
