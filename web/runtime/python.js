/** Starts Pyodide from a memory snapshot, in which the rules are already imported. */

import { read } from "./files.js";
import { startInterpreter, xorConstants } from "./interpreter.js";
import { LIBRARY } from "./layout.js";

/** Pyodide fetches its own files unasked. From here, every one of them is empty. */
const NOWHERE = "data:,#";
const WASM_PAGE = 65_536;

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
  const options = { indexURL: NOWHERE, _loadSnapshot: memory };
  const python = await startInterpreter(interpreter, options, (fresh) => {
    // Pyodide doesn't make room for a snapshot that outgrew the first memory.
    fresh.grow(Math.floor((memory.length - fresh.buffer.byteLength) / WASM_PAGE));
    xorConstants(memory, fresh.buffer);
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
