/** Undo and Redo for what a panel shows, and the strip that offers Undo just after an action. */
import { button, fill, h } from "../dom.js";
import { next, swap } from "../store/history.js";
import { shelfOf } from "../store/records.js";
import { savedRecord } from "../store/saved.js";
import { t } from "../text/i18n.js";
import { recordsOf } from "./catalogue.js";

/** @import { PlacedPanel } from "../types.js" */

const OFFER_MS = 10_000;
const MOST_NAMED = 3;

export class UndoControls {
  notice = h("div", { class: "undo-offer", role: "status" });
  timer = 0;
  /** @type {string | undefined} */
  offered;

  /**
   * @param {PlacedPanel} panel
   * @param {(field: string) => string | undefined} labelOf Undefined for one that is not shown.
   * @param {() => void} changed
   */
  constructor(panel, labelOf, changed) {
    this.records = [...recordsOf(panel), ...(panel.saves ?? []).map((it) => savedRecord(it.kind))];
    this.labelOf = labelOf;
    this.changed = changed;
    this.buttons = ["undo", "redo"].map((key, i) => button(t(key), () => this.go(i > 0), "quiet"));
  }

  /** @param {boolean} redo */
  step(redo) {
    return next(this.records.map(shelfOf), redo);
  }

  /** @param {boolean} redo */
  go(redo) {
    const step = this.step(redo);
    if (step) swap(step);
    this.changed();
    if (this.buttons[Number(redo)].hidden)
      this.buttons[Number(!redo)].focus({ preventScroll: true });
  }

  draw() {
    const [undo, redo] = [this.step(false), this.step(true)];
    for (const [i, step] of [undo, redo].entries()) {
      Object.assign(this.buttons[i], {
        hidden: !step,
        title: step ? this.describe(step.keys) : "",
      });
    }
    if (undo?.id === this.offered) return;
    this.offered = undo?.id;
    const left = undo?.removes && !redo ? undo.time + OFFER_MS - Date.now() : 0;
    clearTimeout(this.timer);
    fill(this.notice);
    if (!undo || !(left > 0)) return;
    const text = h("span", {}, this.describe(undo.keys));
    fill(
      this.notice,
      text,
      button(t("undo"), () => this.go(false)),
    );
    this.timer = window.setTimeout(() => fill(this.notice), left);
  }

  /** @param {string[]} keys */
  describe(keys) {
    const labels = [...new Set(keys.flatMap((key) => this.labelOf(key.split("/")[0]) ?? []))];
    const fields = labels.slice(0, MOST_NAMED).join("; ") + (labels.length > MOST_NAMED ? "…" : "");
    return fields ? t("changed", { fields }) : t("replaced");
  }
}
