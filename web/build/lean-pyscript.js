/** Leaves out the parts of PyScript that would slow or stop the page's start. */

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
    /idb-map.sync\.js$/,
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
