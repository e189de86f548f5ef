/** Starts py/worker.py under PyScript, and sends it the packs that it can start without. */
import { PyWorker } from "@pyscript/core";
import { build } from "../build-facts.js";
import { next } from "./adapters/xworker.js";
import { load, pythonSources, unpacked } from "./assets.js";
import { BASE } from "./base.js";
import { interpreter } from "./compile.js";

/**
 * The functions that py/worker.py exports, and ways to complete it and to end it.
 * @typedef {object} Python
 * @property {(job: number, tool: string, request: Uint8Array, withView: boolean) => Promise<Uint8Array>} begin
 * @property {(job: number) => Promise<Uint8Array>} advance
 * @property {(job: number) => Promise<void>} drop
 * @property {(packs: string[]) => Promise<void>} supply Sends these packs, unless it has them.
 * @property {() => void} terminate
 */

/**
 * @param {(cause: Error) => void} onDeath Called if the worker dies after it has started.
 * @returns {Promise<Python>}
 */
export async function startPython(onDeath) {
  const { config, bridge, first, later } = build.worker;
  const packs = first.filter((name) => name.endsWith(".pack"));
  // Downloads begin at once, but unpacking them would hold up the making of the worker.
  if (build.hosted && !navigator.serviceWorker?.controller) first.forEach(load);
  const runtime = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    return Promise.all([interpreter(), Promise.all(packs.map(bytesOf)), pythonSources()]);
  };
  const script = new Blob([await bytesOf("worker.js")], { type: "text/javascript" });
  next.url ||= URL.createObjectURL(script);
  const lock = `oddsmith-worker-${Math.random()}`;
  const options = {
    async: false,
    version: BASE + config.interpreter,
    config,
    configURL: `${BASE}config.txt`,
  };
  return new Promise((resolve, reject) => {
    let fail = (/** @type {Error} */ cause) => reject(cause);
    /** @type {Python["supply"]} */
    let supply;
    next.created = (worker) => {
      const died = (/** @type {Error} */ cause) => {
        worker.terminate();
        fail(cause);
      };
      watch(worker, lock, died);
      supply = supplier((message) => worker.postMessage(message));
      runtime()
        .then(async ([module, bytes, sources]) => {
          const sent = { module, packs: bytes, sources: placed(sources), lock };
          // PyScript's method waits for its own first message, which unpacking would hold up.
          await worker.postMessage({ runtime: sent }, bytes);
          supply(later).catch(() => {}); // tried again by the call that needs them
        })
        .catch(died);
    };
    PyWorker(`data:,${encodeURIComponent(bridge)}`, options).then((/** @type {any} */ worker) => {
      fail = onDeath;
      const { begin, advance, drop } = worker.sync;
      resolve({ begin, advance, drop, supply, terminate: () => worker.terminate() });
    }, reject);
  });
}

/** Resolves when no pack is left to download, or one has failed. */
export async function downloadsOver() {
  try {
    for (const name of build.worker.later) await load(name);
  } catch {}
}

/** @param {string} name */
async function bytesOf(name) {
  return (await unpacked(name)).arrayBuffer();
}

/**
 * One pack at a time, so that the one needed soonest has the whole connection.
 * @param {(message: object) => void} post
 * @returns {Python["supply"]}
 */
function supplier(post) {
  /** @type {Map<string, Promise<void>>} */
  const sent = new Map();
  const send = async (/** @type {string} */ name) => {
    post({ pack: { name, gzipped: await load(name) } });
  };
  return async (packs) => {
    for (const name of packs) {
      if (!sent.has(name)) sent.set(name, send(name));
      await sent.get(name)?.catch((error) => {
        sent.delete(name);
        throw error;
      });
    }
  };
}

/** The sources by their paths in the worker. @param {Record<string, string>} sources */
function placed(sources) {
  return Object.entries(build.worker.folders).flatMap(([folder, target]) =>
    Object.entries(sources)
      .filter(([path]) => path.startsWith(folder))
      .map(([path, text]) => [target + path.slice(folder.length), text]),
  );
}

/**
 * @param {Worker} worker
 * @param {string} lock
 * @param {(cause: Error) => void} died
 */
function watch(worker, lock, died) {
  worker.addEventListener("error", (event) => died(new Error(event.message ?? "Worker error")));
  worker.addEventListener("message", ({ data }) => {
    if (data instanceof Error) died(data);
    if (data === "locked") navigator.locks.request(lock, () => died(new Error("Worker ended")));
  });
}
