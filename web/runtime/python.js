/** Starts Pyodide from a memory snapshot, in which the rules are already imported. */

import { startInterpreter } from "./interpreter.js";
import { LIBRARY } from "./layout.js";
import { keepTrampoline, makeRoom, xorConstants } from "./memory.js";

/** Pyodide fetches its own files unasked. From here, every one of them is empty. */
const NOWHERE = "data:,#";

/**
 * @param {import("./files.js").Reader} read
 * @param {(fraction: number) => void} onProgress
 */
export async function loadPython(read, onProgress) {
  const count = progress(onProgress);
  const restoring = Promise.all([
    read(RUNTIME_FILES.memory, count),
    read(RUNTIME_FILES.interpreter, count).then(WebAssembly.compile),
  ]).then((parts) => restore(...parts));
  const [python, library] = await Promise.all([restoring, read(RUNTIME_FILES.library, count)]);
  // A snapshot holds neither the file system nor fresh randomness.
  python.FS.writeFile(LIBRARY, library, { canOwn: true });
  python.runPython("import random; random.seed()");
  return python;
}

/**
 * @param {Uint8Array} snapshot
 * @param {WebAssembly.Module} interpreter
 */
const restore = (snapshot, interpreter) =>
  startInterpreter(
    interpreter,
    { indexURL: NOWHERE, _loadSnapshot: snapshot },
    ({ memory }) => {
      makeRoom(snapshot, memory);
      xorConstants(snapshot, memory.buffer);
    },
    (exports) => keepTrampoline(snapshot, exports),
  );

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
