/** Reads the files that Python starts from, and says which one is at fault. */

import { ZSTDDecoder } from "zstddec";
import { fault } from "./faults.js";

/**
 * @typedef {{name: string, size: number, unpacked: number}} RuntimeFile the sizes are in bytes
 * @typedef {object} Source
 * @property {(file: RuntimeFile, onBytes: (bytes: number) => void) => Promise<Uint8Array>} read
 * @property {(file: RuntimeFile) => Promise<() => Uint8Array>} reserve gives a way to read a file later, with no waiting
 */

/** @param {RuntimeFile} file */
export const damaged = ({ name }) => fault("Damaged", { name });

/** @returns {Promise<(file: RuntimeFile, packed: Uint8Array) => Uint8Array<ArrayBuffer>>} */
export async function unpacker() {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  return (file, packed) => {
    const whole = packed.length === file.size ? decoder.decode(packed, file.unpacked) : packed;
    if (whole.length !== file.unpacked) throw damaged(file);
    return /** @type {Uint8Array<ArrayBuffer>} */ (whole);
  };
}
