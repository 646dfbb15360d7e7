/** Starts Pyodide from a memory snapshot, in which the rules are already imported. */

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { read } from "./files.js";
import { LIBRARY, NO_PACKAGES } from "./layout.js";

/** Pyodide fetches its own files unasked. From here, every one of them is empty. */
const NOWHERE = "data:,#";

/**
 * @param {import("./files.js").Source} source
 * @param {(fraction: number) => void} onProgress
 */
export async function loadPython(source, onProgress) {
  const count = progress(onProgress);
  const [interpreter, memory, library] = await Promise.all([
    read(RUNTIME_FILES.interpreter, source, count).then(WebAssembly.compile),
    read(RUNTIME_FILES.memory, source, count),
    read(RUNTIME_FILES.library, source, count),
  ]);
  const python = await loadPyodide({
    indexURL: NOWHERE,
    lockFileContents: NO_PACKAGES,
    _loadSnapshot: memory,
    createPyodideModule: (settings) => instantiate(interpreter, settings),
  });
  // A snapshot holds neither the file system nor fresh randomness.
  python.FS.writeFile(LIBRARY, library, { canOwn: true });
  python.runPython("import random; random.seed()");
  return python;
}

/**
 * Counts bytes, and reports each whole percent once.
 * @param {(fraction: number) => void} onProgress
 */
function progress(onProgress) {
  const total = Object.values(RUNTIME_FILES).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let reported = 0;
  return (/** @type {number} */ bytes) => {
    received += bytes;
    const fraction = Math.floor((95 * received) / total) / 100;
    if (fraction > reported) onProgress(fraction);
    reported = fraction;
  };
}

/**
 * Pyodide's own step compiles only after the snapshot has arrived, and hangs on an error.
 * @param {WebAssembly.Module} interpreter
 * @param {object} settings
 * @returns {Promise<never>}
 */
function instantiate(interpreter, settings) {
  const error = Symbol("error");
  return new Promise((resolve, reject) => {
    /** @type {(imports: {env: WebAssembly.ModuleImports}, done: Function) => void} */
    const instantiateWasm = (imports, done) => {
      imports.env.Jsv_GetError_import = () => error;
      imports.env.JsvError_Check = (/** @type {unknown} */ value) => value === error;
      WebAssembly.instantiate(interpreter, imports).then((instance) => done(instance, interpreter), reject);
    };
    createModule({ ...settings, instantiateWasm }).then(resolve, reject);
  });
}
