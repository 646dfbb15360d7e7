/** Fetches Python's files from a folder on a server. */

import { fault } from "./faults.js";
import { damaged } from "./files.js";

/** @typedef {import("./files.js").RuntimeFile} RuntimeFile */

/** @param {RuntimeFile} file */
const unfetched = ({ name }) => fault("Unfetched", { name });

/** @param {RuntimeFile} file @param {number} status */
const missing = ({ name }, status) => fault("Missing", { name, status });

/**
 * @param {URL} url
 * @param {RuntimeFile} file
 * @param {(bytes: number) => void} [onBytes]
 */
async function download(url, file, onBytes) {
  const { ok, body, status } = await fetch(url).catch(() => {
    throw unfetched(file);
  });
  if (!ok || !body) throw missing(file, status);
  const bytes = new Uint8Array(file.size);
  const reader = body.getReader();
  let filled = 0;
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, filled);
      filled += chunk.value.length;
      onBytes?.(chunk.value.length);
    }
  } catch {
    throw damaged(file);
  }
  if (filled !== file.size) throw damaged(file);
  return bytes;
}

/** An import can't wait for a promise. A page may ask for a blocking download only as text.
 * @param {URL} url @param {RuntimeFile} file */
function downloadNow(url, file) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    throw unfetched(file);
  }
  if (request.status !== 200) throw missing(file, request.status);
  const text = request.responseText;
  return new Uint8Array(text.length).map((_zero, at) => text.charCodeAt(at));
}

/**
 * @param {string | URL} folder
 * @returns {import("./files.js").Source}
 */
export const fromFolder = (folder) => ({
  read: (file, onBytes) => download(new URL(file.name, folder), file, onBytes),
  async reserve(file) {
    const url = new URL(file.name, folder);
    /** @type {Uint8Array | undefined} */
    let arrived;
    download(url, file).then(
      (bytes) => {
        arrived = bytes;
      },
      () => {}, // the first use tries again, and says why
    );
    return () => arrived ?? downloadNow(url, file);
  },
});
