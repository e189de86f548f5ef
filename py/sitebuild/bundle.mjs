// Bundles the page, the worker and the styles into the folder given.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const [destination] = process.argv.slice(2);
const adapter = (/** @type {string} */ name) =>
  `export * from ${JSON.stringify(resolve("static/js/boot/adapters", name))};
   export { default } from ${JSON.stringify(resolve("static/js/boot/adapters", name))};`;
const unused = () => "export default {};";

/**
 * Every change made to a vendored file: its path, how its SHA-256 starts, and what it becomes.
 * @type {[string, string, (source: string) => string][]}
 */
const adaptations = [
  // The worker is made from our own bundle, as a classic worker.
  [
    "polyscript/esm/worker/xworker.js",
    "25aa17a71dc77f9e8094a5fadb4a1fb1",
    () => adapter("xworker.js"),
  ],
  // The interpreter is in that bundle, since a page opened from disk can import nothing.
  [
    "polyscript/esm/interpreters.js",
    "51ba3fae8d29d2efb597a634ee00c1f6",
    (source) =>
      source.replace("import(/* webpackIgnore: true */url)", "Promise.resolve(self.pyodide)"),
  ],
  // The `pyscript` package reaches the page's DOM, which this worker cannot. Installing it is slow.
  [
    "@pyscript/core/src/stdlib.js",
    "3c2b06126ea8bd30dccced85a670a466",
    () => 'export const stdlib = "", optional = "";',
  ],
  // PyScript keeps a package cache that we do not use in IndexedDB, which may be blocked.
  [
    "@webreflection/idb-map/index.js",
    "f8364e9185eedd1272af4658662436d3",
    () => adapter("memory-map.js"),
  ],
  // A browser on Linux may call its language "C", which Intl refuses, and uPlot would not load.
  [
    "uplot/dist/uPlot.esm.js",
    "5dd9b3281aa64b461b42d9945f6adb26",
    (source) => source.replace("nav.language", "undefined"),
  ],
  // To word the error that this catches, V8 would parse the whole bundle again, for 0.1 s.
  [
    "coincident/node_modules/@webreflection/utils/src/shared-array-buffer.js",
    "18c8cfd414cf67ddcdb6ee0324e11ddb",
    (source) => source.replace("try {", "try { if (!SAB) throw null;"),
  ],
  // Lazily imported parts that this page never asks for: editors, terminals, other formats.
  ["@pyscript/core/src/plugins.js", "dc687d4dc0c1277bb2fd4245bc6d9a5b", unused],
  ["@pyscript/core/src/plugins/codemirror.js", "394ff2c95bc581cb965ec0bcbbed777d", unused],
  ["@pyscript/core/src/plugins/donkey.js", "f65fb827db3a3d8b603dae2bf1c11a17", unused],
  [
    "polyscript/esm/3rd-party.js",
    "8f857207653fa53b9efd20924d0ad276",
    () => "export const toml = null, zip = null;",
  ],
  ["polyscript/esm/interpreter/pyodide_graph.js", "baac408cd61d574675c8a444063e6664", unused],
];
const applied = new Set();

/** @type {import("esbuild").Plugin} */
const adapt = {
  name: "adapt",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const found = adaptations.find(([name]) => path.replaceAll("\\", "/").endsWith(`/${name}`));
      if (!found) return undefined;
      const [name, hash, change] = found;
      const source = readFileSync(path, "utf8");
      if (!createHash("sha256").update(source).digest("hex").startsWith(hash)) {
        throw new Error(
          `${name} has another hash, so its adaptation no longer applies: review it.`,
        );
      }
      applied.add(name);
      return { contents: change(source) };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const shared = {
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  legalComments: "none", // the About page carries the licences in full
  logLevel: "error",
  outdir: destination,
  plugins: [adapt],
  // Both run as classic scripts, which have no top-level await and no import.meta. As a module,
  // the page's script could run after the load event in WebKit, with `oddsmith` not yet there.
  banner: { js: '(async()=>{"use strict";' },
  footer: { js: "})();" },
  define: { "import.meta.url": "self.location.href" },
};
const results = await Promise.all([
  build({ ...shared, entryPoints: { page: "static/js/main.js", style: "static/css/index.css" } }),
  build({
    ...shared,
    entryPoints: { worker: "static/js/boot/worker.js" },
    external: ["node:*", "ws"],
  }),
]);

for (const [name] of adaptations) {
  if (!applied.has(name)) throw new Error(`The adaptation of ${name} no longer applies.`);
}
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
writeFileSync(join(destination, "inputs.json"), JSON.stringify({ inputs, changed: [...applied] }));
