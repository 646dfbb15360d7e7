/** Starts PyScript on our Python, and runs the page's `main`. */

import { version } from "pyodide";
import { fromFolder } from "./files.js";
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

/** @type {import("./files.js").Source} */
async function fromPage(name) {
  try {
    return new Blob([Uint8Array.fromBase64(document.getElementById(name)?.textContent ?? "")]).stream();
  } catch {
    throw new Error(`The file ${name} is cut off or damaged.`);
  }
}

/** @type {import("pyodide").PyodideAPI | undefined} */
let python;
/** Python keeps the first module that is registered under a name, so a retry refills this one. */
const boot = {};

/**
 * @param {object} host what the page's Python gets from `import host`
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<void>}
 */
export async function startPyScript(host, onProgress = () => {}) {
  python ??= await loadPython(
    PYTHON_FOLDER ? fromFolder(new URL(PYTHON_FOLDER, location.href)) : fromPage,
    onProgress,
  );
  python.registerJsModule("host", host);
  python.registerJsModule("boot", boot);
  Object.assign(globalThis, { forebodingInterpreter: { version, loadPyodide: async () => python } });
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: MAIN });
  script.setAttribute("config", JSON.stringify({ interpreter: INTERPRETER }));
  return new Promise((done, reject) => {
    Object.assign(boot, { done, failed: (/** @type {string} */ cause) => reject(new Error(cause)) });
    document.head.append(script);
    import("@pyscript/core").catch(reject);
  });
}
