/** The worker's side of client.js. */

import { answerCalls } from "./answer-calls.js";
import { fromFolder } from "./hosted.js";
import { inJson } from "./json.js";
import { textOf, toPassOn } from "./long-texts.js";
import { loadPython } from "./python.js";

/** @type {ReturnType<typeof inJson> | undefined} */
let session;

/** @param {string} folder */
async function start(folder) {
  const python = await loadPython(fromFolder(folder), (progress) => postMessage({ progress }));
  session = inJson(python.runPython("from pyrules.protocol import Session; Session().call"));
}

/** @param {{blobs?: Record<string, any>}} message @param {(blob: any) => unknown} convert */
async function withBlobs(message, convert) {
  const { blobs = {} } = message;
  for (const [name, blob] of Object.entries(blobs)) blobs[name] = await convert(blob);
  return message;
}

answerCalls(
  async ({ folder, request }) =>
    session ? withBlobs(session(await withBlobs(request, textOf)), toPassOn) : start(folder),
  (error) => !session || Boolean(error.pyodide_fatal_error),
);
