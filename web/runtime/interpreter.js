/** Starts Pyodide from compiled WebAssembly, for the build and for the browser. */

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";

/** A lock file that offers nothing to download. */
const NO_PACKAGES = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });

/** The only functions that Pyodide links at run time are WebGL's and a console's. Null ones cost nothing. */
const NULL_FUNCTIONS = new Proxy({}, { get: () => new WebAssembly.Global({ value: "i32", mutable: true }) });

/** @typedef {{memory: WebAssembly.Memory} & Record<string, any>} Exports */

/**
 * @param {Promise<WebAssembly.Module>} compiling
 * @param {import("pyodide").PyodideConfig} options
 * @param {(exports: Exports) => void} onFresh is called before any of the interpreter's code has run
 * @param {(exports: Exports) => unknown} [onLinked] is awaited just before a snapshot is restored
 */
export function startInterpreter(compiling, options, onFresh, onLinked) {
  const error = Symbol("error");
  /** @type {Exports} */
  let exports;

  /**
   * Pyodide's own step fetches the stock file, and hangs on a failure.
   * @param {WebAssembly.Imports} imports
   * @param {Function} done
   */
  async function instantiate(imports, done) {
    imports["GOT.func"] = NULL_FUNCTIONS;
    imports.env.Jsv_GetError_import = () => error;
    imports.env.JsvError_Check = (/** @type {unknown} */ value) => value === error;
    const interpreter = await compiling;
    const instance = await WebAssembly.instantiate(interpreter, imports);
    exports = /** @type {Exports} */ (instance.exports);
    onFresh(exports);
    done(instance, interpreter);
  }

  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await new Promise((resolve, reject) => {
      /** @type {typeof instantiate} */
      const instantiateWasm = (imports, done) => instantiate(imports, done).catch(reject);
      createModule({ ...settings, instantiateWasm }).then(resolve, reject);
    });
    await onLinked?.(exports);
    return module;
  }

  return loadPyodide({ ...options, lockFileContents: NO_PACKAGES, createPyodideModule });
}
