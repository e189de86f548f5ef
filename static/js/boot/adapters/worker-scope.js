/** What PyScript and Pyodide expect of a worker, and do not find in one made from a blob. */
import { BASE } from "../base.js";

/** @type {any} */
const scope = self;

// Pyodide refuses a classic worker, which it knows by a working importScripts. What this
// throws is no Error, whose stack trace would have V8 parse the whole bundle again.
scope.importScripts = () => {
  throw null;
};

// A blob's URL cannot be a base for others.
Object.defineProperty(scope, "location", { value: new URL(BASE) });
