/** A panel on the page: lays out its form and its answer, and keeps the form in step with the store. */
import { actions } from "../answer/blocks.js";
import { smallPrint } from "../answer/small-print.js";
import { fill, h } from "../dom.js";
import { ask } from "../engine/asking.js";
import { Form } from "../form/form.js";
import { Intake } from "../form/intake.js";
import { savedSetsFold } from "../form/saved-sets.js";
import { same } from "../store/ids.js";
import { shown } from "../store/records.js";
import { translator } from "../text/i18n.js";
import { AnswerArea } from "./answer-area.js";
import { Job } from "./job.js";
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

/** @import { PlacedField, PlacedPanel, View } from "../types.js" */

export class PanelView {
  job = new Job(this);
  ownership = h("div", { class: "ownership" });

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
      call: (tool, request) => ask(tool, request, { signal: this.job.control.signal, view: true }),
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
    const reply = () => this.job.reply;
    this.saves = (panel.saves ?? []).map((saved) => savedSetsFold(saved, t, this.changed, reply));
    const inputs = h(
      "div",
      { class: "inputs" },
      panelSwitch,
      this.formElement(),
      panel.extras?.(this.view) ?? [],
    );
    this.area = new AnswerArea(this, inputs);
    this.area.dock.element.prepend(this.undo.notice);
    this.element = h(
      "section",
      { class: "panel", "data-panel": panel.id },
      h("h1", {}, t("title")),
      this.ownership,
      inputs,
      h("div", { class: "outputs" }, this.area.element, smallPrint(t)),
      this.area.dock.element,
    );
    this.showOwnership();
  }

  close() {
    this.job.stop();
    this.area.dock.close();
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
    this.job.stop();
    this.refresh();
    this.job.start(true);
  };

  showOwnership() {
    fill(this.ownership, ownershipNotice(this.panel, this.changed));
    this.undo.draw();
    for (const saved of this.saves) saved.draw();
  }

  formElement() {
    const { panel, view } = this;
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.job.run();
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
