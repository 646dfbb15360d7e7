/** Reads the files that Python starts from, and says which one is at fault. */

import { fromBase85 } from "./base85.js";
import { fault } from "./faults.js";

/**
 * @typedef {{name: string, size: number, unpacked: number}} RuntimeFile the sizes are in bytes
 * @typedef {object} Source
 * @property {(file: RuntimeFile, onBytes: (bytes: number) => void) => Promise<Uint8Array>} read
 * @property {(file: RuntimeFile) => Promise<() => Uint8Array>} reserve gives a way to read a file later, with no waiting
 */

/** @param {RuntimeFile} file */
export const damaged = ({ name }) => fault("Damaged", { name });

/** Gives a function that decompresses a file. Each has a decoder of its own, whose memory goes with the result. */
export async function unpacker() {
  const decoder = await WebAssembly.compile(fromBase85(ZSTANDARD.text, ZSTANDARD.size));
  /** @param {RuntimeFile} file @param {Uint8Array} packed */
  return (file, packed) => {
    const instance = new WebAssembly.Instance(decoder, { env: { emscripten_notify_memory_growth() {} } });
    const { malloc, memory, ZSTD_decompress } = /** @type {Record<string, any>} */ (instance.exports);
    const [from, to] = [malloc(packed.length), malloc(file.unpacked)];
    new Uint8Array(memory.buffer).set(packed, from);
    if (ZSTD_decompress(to, file.unpacked, from, packed.length) !== file.unpacked) throw damaged(file);
    return new Uint8Array(/** @type {ArrayBuffer} */ (memory.buffer), to, file.unpacked);
  };
}
