/** Starts Pyodide from compiled WebAssembly. A snapshot must be made and restored the same way. */

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";

/** A lock file that offers nothing to download. */
const NO_PACKAGES = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });

/** The only functions that Pyodide links at run time are WebGL's and a console's. Null ones cost nothing. */
const NULL_FUNCTIONS = new Proxy({}, { get: () => new WebAssembly.Global({ value: "i32", mutable: true }) });

/**
 * @param {WebAssembly.Module} interpreter
 * @param {import("pyodide").PyodideConfig} options
 * @param {(memory: WebAssembly.Memory) => void} onFreshMemory sees the memory before any code has run
 */
export function startInterpreter(interpreter, options, onFreshMemory) {
  const error = Symbol("error");
  // Pyodide's own step compiles only once the snapshot has arrived, and hangs on a failure.
  /** @param {WebAssembly.Imports} imports */
  const instantiate = (imports) =>
    WebAssembly.instantiate(interpreter, {
      ...imports,
      "GOT.func": NULL_FUNCTIONS,
      env: {
        ...imports.env,
        Jsv_GetError_import: () => error,
        JsvError_Check: (/** @type {unknown} */ value) => value === error,
      },
    });
  /** @type {import("pyodide").PyodideConfig["createPyodideModule"]} */
  const createPyodideModule = (settings) =>
    new Promise((resolve, reject) => {
      /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
      const instantiateWasm = (imports, done) =>
        instantiate(imports)
          .then((instance) => {
            onFreshMemory(/** @type {WebAssembly.Memory} */ (instance.exports.memory));
            done(instance, interpreter);
          })
          .catch(reject);
      createModule({ ...settings, instantiateWasm }).then(resolve, reject);
    });
  return loadPyodide({ ...options, lockFileContents: NO_PACKAGES, createPyodideModule });
}

/**
 * A snapshot repeats the interpreter's constants. XOR with fresh memory turns them to zeros, which
 * compress to nothing, and the same XOR brings them back.
 * @param {Uint8Array} snapshot changed in place
 * @param {ArrayBuffer} freshMemory
 */
export function xorConstants(snapshot, freshMemory) {
  const constants = new Int32Array(freshMemory, 0, 1 << 20);
  const headerLength = new Uint32Array(snapshot.buffer)[1];
  const saved = new Int32Array(snapshot.buffer, headerLength);
  for (let at = 0; at < constants.length; at++) saved[at] ^= constants[at];
}
