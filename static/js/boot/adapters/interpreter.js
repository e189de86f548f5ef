/** Pyodide as PyScript would have imported it, but from this bundle and from what the page sends. */
import { loadPyodide, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { BASE } from "../base.js";
import { addFile, EMPTY_ZIP, install, PYTHONPATH } from "../pack.js";

/** @typedef {{module: WebAssembly.Module, packs: ArrayBuffer[], sources: [string, string][], lock: string}} Runtime */

/** @type {any} */
const scope = self;
/** The later packs that have arrived, still gzipped. @type {Map<string, Uint8Array>} */
const arrived = new Map();

/** @type {Promise<Runtime>} */
const runtime = new Promise((resolve) => {
  addEventListener("message", (event) => {
    const { runtime, pack } = event.data ?? {};
    if (runtime) resolve(runtime);
    else if (pack) arrived.set(pack.name, pack.gzipped);
    else return;
    event.stopImmediatePropagation(); // not for PyScript
  });
});

// Held for life: the page learns of a death that raises no event when the lock falls free.
runtime
  .then(({ lock }) => navigator.locks.request(lock, () => new Promise(() => postMessage("locked"))))
  .catch(() => {});

// Pyodide asks for two files. Anything else goes to the real fetch, which the page's policy stops.
const realFetch = fetch.bind(scope);
scope.fetch = async (/** @type {string | URL} */ url, /** @type {RequestInit} */ options) =>
  String(url).startsWith(BASE) ? new Response(EMPTY_ZIP) : realFetch(url, options);

// The page has compiled the module. Pyodide would only log a failure, and then wait for ever.
WebAssembly.instantiateStreaming = async (_response, imports) => {
  const { module } = await runtime;
  const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
    postMessage(new Error(String(error)));
    throw error;
  });
  return { module, instance };
};

/** @param {any} FS */
async function fsInit(FS) {
  const { packs, sources } = await runtime;
  for (const pack of packs) install(FS, new Uint8Array(pack));
  const encoder = new TextEncoder();
  for (const [path, text] of sources) addFile(FS, path, encoder.encode(text));
  // For py/worker.py.
  scope.arrivedPack = (/** @type {string} */ name) => arrived.get(name);
  scope.installPack = (/** @type {Uint8Array} */ pack) => install(FS, pack);
}

scope.pyodide = {
  version,
  async loadPyodide(/** @type {object} */ options) {
    // Kept in sight for the worker's console and for tests.
    scope.python = await loadPyodide({
      ...options,
      createPyodideModule,
      fsInit,
      env: { PYTHONPATH },
      lockFileContents: JSON.stringify({ info, packages: {} }),
    });
    return scope.python;
  },
};
