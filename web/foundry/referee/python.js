/** The Python worker. It starts when first needed, and again if it dies. */

import { startPython } from "../../runtime/client.js";
import { WorkerStopped } from "../../runtime/watched-worker.js";

/** @type {ReturnType<typeof startPython> | null} */
let python = null;

export function started() {
  python ??= startPython(new URL("python/", import.meta.url), () => {}).catch((error) => {
    python = null;
    throw error;
  });
  return python;
}

/** One request to Python. @param {object} request */
export async function callPython(request) {
  const worker = await started();
  try {
    return await worker.call(request);
  } catch (error) {
    if (error instanceof WorkerStopped) python = null;
    throw error;
  }
}
