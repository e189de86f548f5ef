/** Adds single results and newer exports to a log. Python merges them, so that none counts twice. */
import { button, fill, h } from "../../dom.js";
import { attach, attachmentName, LIMIT_MB } from "../../form/attachment.js";
import { AS_TYPED } from "../../form/controls.js";
import { edit as store, typed as stored } from "../../store/records.js";
import { message } from "../../text/i18n.js";

/** @import { MakeControl, Values } from "../../types.js" */

/**
 * One kind of result that can be typed.
 * @typedef {object} Entry
 * @property {string} kind
 * @property {string[]} roles Those that end in `?` may be left empty.
 * @property {Record<string, string[]>} [options]
 * @property {Values} [fixed]
 */

// The field holds one attachment to a line, which keeps it out of links. A typed result is an
// attachment without content, whose name is its values as JSON.
const isTyped = (/** @type {string} */ line) => line.endsWith(",");

/** The request's `added`. @param {{base64: string, name: string}[]} files */
export const asAdded = (files) =>
  files.map(({ base64, name }) => (base64 ? { base64 } : JSON.parse(name)));

/**
 * @param {string} log The name of the field that holds the log.
 * @param {string} example What that field opens with. Nothing is added to it.
 * @param {Entry[]} entries
 * @returns {MakeControl}
 */
export const additions = (log, example, entries) => (field, view) => {
  const { t, values } = view;
  const [list, editor] = [h("ol", { class: "log-added", tabindex: 0 }), h("div")];
  const fault = h("p", { class: "error", role: "status" });
  const picker = h("input", { type: "file", hidden: true, onchange: takeFile });
  /** @type {() => string[]} */
  const lines = () => values[field.name].split("\n").filter(Boolean);

  /** @param {string[]} held */
  function keep(held) {
    view.set({ [field.name]: held.join("\n"), ...(values[log] === example && { [log]: "" }) });
  }

  async function takeFile() {
    const [file] = picker.files ?? [];
    picker.value = "";
    const values = { limit: LIMIT_MB, text: file.name };
    const refuse = (/** @type {string} */ code) => fill(fault, message({ code, values }));
    fill(fault);
    if (!file.size) refuse("empty_table");
    else if (file.size > LIMIT_MB * 2 ** 20) refuse("text_too_large");
    else
      await attach(file, file.name).then(
        (attached) => keep([...lines(), attached]),
        () => refuse("file_unreadable"),
      );
  }

  /** A result that is half typed outlasts a reload or another tab. @param {Values | null} draft */
  function keepDraft(draft) {
    store({ drafts: { [field.name]: draft ? new URLSearchParams(draft).toString() : "" } });
  }

  /** @type {(entry: Entry, draft?: URLSearchParams) => void} */
  function edit({ kind, roles, options = {}, fixed }, draft) {
    const boxes = roles.map((listed) => {
      const name = listed.replace("?", "");
      const choices = options[name]?.map((value) =>
        h("option", { value }, t(`results.typed.${value}`)),
      );
      const attributes = { "data-typed": name, required: name === listed };
      const box = choices
        ? h("select", attributes, choices)
        : h("input", { type: "text", ...AS_TYPED, ...attributes });
      if (name === "date") box.value = new Date().toLocaleDateString("sv");
      box.value = draft?.get(name) ?? box.value;
      return { name, box };
    });
    async function add() {
      if (!boxes.every(({ box }) => box.reportValidity())) return;
      const filled = boxes.map(({ name, box }) => [name, box.value.trim()]);
      const typed = { ...fixed, ...Object.fromEntries(filled.filter(([, text]) => text)) };
      keep([...lines(), await attach(new Blob(), JSON.stringify(typed))]);
      close();
    }
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      add();
    };
    const oninput = () =>
      keepDraft({ kind, ...Object.fromEntries(boxes.map(({ name, box }) => [name, box.value])) });
    const labels = boxes.map(({ name, box }) =>
      h("label", {}, h("span", {}, t(`results.roles.${name}`)), box),
    );
    const cancel = button(t("results.add.cancel"), close, "quiet");
    fill(
      editor,
      h("div", { class: "log-columns", onkeydown, oninput }, labels),
      h("div", { class: "actions" }, button(t("results.add.save"), add, "primary"), cancel),
    );
    if (!draft) boxes[1].box.focus();
  }

  function close() {
    keepDraft(null);
    fill(editor);
    openers[0].focus();
  }

  /** @param {string} line */
  function describe(line) {
    if (!isTyped(line)) return attachmentName(line);
    /** @type {[string, string][]} */
    const cells = Object.entries(JSON.parse(attachmentName(line)));
    const worded = (/** @type {string} */ role) => role === "game" || role === "status";
    return cells
      .map(([role, text]) => (worded(role) ? t(`results.typed.${text}`) : text))
      .join(" · ");
  }

  function show() {
    const held = lines();
    const items = held.map((line, index) => {
      const remove = () => keep(held.filter((_, other) => other !== index));
      const removal = button(t("results.add.remove"), remove, "quiet");
      return h("li", {}, h("bdi", {}, describe(line)), removal);
    });
    fill(list, items.reverse());
    list.hidden = !held.length;
  }

  const openers = entries.map((entry) => button(t(`results.add.${entry.kind}`), () => edit(entry)));
  const choose = button(t("results.add.export"), () => picker.click());
  const buttons = h("div", { class: "actions" }, openers, choose);
  const element = h("div", { class: "log-additions" }, buttons, picker, fault, editor, list);
  const draft = new URLSearchParams(stored("drafts")[field.name]);
  const begun = entries.find(({ kind }) => kind === draft.get("kind"));
  if (begun) edit(begun, draft);
  return { element, group: true, show };
};
