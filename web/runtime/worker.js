/** The worker's side of client.js. */

import { answerCalls } from "./answer-calls.js";
import { fromFolder } from "./hosted.js";
import { inJson } from "./json.js";
import { loadPython } from "./python.js";

/** @type {ReturnType<typeof inJson> | undefined} */
let session;

/** @param {string} folder */
async function start(folder) {
  const python = await loadPython(fromFolder(folder), (progress) => postMessage({ progress }));
  session = inJson(python.runPython("from pyrules.protocol import Session; Session().call"));
}

answerCalls(
  ({ folder, request }) => (session ? session(request) : start(folder)),
  (error) => !session || Boolean(error.pyodide_fatal_error),
);
