/**
 * A walk through a hand needs few solves. Python says which tree holds a spot, and the last few
 * trees are kept. One that is still being solved runs on while the user taps.
 */
import { ask, stillChosen } from "../../engine/asking.js";

/** @import { PreflopLine, PreflopSolve } from "../../replies.js" */
/** @import { CallOptions, Reply, Values, View, ViewData } from "../../types.js" */
/** @import { Solved, Walked } from "./spot.js" */

const MOST_KEPT = 4;
const GRACE_MS = 2000; // for the next tap to take up a solve that the last one left

/** The newest last. @type {Map<string, Solve>} */
const solves = new Map();

class Solve {
  stopper = new AbortController();
  /** @type {(PreflopSolve & Reply) | null} */
  reply = null;
  /** The last progress, and the last rough reply. @type {[number, ViewData | null]} */
  soFar = [0, null];
  /** @type {CallOptions["onProgress"]} */
  listener;
  timer = 0;

  /** @param {object} request */
  constructor(request) {
    /** @type {CallOptions["onProgress"]} */
    const onProgress = (done, piece) => {
      this.soFar = [done, piece ?? this.soFar[1]];
      this.listener?.(done, piece);
    };
    const { signal } = this.stopper;
    this.result = ask("preflop.solve", request, { signal, onProgress, view: true });
    this.result.then(
      (reply) => Object.assign(this, { reply, soFar: [1, null] }),
      () => this.stopper.abort(),
    );
  }

  get usable() {
    return this.reply ? stillChosen(this.reply) : !this.stopper.signal.aborted;
  }

  /** @param {CallOptions} options */
  follow({ signal, onProgress }) {
    clearTimeout(this.timer);
    if (this.reply || !signal) return this.result;
    this.listener = onProgress;
    onProgress?.(...this.soFar);
    signal.addEventListener("abort", () => {
      this.listener = undefined;
      this.timer = window.setTimeout(() => this.stopper.abort(), GRACE_MS);
    });
    return this.result;
  }
}

/** @type {(request: Values, options: CallOptions) => Promise<Walked & Reply>} */
export async function solveSpot(request, { signal, onProgress }) {
  const found = await ask("preflop.line", lineRequest(request), { signal, view: true });
  signal?.throwIfAborted();
  const walk = found.view;
  if (walk.acting === null) return { ...found, walk };
  const solve = solveFor(request, found);
  for (const other of solves.values()) if (solve !== other && !solve.reply) other.stopper.abort();
  const reply = await solve.follow({
    signal,
    onProgress: (done, piece) => onProgress?.(done, piece && { ...piece, walk }),
  });
  return { ...reply, walk };
}

/** The same spot in another game, for the answer that is shown. @type {(request: Values, view: View) => Promise<Solved>} */
export async function solveBeside(request, view) {
  const found = await view.call("preflop.line", lineRequest(request));
  return { ...(await solveFor(request, found).follow({})), walk: found.view };
}

/** @param {Values} request */
const lineRequest = (request) => ({
  ...request,
  locks: request.locks.map((/** @type {Values} */ { action }) => ({ action })),
});

/** @type {(request: Values, found: PreflopLine) => Solve} */
function solveFor({ action: _, hero: __, step: ___, locks, ...table }, found) {
  const locked = found.locks.map((lock, i) => ({
    ...lock,
    range: locks[i].range,
  }));
  const request = { ...table, ...found.view.tree, locked };
  const key = JSON.stringify(request);
  const kept = solves.get(key);
  const solve = kept?.usable ? kept : new Solve(request);
  solves.delete(key);
  solves.set(key, solve);
  for (const old of [...solves.keys()].slice(0, -MOST_KEPT)) solves.delete(old);
  return solve;
}
