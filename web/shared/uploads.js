/** Large files go to Python in pieces, since taking in megabytes at once would hold up the page. */

/** @import { Fields, Host } from "./host.js" */
/** @typedef {{name: string, data: string}} Upload */

const PIECE = 1_000_000; // characters of base64, a multiple of four

/** Batches of about one piece each. A piece with no name carries on the file before it.
 * @param {Upload[]} files */
function batchesOf(files) {
  /** @type {Upload[][]} */
  const batches = [];
  let size = PIECE;
  for (const { name, data } of files) {
    for (let at = 0; at === 0 || at < data.length; at += PIECE) {
      const piece = { name: at ? "" : name, data: data.slice(at, at + PIECE) };
      if (size >= PIECE) {
        batches.push([]);
        size = 0;
      }
      batches.at(-1)?.push(piece);
      size += piece.data.length;
    }
  }
  return batches;
}

/** Send a form's `files` ahead with the command `ahead`, if they are large. Resolves to the fields left to send.
 * @param {Host} host @param {string | undefined} ahead @param {Fields} fields @returns {Promise<Fields>} */
export async function sendFilesAhead(host, ahead, fields) {
  const batches = batchesOf(/** @type {Upload[]} */ ((ahead && fields.files) || []));
  if (!ahead || batches.length < 2) return fields;
  try {
    for (const [at, pieces] of batches.entries()) {
      host.progress(at / batches.length);
      await new Promise((painted) => setTimeout(painted));
      const { refused } = await host.send(ahead, { pieces, batch: at });
      if (refused) throw new Error(refused);
    }
  } finally {
    host.progress(null);
  }
  return { ...fields, files: [], received: true };
}
