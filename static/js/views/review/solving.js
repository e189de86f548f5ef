/** Calls the review so that no hand is solved twice, and on further cores if there are many. */
import { build } from "../../build-facts.js";
import { ask } from "../../engine/asking.js";
import { spareWorkers } from "../../engine/client.js";
import { cache, cached } from "../../store/disk.js";

/** @import { Notice, PushfoldReview } from "../../replies.js" */
/** @import { CallOptions, Reply, Values, ViewData } from "../../types.js" */

const TOOL = "pushfold.review";
const MOST_KEPT = 25_000;
const KEEP_EVERY_MS = 2000;
const HANDS_A_WORKER = 25; // fewer are solved before a further worker has started

/** @type {(request: Values, options: CallOptions) => Promise<PushfoldReview & Reply>} */
export async function review(request, options) {
  const earlier = await cached("review");
  /** @type {Values} */
  const solved = earlier?.build === build.fingerprint ? earlier.solved : {};
  let keptAt = performance.now();
  const keep = () => {
    keptAt = performance.now();
    const newest = Object.entries(solved).slice(-MOST_KEPT);
    return cache("review", { build: build.fingerprint, solved: Object.fromEntries(newest) });
  };
  /** @type {(done: number, piece: ViewData | null) => void} */
  const onProgress = (done, piece) => {
    Object.assign(solved, piece?.solved);
    if (piece && performance.now() - keptAt > KEEP_EVERY_MS) keep();
    options.onProgress?.(done, piece);
  };
  const noting = { ...options, onProgress };
  try {
    const reply =
      (await inParts({ ...request, solved }, noting)) ??
      (await ask(TOOL, { ...request, solved }, noting));
    // Cards outlast their files, so that a summary can be added without typing them again.
    const stale = (/** @type {Notice} */ it) => it.code === "review_no_such_tournament";
    return { ...reply, warnings: reply.warnings.filter((it) => !stale(it)) };
  } finally {
    await keep();
  }
}

/**
 * The reply, if one worker does it all. Else null, once the workers have solved their parts.
 * @type {(request: Values, options: CallOptions) => Promise<(PushfoldReview & Reply) | null>}
 */
async function inParts(request, options) {
  const first = new AbortController();
  const stop = () => first.abort();
  options.signal?.addEventListener("abort", stop);
  /** @type {ReturnType<typeof spareWorkers>} */
  let spares = [];
  let unsolved = 0;
  /** @type {CallOptions["onProgress"]} */
  const onProgress = (done, piece) => {
    options.onProgress?.(done, piece);
    unsolved ||= piece?.unsolved ?? 0;
    // Further workers would only slow the first verdict down while they start.
    if (!Object.keys(piece?.solved ?? {}).length || spares.length) return;
    spares = spareWorkers(Math.floor(unsolved / HANDS_A_WORKER));
    if (spares.length) stop();
  };
  try {
    return await ask(TOOL, request, { ...options, signal: first.signal, onProgress });
  } catch (error) {
    if (!spares.length) throw error;
  }
  const shares = [undefined, ...spares].map(() => 0);
  const [own, ...others] = [undefined, ...spares].map((worker, index) =>
    ask(
      TOOL,
      { ...request, parts: shares.length, part: index + 1 },
      {
        signal: options.signal,
        worker,
        onProgress(done, piece) {
          shares[index] = done;
          options.onProgress?.(Math.min(...shares), piece);
        },
      },
    ),
  );
  // The last call solves whatever a further worker could not.
  const helped = Promise.allSettled(others);
  try {
    await own;
    await helped;
    return null;
  } finally {
    for (const worker of spares) worker.end();
  }
}
