// Pyodide under Node, with the modules of in_pyodide/ and two folders, /in and /out.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { EMPTY_ZIP, install, PYTHONPATH } from "../../static/js/boot/pack.js";

process.on("uncaughtException", (error) => {
  // Node would print the line that threw, and Pyodide is one line of a megabyte.
  console.error(error.message);
  process.exit(1);
});

const steps = fileURLToPath(new URL("in_pyodide", import.meta.url));

/**
 * With packs, Python starts from them as it does in the page; without, as it is published.
 * @type {(step: string, input: string, output: string, packs: string[]) => Promise<any>}
 */
export async function loadStep(step, input, output, packs) {
  const stdLibURL = join(input, "empty.zip");
  writeFileSync(stdLibURL, EMPTY_ZIP);
  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0", PYTHONPATH },
    async fsInit(/** @type {any} */ FS) {
      for (const [place, root] of Object.entries({ "/in": input, "/out": output })) {
        FS.mkdir(place);
        FS.mount(FS.filesystems.NODEFS, { root }, place);
      }
      FS.mkdirTree("/steps/sitebuild/in_pyodide");
      for (const name of readdirSync(steps).filter((file) => file.endsWith(".py"))) {
        FS.writeFile(`/steps/sitebuild/in_pyodide/${name}`, readFileSync(join(steps, name)));
      }
      for (const path of packs) install(FS, readFileSync(path));
    },
    ...(packs.length && { stdLibURL }),
  });
  pyodide.runPython('import sys; sys.path.append("/steps")');
  return pyodide.pyimport(`sitebuild.in_pyodide.${step}`);
}
