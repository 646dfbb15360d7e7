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

/** A long blob may come as a Blob, to spare the main thread. @param {{blobs?: Record<string, any>}} request */
async function withTexts(request) {
  const { blobs = {} } = request;
  for (const [name, blob] of Object.entries(blobs)) if (blob instanceof Blob) blobs[name] = await blob.text();
  return request;
}

answerCalls(
  async ({ folder, request }) => (session ? session(await withTexts(request)) : start(folder)),
  (error) => !session || Boolean(error.pyodide_fatal_error),
);
