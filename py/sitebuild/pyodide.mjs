// Runs a module of in_pyodide/: pyodide.mjs STEP IN OUT [PACK...].
import { loadStep } from "./python.mjs";

const [step, input, output, ...packs] = process.argv.slice(2);
(await loadStep(step, input, output, packs)).main();
