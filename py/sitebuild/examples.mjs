// Runs the page's own panels against Python, and writes the replies to their examples.
// It takes the arguments of pyodide.mjs, and reads facts.json.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { loadStep } from "./python.mjs";

const [step, input, output, ...packs] = process.argv.slice(2);
const { answer } = await loadStep(step, input, output, packs);
const { outputFiles } = buildSync({
  entryPoints: ["static/js/engine/run-examples.js"],
  bundle: true,
  write: false,
  format: "iife",
  globalName: "page",
  logLevel: "error",
  external: ["uplot", "*/boot/start.js", "*/build-facts.js", "*/download-bar.js", "idb-keyval"],
});

/** The panels are loaded and never drawn, so this can stand in for any part of a browser. @type {any} */
const inert = new Proxy(Object.bind(null), {
  get: (_, key) => (typeof key === "symbol" ? BLANKS[key] : key === "then" ? undefined : inert),
  set: () => true,
  apply: () => inert,
  construct: () => inert,
});
/** @type {Record<symbol, unknown>} */
const BLANKS = { [Symbol.toPrimitive]: () => "", [Symbol.iterator]: () => [].values() };
const browser = new Proxy(
  {},
  {
    has: (_, name) => name === "navigator" || !(name in globalThis || name === "require"),
    get: (_, name) => (typeof name === "symbol" ? undefined : inert),
  },
);

/** By the tool and the request. @type {Map<string, string>} */
const replies = new Map();
let longest = 0;
/** @type {(job: number, tool: string, sent: Uint8Array) => Promise<Uint8Array>} */
async function begin(_job, tool, sent) {
  const request = new TextDecoder().decode(sent);
  const reply = replies.get(`${tool} ${request}`) ?? answer(tool, request);
  replies.set(`${tool} ${request}`, reply);
  longest = Math.max(longest, request.length);
  return new TextEncoder().encode(`{"reply":${reply}}`);
}

const build = JSON.parse(readFileSync(join(input, "facts.json"), "utf8"));
Object.assign(build, { fingerprint: "", examples: { longest: -1 } });
// Without idb-keyval's names, the page finds that nothing can be stored.
const externals = {
  build,
  startPython: async () => ({ begin }),
  showDownload: (/** @type {unknown} */ _, /** @type {unknown} */ work) => work,
};
const script = `with (browser) return (() => { ${outputFiles[0].text}; return page; })()`;
const { runExamples, checksum } = new Function("browser", "require", script)(
  browser,
  () => externals,
);
for (const language of Object.keys(build.locales)) await runExamples(language);

const [opening, ...others] = replies;
const checksums = others.map(([call]) => checksum(call));
const write = (/** @type {string} */ name, /** @type {object} */ content) =>
  writeFileSync(join(output, name), JSON.stringify(content));
write("index.json", { opening: Object.fromEntries([opening]), checksums, longest });
write("examples.json", Object.fromEntries(others));
