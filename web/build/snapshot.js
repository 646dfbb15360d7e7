/** Makes the three files that Python starts from: the interpreter, its library and its memory. */

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";
import { startInterpreter } from "../runtime/interpreter.js";
import { LIBRARY } from "../runtime/layout.js";
import { xorConstants } from "../runtime/memory.js";
import { cached, hash, hashFiles } from "./cache.js";
import { librarySources } from "./libraries.js";
import { readFiles, writeFiles } from "./project.js";

/** @typedef {Record<string, Uint8Array>} Files */

/** Tracebacks keep their lines, and lose their columns. */
const SMALL_BYTECODE = { PYTHONNODEBUGRANGES: "1" };
const WASM = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
const BYTECODE = readFileSync("web/build/bytecode.py", "utf8");
const WARM_UP = readFileSync("web/build/warm_up.py", "utf8");
const PYSCRIPT = readFiles("node_modules/@pyscript/core/src/stdlib/pyscript", "pyscript/");
const RECIPE = [
  "web/runtime/requirements.txt",
  "web/runtime/interpreter.js",
  "web/runtime/memory.js",
  "web/build/snapshot.js",
].reduce((sum, path) => hash(sum, readFileSync(path)), hash(version, BYTECODE, hashFiles(PYSCRIPT)));

/**
 * Starts Pyodide on a library of ours.
 * @param {Uint8Array} library
 * @param {import("pyodide").PyodideConfig} [options]
 */
async function pythonOn(library, options) {
  const folder = mkdtempSync(join(tmpdir(), "foreboding-"));
  writeFiles(folder, { "library.zip": library });
  let freshMemory = new ArrayBuffer();
  const python = await startInterpreter(
    await WebAssembly.compile(WASM),
    { stdLibURL: join(folder, "library.zip"), env: SMALL_BYTECODE, ...options },
    ({ memory }) => {
      freshMemory = memory.buffer.slice();
    },
  ).finally(() => rmSync(folder, { recursive: true }));
  return { python, freshMemory };
}

/**
 * @param {import("pyodide").PyodideAPI} compiler
 * @param {Files} files
 */
function compile(compiler, files) {
  const plain = Object.entries(files).map(([name, content]) => [name, new Uint8Array(content)]);
  compiler.globals.get("add")("/out.zip", compiler.toPy(Object.fromEntries(plain)));
  return compiler.FS.readFile("/out.zip");
}

async function compileLibraries() {
  const compiler = await loadPyodide({ env: SMALL_BYTECODE });
  compiler.runPython(`${BYTECODE}\nadd("/out.zip", standard_library("${LIBRARY}"))`);
  return compile(compiler, { ...librarySources(), ...PYSCRIPT });
}

/**
 * Freed memory still holds its old bytes, and would ship. Claim every hole, largest first, and wipe it.
 * @param {any} python
 */
function zeroFreeMemory({ _module: module }) {
  const end = module._sbrk(0);
  const claimed = [];
  for (let size = 1 << 16; size >= 16; size = Math.floor(size * 0.75)) {
    let at = module._malloc(size);
    for (; at + size <= end; at = module._malloc(size)) {
      module.HEAPU8.fill(0, at, at + size);
      claimed.push(at);
    }
    module._free(at);
  }
  for (const at of claimed) module._free(at);
}

/**
 * One Python compiles and another is saved, so that the snapshot holds none of the compiler's litter.
 * @param {Files} ours
 */
async function snapshot(ours) {
  const libraries = await cached(`libraries-${RECIPE}`, compileLibraries);
  const { python: compiler } = await pythonOn(libraries);
  compiler.FS.writeFile("/out.zip", libraries);
  compiler.runPython(BYTECODE);
  const { python, freshMemory } = await pythonOn(compile(compiler, ours), { _makeSnapshot: true });
  const loaded = python.runPython(`${WARM_UP}\nimport_everything()`);
  compiler.runPython(`pack("/out.zip", "/packed.zip", set("${loaded}".split()))`);
  const library = compiler.FS.readFile("/packed.zip");
  python.FS.writeFile(LIBRARY, library);
  python.runPython("settle()");
  zeroFreeMemory(python);
  const memory = python.makeMemorySnapshot();
  xorConstants(memory, freshMemory);
  return { library, memory };
}

export function ourPython() {
  const files = Object.entries({ ...readFiles("pyrules", "pyrules/"), ...readFiles("web/page", "page/") });
  return Object.fromEntries(files.filter(([name]) => /^pyrules\/(?!cli\/)|^page\/.*\.py$/.test(name)));
}

/**
 * With the hash in its name, no cache can mix two versions. No host unpacks or refuses a ".bin".
 * @param {string} part
 * @param {Buffer} content
 */
function describe(part, content) {
  // A gzip file ends with the size of what is in it.
  const unzipped = part === "library" ? undefined : content.readUInt32LE(content.length - 4);
  return { name: `${part}-${hash(content)}.bin`, size: content.length, unzipped };
}

/** The files by name, and the list of them that the loader is built with. */
export async function buildRuntime() {
  const ours = ourPython();
  const key = hash(RECIPE, WARM_UP, hashFiles(ours));
  /** @type {ReturnType<typeof snapshot> | undefined} */
  let made;
  const make = () => {
    made ??= snapshot(ours);
    return made;
  };
  // In the order of the time that they take to unpack.
  const parts = Object.entries({
    memory: await cached(`memory-${key}`, async () => gzipSync((await make()).memory)),
    interpreter: await cached(`interpreter-${version}`, () => gzipSync(WASM, { level: 9 })),
    library: await cached(`library-${key}`, async () => (await make()).library),
  });
  const list = Object.fromEntries(parts.map(([part, content]) => [part, describe(part, content)]));
  return { list, files: Object.fromEntries(parts.map(([part, content]) => [list[part].name, content])) };
}

/** @typedef {Awaited<ReturnType<typeof buildRuntime>>} Runtime */
