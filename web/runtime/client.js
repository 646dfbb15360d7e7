/** Runs Python in a worker, so that it never blocks the page. */

import { WatchedWorker } from "./watched-worker.js";

/**
 * @param {string | URL} folder the absolute URL of the module's `python/`
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<{call: (request: object) => Promise<any>}>}
 */
export async function startPython(folder, onProgress) {
  const worker = new WatchedWorker(new URL(`worker.js?${VERSION}`, folder), {
    name: "foreboding",
    onProgress,
  });
  await worker.call({ folder: String(folder) });
  return { call: (request) => worker.call({ request }) };
}
