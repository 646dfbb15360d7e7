/** Starts Pyodide from a memory snapshot, in which the rules are already imported. */

import { unpacker } from "./files.js";
import { startInterpreter } from "./interpreter.js";
import { LIBRARY } from "./layout.js";
import { freshData, makeRoom, restoreMemory } from "./memory.js";

/** Pyodide fetches its own files unasked. From here, every one of them is empty. */
const NOWHERE = "data:,#";

/**
 * @param {import("./files.js").Source} source
 * @param {(fraction: number) => void} onProgress
 */
export async function loadPython(source, onProgress) {
  const { interpreter, memory, library } = RUNTIME_FILES;
  const count = progress(interpreter.size + memory.size, onProgress);
  const ready = unpacker();
  /** @param {import("./files.js").RuntimeFile} file */
  const load = async (file) => {
    const [unpack, packed] = await Promise.all([ready, source.read(file, count)]);
    return unpack(file, packed);
  };
  const compiling = load(interpreter).then(WebAssembly.compile);
  const saved = load(memory);
  // The first roll needs no library, so it must not share the line with what the first roll does need.
  const reserved = Promise.all([compiling, saved]).then(() => source.reserve(library));
  const [python, readLibrary, unpack] = await Promise.all([restore(compiling, saved), reserved, ready]);
  // A snapshot holds neither the file system nor fresh randomness.
  fillOnFirstOpen(python, LIBRARY, () => unpack(library, readLibrary()));
  python.runPython("import random; random.seed()");
  return python;
}

/**
 * @param {Promise<WebAssembly.Module>} compiling
 * @param {Promise<Uint8Array>} saved
 */
function restore(compiling, saved) {
  /** @type {Int32Array} */
  let fresh;
  return startInterpreter(
    compiling,
    { indexURL: NOWHERE, _loadSnapshot: new Uint8Array(SNAPSHOT_HEADER) },
    (exports) => {
      fresh = freshData(exports);
      makeRoom(exports, fresh, RUNTIME_FILES.memory.unpacked);
    },
    async (exports) => {
      restoreMemory(exports, fresh, await saved);
      // Pyodide keeps this function, and with it tens of megabytes.
      [fresh, saved] = [new Int32Array(), Promise.resolve(new Uint8Array())];
    },
  );
}

/**
 * If `read` throws, Python stops, with that error.
 * @param {any} python
 * @param {string} path
 * @param {() => Uint8Array} read
 */
function fillOnFirstOpen(python, path, read) {
  const { node } = python.FS.lookupPath(path);
  const { stream_ops } = node;
  function open() {
    const contents = read();
    Object.assign(node, { contents, usedBytes: contents.length, stream_ops });
  }
  node.stream_ops = { ...stream_ops, open };
}

/**
 * Counts bytes, and reports each whole percent once.
 * @param {number} total
 * @param {(fraction: number) => void} onProgress
 */
function progress(total, onProgress) {
  let received = 0;
  let reported = 0;
  return (/** @type {number} */ bytes) => {
    received += bytes;
    const fraction = Math.floor((95 * received) / total) / 100;
    if (fraction > reported) onProgress(fraction);
    reported = fraction;
  };
}
