/** Reads the files that Python starts from, and says which one is at fault. */

/** @typedef {{name: string, size: number, gzip: boolean}} RuntimeFile */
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
export async function read({ name, size, gzip }, source, onBytes) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const stream = (await source(name)).pipeThrough(counter);
  const whole = new Response(gzip ? stream.pipeThrough(new DecompressionStream("gzip")) : stream);
  const buffer = await whole.arrayBuffer().catch(() => null);
  if (!buffer || received !== size) throw new Error(`The file ${name} is cut off or damaged.`);
  return new Uint8Array(buffer);
}
