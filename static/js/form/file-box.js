/** A box to paste a table into, or to drop or choose a file for. The file never leaves the page. */

import { button, fill, h } from "../dom.js";
import { message } from "../text/i18n.js";
import { attach, attachmentName, isAttachment, LIMIT_MB } from "./attachment.js";

/** @import { MakeControl } from "../types.js" */

// A text box with more than this in it makes the whole page slow.
const LONGEST_PASTE = 200_000;

/** @type {MakeControl} */
export const fileBox = ({ name, many }, { t }, edit) => {
  const input = h("textarea", {
    name,
    class: "pasted",
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    oninput: () => change(input.value, false),
    onpaste: (/** @type {ClipboardEvent} */ event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_PASTE) return;
      event.preventDefault();
      // Each copy of a large text holds up the page, so this one gets a task of its own.
      setTimeout(() => take([new File([text], t("file.pasted"))]));
    },
  });
  const picker = h("input", {
    type: "file",
    hidden: true,
    multiple: many,
    onchange: () => take([...(picker.files ?? [])]),
  });
  const held = h("span", { class: "file-name", role: "status" });
  const clear = button(t("file.clear"), () => change("", true), "quiet");
  const element = h(
    "div",
    {
      class: "file-box",
      ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
      ondrop: (/** @type {DragEvent} */ event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        take([...event.dataTransfer.files]);
      },
    },
    input,
    h(
      "div",
      { class: "actions" },
      button(t(many ? "file.choose_many" : "file.choose"), () => picker.click()),
      clear,
      held,
    ),
    picker,
  );

  /** @param {File[]} files */
  async function take(files) {
    picker.value = "";
    if (!files.length) return;
    const refuse = (/** @type {string} */ text) => fill(held, h("span", { class: "error" }, text));
    const values = { limit: LIMIT_MB, text: files.map((file) => file.name).join(", ") };
    const size = files.reduce((sum, file) => sum + file.size, 0);
    if (files.length > 1 && !many) refuse(t("file.one_only"));
    else if (size > LIMIT_MB * 2 ** 20) refuse(message({ code: "text_too_large", values }));
    else
      await Promise.all(files.map((file) => attach(file, file.name))).then(
        (attached) => change(attached.join("\n"), true),
        () => refuse(message({ code: "file_unreadable", values })),
      );
  }

  /** @type {(value: string, redraw: boolean) => void} */
  function change(value, redraw) {
    if (redraw) show(value);
    else frame(value);
    edit(value);
  }

  /** @param {string} value */
  function show(value) {
    input.value = isAttachment(value) ? "" : value;
    frame(value);
  }

  /** @param {string} value */
  function frame(value) {
    const attached = isAttachment(value);
    input.rows = attached ? 2 : 7;
    input.placeholder = t(attached ? "file.instead" : "file.placeholder");
    const fills = attached && { name: attachmentName(value), count: value.split("\n").length };
    fill(held, fills && t(fills.count > 1 ? "file.held_many" : "file.held", fills));
  }

  return { element, input, show };
};
