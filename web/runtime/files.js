/** Reads the files that Python starts from, and says which one is at fault. */

import { fault } from "./faults.js";

/** @typedef {{name: string, size: number, unzipped?: number}} RuntimeFile the sizes are in bytes */
/** @typedef {(file: RuntimeFile, onBytes: (bytes: number) => void) => Promise<Uint8Array<ArrayBuffer>>} Reader */

/** @param {RuntimeFile} file */
export const damaged = ({ name }) => fault("Damaged", { name });

/**
 * @param {string | URL} folder
 * @returns {Reader}
 */
export const fromFolder = (folder) => async (file, onBytes) => {
  const { ok, body, status } = await fetch(new URL(file.name, folder)).catch(() => {
    throw fault("Unfetched", { name: file.name });
  });
  if (!ok || !body) throw fault("Missing", { name: file.name, status });
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  return unpack(file, body.pipeThrough(counter));
};

/**
 * @param {RuntimeFile} file
 * @param {ReadableStream} stream
 */
export async function unpack(file, stream) {
  const whole = new Uint8Array(file.unzipped ?? file.size);
  let filled = 0;
  const sink = new WritableStream({
    write(chunk) {
      whole.set(chunk, filled);
      filled += chunk.length;
    },
  });
  try {
    await (file.unzipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).pipeTo(sink);
  } catch {
    throw damaged(file);
  }
  if (filled !== whole.length) throw damaged(file);
  return whole;
}
