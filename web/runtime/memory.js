/** Fits a snapshot to the interpreter that it is restored into. */

const WASM_PAGE = 65536;
const CONSTANT_WORDS = 1 << 20;

/**
 * The saved memory, which follows a header that gives its own length.
 * @param {Uint8Array} snapshot
 */
const wordsOf = (snapshot) => new Int32Array(snapshot.buffer, new Uint32Array(snapshot.buffer)[1]);

/**
 * A snapshot repeats the interpreter's constants. XOR with fresh memory turns them to zeros, which
 * compress to nothing, and the same XOR brings them back.
 * @param {Uint8Array} snapshot changed in place
 * @param {ArrayBuffer} freshMemory
 */
export function xorConstants(snapshot, freshMemory) {
  const constants = new Int32Array(freshMemory);
  const saved = wordsOf(snapshot);
  for (let at = 0; at < CONSTANT_WORDS; at++) saved[at] ^= constants[at];
}

/**
 * Pyodide doesn't make room for a snapshot that outgrew the first memory.
 * @param {Uint8Array} snapshot
 * @param {WebAssembly.Memory} memory
 */
export const makeRoom = (snapshot, memory) =>
  memory.grow((wordsOf(snapshot).byteLength - memory.buffer.byteLength) / WASM_PAGE);

/**
 * Python calls C through a trampoline: in WebAssembly where the engine allows, or else slowly in JavaScript.
 * This browser's choice must stand, and not that of the Node that made the snapshot.
 * @param {Uint8Array} snapshot changed in place
 * @param {import("./interpreter.js").Exports} exports
 */
export function keepTrampoline(snapshot, exports) {
  const live = new Int32Array(exports.memory.buffer);
  const at = (exports._PyRuntime.value + live[exports._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value / 4]) / 4;
  wordsOf(snapshot)[at] = live[at];
}
