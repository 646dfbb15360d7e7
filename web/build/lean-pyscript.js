/** Leaves out the parts of PyScript that would slow or stop our start. */

import { replacingFiles } from "./patch.js";

const NOTHING = "export default null;";
// Its package cache needs IndexedDB, and the page must start where storage is blocked.
const IN_MEMORY = "export default class extends Map { constructor() { super(); } sync() {} close() {} }";

export const leanPyScript = replacingFiles([
  // The editor, the terminal, workers, TOML and package installing: unused, and some reach for a CDN.
  [/@pyscript.core.src.plugins\.js$/, "export default {};"],
  [/@pyscript.core.src.plugins.codemirror\.js$/, NOTHING],
  [/@pyscript.core.src.plugins.donkey\.js$/, NOTHING],
  [/polyscript.esm.3rd-party.toml\.js$/, NOTHING],
  [/polyscript.esm.3rd-party.zip\.js$/, NOTHING],
  [/polyscript.esm.interpreter.pyodide_graph\.js$/, NOTHING],
  [/polyscript.esm.worker.xworker\.js$/, NOTHING],
  // Its Python is in our library already, compiled.
  [/@pyscript.core.src.stdlib\.js$/, 'export const stdlib = "import pyscript", optional = "";'],
  [/idb-map.sync\.js$/, IN_MEMORY],
  [/idb-map.index\.js$/, IN_MEMORY],
]);
