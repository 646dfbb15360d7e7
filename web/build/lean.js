/** Leaves out the parts of Pyodide and PyScript that would slow or stop our start. */

import { readFileSync } from "node:fs";

/** These index thousands of symbols for C extensions, and we load none. */
const LINKING = [
  'mergeLibSymbols(wasmExports,"main")',
  "updateGOT(origExports)",
  "updateTableMap(0,wasmTable.length)",
];

/** @type {import("esbuild").Plugin} */
export const leanPyodide = {
  name: "lean Pyodide",
  setup(bundler) {
    bundler.onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => ({
      contents: LINKING.reduce((code, call) => code.replace(call, ""), readFileSync(path, "utf8")),
    }));
  },
};

/** @type {[RegExp, string][]} */
const REPLACEMENTS = [
  // The editor, the terminal, workers, TOML and package installing: unused, and some reach for a CDN.
  [/@pyscript.core.src.plugins\.js$/, "export default {};"],
  [/@pyscript.core.src.plugins.(codemirror|donkey)\.js$/, "export default null;"],
  [
    /polyscript.esm.(3rd-party.(toml|zip)|interpreter.pyodide_graph|worker.xworker)\.js$/,
    "export default null;",
  ],
  // Its Python is in our library already, compiled.
  [/@pyscript.core.src.stdlib\.js$/, 'export const stdlib = "import pyscript", optional = "";'],
  // Its package cache needs IndexedDB, and the page must start where storage is blocked.
  [
    /idb-map.(sync|index)\.js$/,
    "export default class extends Map { constructor() { super(); } sync() {} close() {} }",
  ],
];

/** @type {import("esbuild").Plugin} */
export const leanPyScript = {
  name: "lean PyScript",
  setup(bundler) {
    for (const [filter, contents] of REPLACEMENTS) bundler.onLoad({ filter }, () => ({ contents }));
  },
};
