/**
 * A panel on the page. It keeps one promise: an answer never stands beside inputs that did not
 * produce it. `data-state` is `working`, `answered`, `asking`, `refused`, `idle` or `failed`.
 */
import { actions, fold, notice } from "../answer/blocks.js";
import { Dock } from "../answer/dock.js";
import { Progress } from "../answer/progress.js";
import { exampleNote, whatWasRead } from "../answer/provenance.js";
import { askUser, repliesGiven } from "../answer/question.js";
import { smallPrint } from "../answer/small-print.js";
import { button, fill, h } from "../dom.js";
import { ask, Question, stillChosen } from "../engine/asking.js";
import { EngineError, InputError, status } from "../engine/client.js";
import { Form } from "../form/form.js";
import { Intake } from "../form/intake.js";
import { requestFor } from "../form/request.js";
import { savedSetsFold } from "../form/saved-sets.js";
import { same } from "../store/ids.js";
import { shown } from "../store/records.js";
import { translator } from "../text/i18n.js";
import {
  blank,
  carry,
  formButtons,
  ownershipNotice,
  replaceRecord,
  store,
} from "./panel-actions.js";
import { panelSwitch } from "./shell.js";
import { UndoControls } from "./undo.js";

/** @import { Child, PlacedField, PlacedPanel, Reply, Tool, View } from "../types.js" */

const TYPING_PAUSE_MS = 140;
const SO_FAR_PAUSE_MS = 400;

/** Each panel's last reply, and the request that it answers. @type {Map<string, {request: object, reply: Reply}>} */
const known = new Map();

export class PanelView {
  /** What the running job has yielded so far. @type {unknown[]} */
  pieces = [];
  job = new AbortController();
  timer = 0;

  /**
   * @param {PlacedPanel} panel
   * @param {{changed: () => void, go: (panel: string) => void}} host
   */
  constructor(panel, host) {
    const t = translator(panel.id);
    this.panel = panel;
    this.host = host;
    /** @type {View} */
    this.view = {
      t,
      values: Object.fromEntries(panel.fields.map((field) => [field.name, shown(field)])),
      set: (changes) => {
        store(panel, changes, true);
        this.changed();
      },
      type: (changes) => {
        store(panel, changes, false);
        this.changed();
      },
      replace: (record, values, keep) => {
        replaceRecord(panel, record, values, keep);
        this.changed();
      },
      blank,
      examples: () => this.form.examples().left.map(({ label }) => label),
      call: (tool, request) => ask(tool, request, { signal: this.job.signal, view: true }),
      open: (id, changes = {}) => {
        carry(panel, id, changes);
        if (id === panel.id) this.changed();
        else host.go(id);
      },
    };
    this.form = new Form(panel.fields, this.view, this.edit);
    this.intake = new Intake(panel, this.view);
    this.undo = new UndoControls(
      panel,
      (name) => this.form.rowFor(name)?.text("label"),
      this.changed,
    );
    /** @type {() => Reply | null} */
    const reply = () =>
      (this.element.dataset.state === "answered" && known.get(panel.id)?.reply) || null;
    this.saves = (panel.saves ?? []).map((saved) => savedSetsFold(saved, t, this.changed, reply));
    this.progress = new Progress(() => this.cancel());
    this.answer = h("div", { class: "answer" });
    this.spoken = h("p", { class: "visually-hidden", role: "status" });
    this.result = h("div", { class: "result" }, this.answer, this.spoken);
    this.ownership = h("div", { class: "ownership" });
    const inputs = h(
      "div",
      { class: "inputs" },
      panelSwitch,
      this.formElement(),
      panel.extras?.(this.view) ?? [],
    );
    this.dock = new Dock(this.progress.element, inputs, this.result);
    this.dock.element.prepend(this.undo.notice);
    this.element = h(
      "section",
      { class: "panel", "data-panel": panel.id },
      h("h1", {}, t("title")),
      this.ownership,
      inputs,
      h("div", { class: "outputs" }, this.result, smallPrint(t)),
      this.dock.element,
    );
    this.showOwnership();
  }

  open() {
    if (this.showKnown()) return;
    if (this.panel.manual) this.idle("press_run");
    else this.run();
  }

  close() {
    this.stop();
    this.dock.close();
  }

  /** @type {(field: PlacedField, value: unknown, undoable?: boolean) => void} */
  edit = ({ name, fills }, value, undoable = false) => {
    store(this.panel, { ...fills?.(value, this.view.values), [name]: value }, undoable);
    this.view.values[name] = value;
    this.changed();
  };

  /** Takes up what another browser tab changed. */
  follow() {
    if (this.unseen().length) this.changed();
    else this.showOwnership();
  }

  unseen() {
    return this.panel.fields.filter((field) => !same(shown(field), this.view.values[field.name]));
  }

  /** Brings the form into step with the store. */
  refresh() {
    const unseen = Object.fromEntries(this.unseen().map((field) => [field.name, shown(field)]));
    Object.assign(this.view.values, unseen);
    this.form.show(unseen);
    this.form.refresh();
    this.form.clearNotes();
    this.showOwnership();
    this.host.changed();
  }

  /** And the answer too. */
  changed = () => {
    this.stop();
    this.refresh();
    if (this.showKnown()) return;
    if (this.panel.manual) {
      this.form.reset(null);
      this.idle("press_run");
      return;
    }
    this.dim();
    this.timer = window.setTimeout(() => this.run(), TYPING_PAUSE_MS);
  };

  request() {
    return requestFor(this.panel, this.view.values);
  }

  /** A field that only changes what is shown, such as a seat, needs no new calculation. */
  showKnown() {
    const last = known.get(this.panel.id);
    try {
      if (!last || !stillChosen(last.reply)) return false;
      if (this.intake.due || !same(last.request, this.request())) return false;
    } catch {
      return false; // `run` reports it
    }
    this.show(last.reply);
    return true;
  }

  async run(retriesLeft = 1) {
    this.stop();
    this.form.clearNotes();
    this.dim();
    const { signal } = this.job;
    try {
      for (let field = this.intake.due; field; field = this.intake.due) {
        const land = await this.intake.read(field);
        if (signal.aborted) return;
        land();
        this.refresh();
      }
      const request = this.request();
      const options = { signal, onProgress: this.progressListener(), view: true };
      const tool = /** @type {Tool} */ (this.panel.tool ?? this.panel.id);
      const reply = await (this.panel.ask?.(request, options) ?? ask(tool, request, options));
      if (signal.aborted) return;
      known.set(this.panel.id, { request, reply });
      this.show(reply);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof InputError) this.refuse(error);
      else if (error instanceof EngineError && error.code === "worker_died" && retriesLeft) {
        this.run(retriesLeft - 1);
      } else this.fail(error);
    }
  }

  progressListener() {
    /** @type {unknown[]} */
    const pieces = [];
    this.pieces = pieces;
    let [drawn, drawnAt] = [0, 0];
    const started = performance.now();
    return (/** @type {number} */ done, /** @type {unknown} */ piece) => {
      this.progress.update(done);
      if (piece) pieces.push(piece);
      // Ever more seldom, so that long work keeps the processor and its rows hold still.
      const pause = Math.max(SO_FAR_PAUSE_MS, (drawnAt - started) / 6);
      const due = pieces.length > drawn && performance.now() - drawnAt > pause;
      if (!due || !this.panel.renderSoFar) return;
      [drawn, drawnAt] = [pieces.length, performance.now()];
      fill(this.answer, this.panel.renderSoFar(pieces, this.view));
      this.answer.inert = false;
    };
  }

  /** Cancel, Try again and the answer's own buttons vanish when pressed; the focus must not. */
  keepFocus() {
    const vanishing = [this.result, this.dock.element, this.ownership];
    if (!vanishing.some((part) => part.contains(document.activeElement))) return;
    this.result.tabIndex = -1;
    this.result.focus({ preventScroll: true });
  }

  stop() {
    this.keepFocus();
    clearTimeout(this.timer);
    this.job.abort();
    this.job = new AbortController();
    this.progress.hide();
  }

  cancel() {
    this.stop();
    this.form.reset(null);
    const soFar = this.pieces.length > 0 && this.panel.renderSoFar?.(this.pieces, this.view);
    this.idle(soFar ? "cancelled_part" : "cancelled", soFar || []);
  }

  dim() {
    const text = this.view.t(status.state === "ready" ? "working" : "loading");
    const pasted = this.intake.due;
    // An answer to other figures must not stand under a file's name while the file is read.
    if (
      this.panel.verdict ||
      (pasted && !this.view.values[pasted.name].typed) ||
      !this.answer.querySelector(".headline")
    ) {
      fill(this.answer, h("p", { class: "waiting" }, text));
    }
    this.element.dataset.state = "working";
    this.answer.inert = true;
    this.dock.show(this.answer.querySelector(".headline, .waiting"), text);
  }

  /** @param {Reply} reply */
  show(reply) {
    const pasted = this.intake.accounts();
    const noted = [...pasted.warnings, ...(this.panel.warnings?.(this.view.values) ?? [])];
    const warnings = this.form.answered(reply, noted).map((text) => notice("warning", text));
    const [first, ...rest] = this.panel.render(reply, this.view).filter(Boolean);
    const explains = (/** @type {Child} */ part) =>
      part instanceof Element && part.matches(".remark, .notice");
    const end = [...rest, null].findIndex((part) => !explains(part));
    const examples = exampleNote(this.form, this.view);
    const read = whatWasRead({ ...pasted.sources, ...reply.sources }, this.form.labelOf);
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

  get asker() {
    return { labelOf: this.form.labelOf, changed: this.changed };
  }

  /** @param {InputError & {answered?: Question["answered"]}} error */
  refuse(error) {
    const { text, row } = this.form.refused(error);
    const label = row?.text("label");
    const full = label ? `${label}. ${text}` : text;
    const replies = repliesGiven(error.answered, this.asker);
    if (error instanceof Question) {
      this.settle("asking", ...askUser(error, full, this.asker), replies);
    } else if (label && error.code === "required" && !error.row) {
      this.settle("refused", notice("info", this.view.t("waits_for", { label })), replies);
    } else {
      const remedy = this.panel.remedy?.(error, this.view);
      this.settle("refused", notice("bad", full), remedy, replies);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    const { t } = this.view;
    const code = error instanceof EngineError ? error.code : "fault";
    if (code === "fault") console.error(error);
    const detail = error instanceof Error ? error.message : String(error);
    const tooOld = detail.startsWith("CompileError");
    this.settle(
      "failed",
      notice("bad", t(`failures.${tooOld ? "too_old" : code}`)),
      actions(button(t("retry"), () => this.run(), "primary")),
      fold(t("technical"), h("pre", {}, detail)),
    );
  }

  /**
   * @param {"press_run" | "cancelled" | "cancelled_part" | "link.not_answered"} why
   * @param {Child[]} [below]
   */
  idle(why, below = []) {
    const { t } = this.view;
    const again = !this.panel.manual && button(t("run"), () => this.run(), "primary");
    this.settle("idle", h("p", { class: "idle" }, t(why, { button: t("run") })), again, ...below);
  }

  /** @type {(state: string, ...content: Child[]) => void} */
  settle(state, ...content) {
    this.keepFocus();
    this.progress.hide();
    fill(this.answer, content);
    this.answer.inert = false;
    this.element.dataset.state = state;
    const lead = this.answer.querySelector(".headline, .notice");
    const note = this.answer.querySelector(".example-note");
    const example =
      note && this.view.t(note.matches(".mixed") ? "example.short" : "example.short_whole");
    this.spoken.textContent = [example, lead?.textContent].filter(Boolean).join(" ");
    this.dock.show(lead, this.spoken.textContent);
  }

  showOwnership() {
    fill(this.ownership, ownershipNotice(this.panel, this.changed));
    this.undo.draw();
    for (const saved of this.saves) saved.draw();
  }

  formElement() {
    const { panel, view } = this;
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.run();
    };
    const run = panel.manual && h("button", { type: "submit", class: "primary" }, view.t("run"));
    return h(
      "form",
      { novalidate: true, onsubmit: submit },
      h(
        "div",
        {},
        this.form.element,
        this.saves.map(({ element }) => element),
      ),
      actions(run, ...formButtons(panel, this.changed), ...this.undo.buttons),
    );
  }
}
