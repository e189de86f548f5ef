/** The bar, time left and Cancel of a running job. Quick jobs never show it. */
import { button, h } from "../dom.js";
import * as format from "../text/format.js";
import { t } from "../text/i18n.js";

const QUIET_MS = 350;
const REDRAW_MS = 300; // painting takes the processor from the work that it shows

export class Progress {
  /** @param {() => void} cancel */
  constructor(cancel) {
    this.bar = h("progress", { max: 1, "aria-label": t("working") });
    this.text = h("span");
    const stop = button(t("cancel"), cancel);
    this.element = h("div", { class: "progress", hidden: true }, this.bar, this.text, stop);
    this.first = { time: 0, done: 0 };
    this.drawnAt = 0;
  }

  /** @param {number} done */
  update(done) {
    const now = performance.now();
    // A tool's view is work of its own, which counts from nothing again.
    if (!this.first.time || done < this.first.done) this.first = { time: now, done };
    const elapsed = now - this.first.time;
    if (elapsed < QUIET_MS || now - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = now;
    const seconds = ((elapsed / 1000) * (1 - done)) / (done - this.first.done);
    const known = elapsed > 1000 && Number.isFinite(seconds) && seconds > 0;
    this.element.hidden = false;
    this.bar.value = done;
    this.text.textContent = known
      ? t("time_left", { time: format.duration(Math.ceil(seconds)) })
      : t("working");
  }

  hide() {
    this.element.hidden = true;
    this.first = { time: 0, done: 0 };
  }
}
