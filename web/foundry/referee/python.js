/** The Python worker. It starts when first needed, and again if it dies. */

import { PythonStopped, startPython } from "../../runtime/client.js";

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
    if (error instanceof PythonStopped) python = null;
    throw error;
  }
}

/** Run a job, and once more if the worker died under it. @template T @param {() => Promise<T>} job */
export async function surviving(job) {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof PythonStopped)) throw error;
    return job();
  }
}
