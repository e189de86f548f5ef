/**
 * Gets a panel its answer. It keeps one promise: an answer never stands beside inputs that did not
 * produce it.
 */
import { ask, stillChosen } from "../engine/asking.js";
import { EngineError, InputError } from "../engine/client.js";
import { requestFor } from "../form/request.js";
import { same } from "../store/ids.js";

/** @import { Reply, Tool } from "../types.js" */
/** @import { PanelView } from "./panel.js" */

const TYPING_PAUSE_MS = 140;
const SO_FAR_PAUSE_MS = 400;

/** Each panel's last reply, and the request that it answers. @type {Map<string, {request: object, reply: Reply}>} */
const known = new Map();

export class Job {
  /** What the running job has yielded so far. @type {unknown[]} */
  pieces = [];
  control = new AbortController();
  timer = 0;

  /** @param {PanelView} page */
  constructor(page) {
    this.page = page;
  }

  /** The reply that is shown. */
  get reply() {
    const { element, panel } = this.page;
    return (element.dataset.state === "answered" && known.get(panel.id)?.reply) || null;
  }

  /** @param {boolean} [typing] Waits for a pause in it. */
  start(typing) {
    const { area, form, panel } = this.page;
    if (this.showKnown()) return;
    if (panel.manual) {
      form.reset(null);
      area.idle("press_run");
    } else if (typing) {
      area.dim();
      this.timer = window.setTimeout(() => this.run(), TYPING_PAUSE_MS);
    } else this.run();
  }

  /** A field that only changes what is shown, such as a seat, needs no new calculation. */
  showKnown() {
    const { area, intake, panel, view } = this.page;
    const last = known.get(panel.id);
    try {
      if (!last || !stillChosen(last.reply)) return false;
      if (intake.due || !same(last.request, requestFor(panel, view.values))) return false;
    } catch {
      return false; // `run` reports it
    }
    area.show(last.reply);
    return true;
  }

  async run(retriesLeft = 1) {
    const { area, form, intake, panel, view } = this.page;
    this.stop();
    form.clearNotes();
    area.dim();
    const { signal } = this.control;
    try {
      for (let field = intake.due; field; field = intake.due) {
        const land = await intake.read(field);
        if (signal.aborted) return;
        land();
        this.page.refresh();
      }
      const request = requestFor(panel, view.values);
      const options = { signal, onProgress: this.progressListener(), view: true };
      const tool = /** @type {Tool} */ (panel.tool ?? panel.id);
      const reply = await (panel.ask?.(request, options) ?? ask(tool, request, options));
      if (signal.aborted) return;
      known.set(panel.id, { request, reply });
      area.show(reply);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof InputError) area.refuse(error);
      else if (error instanceof EngineError && error.code === "worker_died" && retriesLeft) {
        this.run(retriesLeft - 1);
      } else area.fail(error);
    }
  }

  progressListener() {
    const { area, panel, view } = this.page;
    /** @type {unknown[]} */
    const pieces = [];
    this.pieces = pieces;
    let [drawn, drawnAt] = [0, 0];
    const started = performance.now();
    return (/** @type {number} */ done, /** @type {unknown} */ piece) => {
      area.progress.update(done);
      if (piece) pieces.push(piece);
      // Ever more seldom, so that long work keeps the processor and its rows hold still.
      const pause = Math.max(SO_FAR_PAUSE_MS, (drawnAt - started) / 6);
      const due = pieces.length > drawn && performance.now() - drawnAt > pause;
      if (!due || !panel.renderSoFar) return;
      [drawn, drawnAt] = [pieces.length, performance.now()];
      area.draw(panel.renderSoFar(pieces, view));
    };
  }

  stop() {
    clearTimeout(this.timer);
    this.control.abort();
    this.control = new AbortController();
    this.page.area.stop();
  }

  cancel() {
    const { area, form, panel, view } = this.page;
    this.stop();
    form.reset(null);
    const soFar = this.pieces.length > 0 && panel.renderSoFar?.(this.pieces, view);
    area.idle(soFar ? "cancelled_part" : "cancelled", soFar || []);
  }
}
