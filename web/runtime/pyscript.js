/** Starts PyScript on our Python, and runs the page's `main`. */

import { version } from "pyodide";
import { fromPage } from "./embedded.js";
import { fromFolder } from "./hosted.js";
import { INTERPRETER } from "./layout.js";
import { loadPython } from "./python.js";

const MAIN = `
from boot import done, failed
try:
    from page.main import main
    await main()
except Exception:
    from traceback import format_exc
    failed(format_exc())
else:
    done()
`;

/**
 * Call it once. To try again, reload the page.
 * @param {object} host what the page's Python gets from `import host`
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<void>}
 */
export async function startPyScript(host, onProgress) {
  const source = PYTHON_FOLDER ? fromFolder(new URL(PYTHON_FOLDER, location.href)) : fromPage;
  const python = await loadPython(source, onProgress);
  Object.assign(globalThis, { forebodingInterpreter: { version, loadPyodide: async () => python } });
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: MAIN });
  script.setAttribute("config", JSON.stringify({ interpreter: INTERPRETER }));
  document.head.append(script);
  return new Promise((done, reject) => {
    python.registerJsModule("host", host);
    python.registerJsModule("boot", {
      done,
      failed: (/** @type {string} */ cause) => reject(new Error(cause)),
    });
    import("@pyscript/core").catch(reject);
  });
}
