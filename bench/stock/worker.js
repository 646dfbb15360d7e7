/** Stock Pyodide in a worker, answering web/runtime/client.js. */

let door;

async function start(folder) {
  const download = async (name) => (await fetch(new URL(name, folder))).arrayBuffer();
  const archives = Promise.all(["libraries.zip", "rules.zip"].map(download));
  const { loadPyodide } = await import(new URL("../pyodide/pyodide.mjs", folder).href);
  const python = await loadPyodide();
  for (const archive of await archives) python.unpackArchive(archive, "zip");
  door = python.runPython("from pyrules.protocol import Session; Session().call");
}

addEventListener("message", async ({ data: { folder, request } }) => {
  postMessage({ heard: true });
  postMessage({ reply: folder ? await start(folder) : JSON.parse(door(JSON.stringify(request))) });
});
