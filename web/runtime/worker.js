/** The worker's side of client.js. */

import { fromFolder } from "./files.js";
import { inJson } from "./json.js";
import { loadPython } from "./python.js";

/** @type {ReturnType<typeof inJson>} */
let door;

/** @param {string} folder */
async function start(folder) {
  const python = await loadPython(fromFolder(folder), (progress) => postMessage({ progress }));
  door = inJson(python.runPython("from pyrules.protocol import Session; Session().call"));
}

/** @param {object} request */
function call(request) {
  postMessage({ heard: true });
  return door(request);
}

addEventListener("message", async ({ data: { folder, request } }) => {
  try {
    postMessage({ reply: folder ? await start(folder) : call(request) });
  } catch (cause) {
    const error = /** @type {Error & {pyodide_fatal_error?: boolean}} */ (cause);
    postMessage({
      error: error.message,
      cause: error.cause,
      fatal: Boolean(folder || error.pyodide_fatal_error),
    });
  }
});
