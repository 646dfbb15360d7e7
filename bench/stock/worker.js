/** Stock Pyodide in a worker, answering web/runtime/client.js. */

import { answerCalls } from "../../web/runtime/answer-calls.js";
import { inJson } from "../../web/runtime/json.js";

let session;

async function start(folder) {
  const download = async (name) => (await fetch(new URL(name, folder))).arrayBuffer();
  const archives = Promise.all(["libraries.zip", "rules.zip"].map(download));
  const { loadPyodide } = await import(new URL("../pyodide/pyodide.mjs", folder).href);
  const python = await loadPyodide();
  for (const archive of await archives) python.unpackArchive(archive, "zip");
  session = inJson(python.runPython("from pyrules.protocol import Session; Session().call"));
}

answerCalls(({ folder, request }) => (session ? session(request) : start(folder)));
