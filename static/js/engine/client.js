/** The one client of the Python worker. It starts it, feeds it jobs and replaces it if it dies. */
import { startPython } from "../boot/start.js";
import { build } from "../build-facts.js";
import { showDownload } from "./download-bar.js";
import { exampleReply } from "./examples.js";

/** @import { Python } from "../boot/start.js" */
/** @import { Replies, Result } from "../replies.js" */
/** @import { CallOptions, Choice, Tool } from "../types.js" */

// A slice takes 50 ms, but importing NumPy or reading 40 MB on a slow phone cannot be sliced.
const SILENCE_MS = 90_000;
const LONG_REQUEST = 1_000_000;
const MOST_SPARES = 3;

/** Bad input, as Python's `InputError` reported it. */
export class InputError extends Error {
  name = "InputError";
  /** @param {{message: string, field: string | null, code: string, values: object, row: number | null, choices?: Choice[], scope?: string | null}} refusal */
  constructor({ message, field, code, values, row, choices = [], scope }) {
    super(message);
    this.field = field;
    this.code = code;
    this.values = /** @type {Record<string, string | number>} */ (values);
    this.row = row;
    this.choices = choices;
    this.scope = scope;
  }
}

/** Not the input's fault: the runtime did not load (`not_loaded`), died, or hit a bug (`fault`). */
export class EngineError extends Error {
  name = "EngineError";
  /**
   * @param {"not_loaded" | "worker_died" | "fault"} code
   * @param {unknown} cause
   */
  constructor(code, cause) {
    super(cause instanceof Error ? cause.message : String(cause));
    this.code = code;
  }
}

/** @typedef {{state: "loading" | "ready" | "failed", error?: EngineError}} Status */

/** @type {Status} */
export let status = { state: "loading" };
/** Fires `change` with each new `status`. */
export const events = new EventTarget();

/** One worker's life. */
export class Session {
  /** @type {Set<(error: Error) => void>} */
  waiting = new Set();
  dead = false;

  /** @param {Promise<unknown>} [after] Makes it a spare: one that starts after that, and is not replaced. */
  constructor(after) {
    const started = () => startPython((cause) => this.die(cause));
    this.isSpare = Boolean(after);
    this.python = after ? after.then(started) : announced(started());
    this.python.catch(() => {}); // reported through `status`, or by the call
  }

  /** Calls into a dead worker never settle, so they are rejected here. @param {unknown} cause */
  die(cause) {
    if (this.dead) return;
    this.dead = true;
    this.python.then((python) => python.terminate()).catch(() => {});
    if (!this.isSpare) {
      session = null;
      start();
    }
    for (const reject of this.waiting) reject(new EngineError("worker_died", cause));
  }

  end() {
    this.die("The worker is no longer needed");
  }

  /** @param {string[]} packs */
  async supply(packs) {
    const python = await this.python;
    await showDownload(packs, python.supply(packs)).catch((cause) => {
      throw new EngineError("not_loaded", cause);
    });
  }

  /**
   * @param {(python: Python) => Promise<Uint8Array>} ask
   * @returns {Promise<{progress?: number, piece?: any, needs?: string[], reply?: Result, refusal?: any, fault?: string}>}
   */
  async slice(ask) {
    const python = await this.python;
    if (this.dead) throw new EngineError("worker_died", "Worker ended");
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.die("The worker stopped answering"), SILENCE_MS);
      this.waiting.add(reject);
      ask(python).then(
        (outcome) => {
          clearTimeout(timer);
          this.waiting.delete(reject);
          resolve(JSON.parse(new TextDecoder().decode(outcome)));
        },
        (cause) => this.die(cause),
      );
    });
  }
}

/** @param {Promise<Python>} starting */
function announced(starting) {
  return showDownload(build.worker.first, starting).then(
    (python) => {
      announce({ state: "ready" });
      return python;
    },
    (cause) => {
      const error = new EngineError("not_loaded", cause);
      session = null;
      announce({ state: "failed", error });
      throw error;
    },
  );
}

/** Further workers for one long job, as many as the device has cores and memory for. @param {number} wanted */
export function spareWorkers(wanted) {
  // Only Chromium tells its memory. Elsewhere, a mouse stands for a computer that has enough.
  const told = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory;
  const gigabytes = told ?? (matchMedia("(pointer: fine)").matches ? 8 : 0);
  const count = Math.min(wanted, navigator.hardwareConcurrency - 1, gigabytes / 2 - 1, MOST_SPARES);
  let last = start(); // PyScript starts one worker at a time
  return Array.from({ length: count }, () => {
    last = new Session(last.python);
    return last;
  });
}

/** @type {Session | null} */
let session = null;
let lastJob = 0;
/** How many calls are being answered. */
export let running = 0;

/** Starts the worker, unless it is running. */
export function start() {
  if (!session) {
    session = new Session();
    announce({ state: "loading" });
  }
  return session;
}

/**
 * @template {Tool} T
 * @param {T} tool
 * @param {object} request
 * @param {CallOptions} [options]
 * @returns {Promise<Replies[T]>}
 */
export function call(tool, request, { signal, onProgress, view, worker } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort, { once: true });
    const sent = JSON.stringify(request ?? null, keepOddNumbers);
    running++;
    run(String(tool), sent, { signal, onProgress, view, worker })
      .then(resolve, reject)
      .finally(() => {
        running--;
        signal?.removeEventListener("abort", abort);
      });
  });
}

/**
 * @param {string} tool
 * @param {string} request
 * @param {CallOptions} options
 */
async function run(tool, request, options) {
  const known = options.view && status.state !== "failed" && (await exampleReply(tool, request));
  if (!known) return compute(tool, request, options);
  // One slice of it loads what the user's own figures will need.
  const enough = new AbortController();
  options.signal?.addEventListener("abort", () => enough.abort());
  compute(tool, request, { signal: enough.signal, onProgress: () => enough.abort() }).catch(
    () => {},
  );
  return JSON.parse(known);
}

/** @type {(tool: string, request: string, options: CallOptions) => Promise<any>} */
async function compute(tool, request, { signal, onProgress, view = false, worker }) {
  const current = worker ?? start();
  const job = ++lastJob;
  const python = await current.python;
  signal?.throwIfAborted();
  const first = async () => {
    const bytes = await encoded(request);
    signal?.throwIfAborted();
    return current.slice(({ begin }) => begin(job, tool, bytes, view));
  };
  let outcome = await first();
  // A job that lacked a pack begins again, and repeats the pieces that it had already handed over.
  let [pieces, handedOver] = [0, 0];
  try {
    while (outcome.needs || outcome.progress !== undefined) {
      if (outcome.needs) await current.supply(outcome.needs);
      signal?.throwIfAborted();
      if (outcome.progress === undefined) {
        [pieces, handedOver] = [0, Math.max(pieces, handedOver)];
        outcome = await first();
      } else {
        const isNew = outcome.piece !== null && ++pieces > handedOver;
        onProgress?.(outcome.progress, isNew ? outcome.piece : null);
        outcome = await current.slice(({ advance }) => advance(job));
      }
    }
  } catch (error) {
    python.drop(job);
    throw error;
  }
  if (outcome.refusal) throw new InputError(outcome.refusal);
  if (!outcome.reply) throw new EngineError("fault", outcome.fault);
  return outcome.reply;
}

/** Each copy of a large file holds up the page, so this one gets a task of its own. @param {string} request */
async function encoded(request) {
  const pause = () => request.length > LONG_REQUEST && new Promise((done) => setTimeout(done));
  await pause();
  const room = new Uint8Array(3 * request.length); // Chromium's `encode` takes three times as long
  const { written } = new TextEncoder().encodeInto(request, room);
  await pause();
  return room.slice(0, written);
}

/**
 * JSON would turn NaN into null, which means "not given", and a typed array into an object.
 * @param {string} _key
 * @param {unknown} value
 */
function keepOddNumbers(_key, value) {
  if (ArrayBuffer.isView(value)) return Array.from(/** @type {Float64Array} */ (value));
  const odd = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return odd ? String(value) : value;
}

/** @param {Status} next */
function announce(next) {
  status = next;
  events.dispatchEvent(new Event("change"));
}
