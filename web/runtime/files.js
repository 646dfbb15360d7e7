/** Reads the files that Python starts from, and says which one is at fault. */

/** @typedef {{name: string, size: number, unzipped?: number}} RuntimeFile the sizes are in bytes */
/** @typedef {(name: string) => Promise<ReadableStream<Uint8Array<ArrayBuffer>>>} Source */

/**
 * @param {string | URL} folder
 * @returns {Source}
 */
export const fromFolder = (folder) => async (name) => {
  const response = await fetch(new URL(name, folder)).catch(() => {
    throw new Error(`The file ${name} could not be fetched. Check the connection.`);
  });
  if (!response.ok || !response.body)
    throw new Error(`The file ${name} is missing (HTTP ${response.status}).`);
  return response.body;
};

/**
 * @param {RuntimeFile} file
 * @param {Source} source
 * @param {(bytes: number) => void} onBytes
 */
export async function read({ name, size, unzipped }, source, onBytes) {
  const whole = new Uint8Array(unzipped ?? size);
  let filled = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const sink = new WritableStream({
    write(chunk) {
      whole.set(chunk, filled);
      filled += chunk.length;
    },
  });
  const stream = (await source(name)).pipeThrough(counter);
  try {
    await (unzipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).pipeTo(sink);
  } catch {
    filled = 0;
  }
  if (filled !== whole.length) throw new Error(`The file ${name} is cut off or damaged.`);
  return whole;
}
