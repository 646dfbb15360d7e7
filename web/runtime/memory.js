/**
 * Saves an interpreter's memory, and puts it back in another.
 * Memory holds static data, the stack, and then the heap. An idle stack holds nothing, so it is left out.
 */

/** @typedef {import("./interpreter.js").Exports} Exports */

const WASM_PAGE = 65536;

/** @param {Exports} exports */
const heapStart = (exports) => exports.emscripten_stack_get_base();

/** A copy of the static data, to be taken before any code has run. @param {Exports} exports */
export function freshData(exports) {
  exports.emscripten_stack_init();
  return new Int32Array(exports.memory.buffer.slice(0, exports.emscripten_stack_get_end()));
}

/**
 * Most static data is constant. XOR with fresh data turns it to zeros, which compress to nothing,
 * and the same XOR brings it back.
 * @param {Uint8Array} saved changed in place
 * @param {Int32Array} fresh
 */
function xorData(saved, fresh) {
  const words = new Int32Array(saved.buffer, saved.byteOffset, fresh.length);
  for (let at = 0; at < words.length; at++) words[at] ^= fresh[at];
}

/** @param {Exports} exports @param {Int32Array} fresh @param {number} heapEnd */
export function saveMemory(exports, fresh, heapEnd) {
  const live = new Uint8Array(exports.memory.buffer);
  const heap = live.subarray(heapStart(exports), heapEnd);
  const saved = new Uint8Array(fresh.byteLength + heap.length);
  saved.set(live.subarray(0, fresh.byteLength));
  saved.set(heap, fresh.byteLength);
  xorData(saved, fresh);
  return saved;
}

/** @param {Exports} exports @param {Int32Array} fresh @param {Uint8Array} saved */
export function restoreMemory(exports, fresh, saved) {
  const heap = saved.subarray(fresh.byteLength);
  xorData(saved, fresh);
  keepTrampoline(exports, saved);
  const live = new Uint8Array(exports.memory.buffer);
  live.set(saved.subarray(0, fresh.byteLength));
  live.set(heap, heapStart(exports));
}

/** @param {Exports} exports @param {Int32Array} fresh @param {number} savedBytes */
export function makeRoom(exports, fresh, savedBytes) {
  const lacking = heapStart(exports) + savedBytes - fresh.byteLength - exports.memory.buffer.byteLength;
  exports.memory.grow(Math.max(0, Math.ceil(lacking / WASM_PAGE)));
}

/**
 * Python calls C through a trampoline: in WebAssembly where the engine allows, or else slowly in JavaScript.
 * This browser's choice must stand, and not that of the Node that made the snapshot.
 * @param {Exports} exports
 * @param {Uint8Array} saved changed in place
 */
function keepTrampoline(exports, saved) {
  const live = new Int32Array(exports.memory.buffer);
  const at = (exports._PyRuntime.value + live[exports._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value / 4]) / 4;
  new Int32Array(saved.buffer, saved.byteOffset, at + 1)[at] = live[at];
}
