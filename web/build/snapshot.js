/** Runs Pyodide under Node, to compile Python, to save a started interpreter's memory, and to compress. */

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { startInterpreter } from "../runtime/interpreter.js";
import { LIBRARY } from "../runtime/layout.js";
import { freshData, saveMemory } from "../runtime/memory.js";
import { untrackObjects, zeroFreeMemory, zeroNewMemory } from "./heap.js";
import { WASM } from "./lean-pyodide.js";
import { writeFiles } from "./project.js";

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {import("pyodide").PyodideAPI} Python */

/** Tracebacks keep their lines, and lose their columns. */
const SMALL_BYTECODE = { PYTHONNODEBUGRANGES: "1" };
const BYTECODE = readFileSync("web/build/bytecode.py", "utf8");
const WARM_UP = readFileSync("web/build/warm_up.py", "utf8");

/**
 * Starts Pyodide on a library of ours.
 * @param {Uint8Array} library
 * @param {import("pyodide").PyodideConfig} [options]
 */
async function pythonOn(library, options) {
  const folder = mkdtempSync(join(tmpdir(), "foreboding-"));
  writeFiles(folder, { "library.zip": library });
  /** @type {(heapEnd: number) => Uint8Array} */
  let save;
  /** @type {any} */
  const python = await startInterpreter(
    WebAssembly.compile(WASM),
    { stdLibURL: join(folder, "library.zip"), env: SMALL_BYTECODE, ...options },
    (exports) => {
      const fresh = freshData(exports);
      save = (heapEnd) => saveMemory(exports, fresh, heapEnd);
    },
  ).finally(() => rmSync(folder, { recursive: true }));
  return { python, memory: () => save(python._module._sbrk(0)) };
}

/** Adds to the compiler's library, and gives all of it. @param {Python} compiler @param {Files} files */
function compile(compiler, files) {
  const plain = Object.entries(files).map(([name, content]) => [name, new Uint8Array(content)]);
  compiler.globals.get("add")("/out.zip", compiler.toPy(Object.fromEntries(plain)));
  return compiler.FS.readFile("/out.zip");
}

/** The standard library and these, compiled, as a zip. @param {Files} sources */
export async function compileLibraries(sources) {
  const compiler = await loadPyodide({ env: SMALL_BYTECODE });
  compiler.runPython(`${BYTECODE}\nadd("/out.zip", standard_library("${LIBRARY}"))`);
  return compile(compiler, sources);
}

/** @param {Uint8Array} libraries @returns {Promise<Python>} */
export async function startCompiler(libraries) {
  const { python } = await pythonOn(libraries);
  python.FS.writeFile("/out.zip", libraries);
  python.runPython(BYTECODE);
  return python;
}

/** @param {Python} compiler @param {Uint8Array} content @param {number} level */
export function compress(compiler, content, level) {
  compiler.FS.writeFile("/packed", content);
  compiler.globals.get("compress")("/packed", level);
  return compiler.FS.readFile("/packed");
}

/**
 * Where the interpreter keeps the modules that it starts itself from.
 * @param {any} compiler
 * @returns {import("./wasm.js").Range[]}
 */
export function frozenModules(compiler) {
  const modules = compiler.runPython("frozen_modules()").toJs();
  const memory = Buffer.from(compiler._module.HEAPU8.buffer);
  return modules.map((/** @type {Uint8Array} */ code) => {
    const start = memory.indexOf(code);
    return { start, end: start + code.length };
  });
}

/**
 * One Python compiles and another is saved, so that the snapshot holds none of the compiler's litter.
 * @param {Python} compiler
 * @param {Files} ours
 * @returns {Promise<Record<"header" | "memory" | "library", Uint8Array>>}
 */
export async function snapshot(compiler, ours) {
  const { python, memory } = await pythonOn(compile(compiler, ours), { _makeSnapshot: true });
  const stopZeroing = zeroNewMemory(python);
  const loaded = python.runPython(`${WARM_UP}\nimport_everything("${LIBRARY}")`);
  compiler.runPython(`without("/out.zip", set("${loaded}".split()), "/library.zip")`);
  const library = compiler.FS.readFile("/library.zip");
  python.FS.writeFile(LIBRARY, library);
  python.runPython(`settle("${LIBRARY}")`);
  untrackObjects(python);
  stopZeroing();
  zeroFreeMemory(python);
  // Pyodide's own snapshot is a header, which gives its own length, and then the whole memory.
  const whole = python.makeMemorySnapshot();
  return { header: whole.slice(0, new Uint32Array(whole.buffer)[1]), memory: memory(), library };
}
