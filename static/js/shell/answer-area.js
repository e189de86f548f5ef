/** Where a panel's answer stands. Its state is `working`, `answered`, `asking`, `refused`, `idle` or `failed`. */
import { actions, fold, notice } from "../answer/blocks.js";
import { Dock } from "../answer/dock.js";
import { Progress } from "../answer/progress.js";
import { exampleNote, whatWasRead } from "../answer/provenance.js";
import { askUser, repliesGiven } from "../answer/question.js";
import { button, fill, h } from "../dom.js";
import { Question } from "../engine/asking.js";
import { EngineError, status } from "../engine/client.js";

/** @import { InputError } from "../engine/client.js" */
/** @import { Child, Reply } from "../types.js" */
/** @import { PanelView } from "./panel.js" */

export class AnswerArea {
  answer = h("div", { class: "answer" });
  spoken = h("p", { class: "visually-hidden", role: "status" });
  element = h("div", { class: "result" }, this.answer, this.spoken);

  /**
   * @param {PanelView} page
   * @param {HTMLElement} inputs
   */
  constructor(page, inputs) {
    this.page = page;
    this.asker = { labelOf: page.form.labelOf, changed: page.changed };
    this.progress = new Progress(() => page.job.cancel());
    this.dock = new Dock(this.progress.element, inputs, this.element);
  }

  /** Cancel, Try again and the answer's own buttons vanish when pressed; the focus must not. */
  stop() {
    const vanishing = [this.element, this.dock.element, this.page.ownership];
    if (vanishing.some((part) => part.contains(document.activeElement))) {
      this.element.tabIndex = -1;
      this.element.focus({ preventScroll: true });
    }
    this.progress.hide();
  }

  /** @param {Child[]} content */
  draw(content) {
    fill(this.answer, content);
    this.answer.inert = false;
  }

  dim() {
    const { intake, panel, view } = this.page;
    const text = view.t(status.state === "ready" ? "working" : "loading");
    const pasted = intake.due;
    // An answer to other figures must not stand under a file's name while the file is read.
    if (
      panel.verdict ||
      (pasted && !view.values[pasted.name].typed) ||
      !this.answer.querySelector(".headline")
    ) {
      fill(this.answer, h("p", { class: "waiting" }, text));
    }
    this.page.element.dataset.state = "working";
    this.answer.inert = true;
    this.dock.show(this.answer.querySelector(".headline, .waiting"), text);
  }

  /** @param {Reply} reply */
  show(reply) {
    const { form, intake, panel, view } = this.page;
    const pasted = intake.accounts();
    const noted = [...pasted.warnings, ...(panel.warnings?.(view.values) ?? [])];
    const warnings = form.answered(reply, noted).map((text) => notice("warning", text));
    const [first, ...rest] = panel.render(reply, view).filter(Boolean);
    const explains = (/** @type {Child} */ part) =>
      part instanceof Element && part.matches(".remark, .notice");
    const end = [...rest, null].findIndex((part) => !explains(part));
    const examples = exampleNote(form, view);
    const read = whatWasRead({ ...pasted.sources, ...reply.sources }, form.labelOf);
    const replies = repliesGiven([...pasted.answered, ...reply.answered], this.asker);
    const grounds = [examples, read, replies].filter(Boolean);
    const provenance = grounds.length > 0 && h("div", { class: "provenance" }, grounds);
    this.settle(
      "answered",
      first,
      ...warnings,
      ...rest.slice(0, end),
      provenance,
      ...rest.slice(end),
    );
  }

  /** @param {InputError & {answered?: Question["answered"]}} error */
  refuse(error) {
    const { form, panel, view } = this.page;
    const { text, row } = form.refused(error);
    const label = row?.text("label");
    const full = label ? `${label}. ${text}` : text;
    const replies = repliesGiven(error.answered, this.asker);
    if (error instanceof Question) {
      this.settle("asking", ...askUser(error, full, this.asker), replies);
    } else if (label && error.code === "required" && !error.row) {
      this.settle("refused", notice("info", view.t("waits_for", { label })), replies);
    } else {
      const remedy = panel.remedy?.(error, view);
      this.settle("refused", notice("bad", full), remedy, replies);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    const { t } = this.page.view;
    const code = error instanceof EngineError ? error.code : "fault";
    if (code === "fault") console.error(error);
    const detail = error instanceof Error ? error.message : String(error);
    const tooOld = detail.startsWith("CompileError");
    this.settle(
      "failed",
      notice("bad", t(`failures.${tooOld ? "too_old" : code}`)),
      actions(button(t("retry"), () => this.page.job.run(), "primary")),
      fold(t("technical"), h("pre", {}, detail)),
    );
  }

  /**
   * @param {"press_run" | "cancelled" | "cancelled_part" | "link.not_answered"} why
   * @param {Child[]} [below]
   */
  idle(why, below = []) {
    const { t } = this.page.view;
    const again = !this.page.panel.manual && button(t("run"), () => this.page.job.run(), "primary");
    this.settle("idle", h("p", { class: "idle" }, t(why, { button: t("run") })), again, ...below);
  }

  /** @type {(state: string, ...content: Child[]) => void} */
  settle(state, ...content) {
    this.stop();
    this.draw(content);
    this.page.element.dataset.state = state;
    const lead = this.answer.querySelector(".headline, .notice");
    const note = this.answer.querySelector(".example-note");
    const example =
      note && this.page.view.t(note.matches(".mixed") ? "example.short" : "example.short_whole");
    this.spoken.textContent = [example, lead?.textContent].filter(Boolean).join(" ");
    this.dock.show(lead, this.spoken.textContent);
  }
}
