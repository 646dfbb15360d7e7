/** Makes the three files that Python starts from: the interpreter, its library and its memory. */

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";
import { LIBRARY, NO_PACKAGES } from "../runtime/layout.js";
import { cached, hash, hashFiles } from "./cache.js";
import { pythonLibraries } from "./libraries.js";
import { readFiles, writeFiles } from "./project.js";

/** @typedef {Record<string, Uint8Array>} Files */

const BYTECODE = readFileSync("web/build/bytecode.py", "utf8");
const WARM_UP = readFileSync("web/build/warm_up.py", "utf8");
const RECIPE = hash(
  version,
  BYTECODE,
  readFileSync("web/runtime/requirements.txt"),
  readFileSync("package-lock.json"),
);

/**
 * Starts Pyodide on a library of ours.
 * @param {Uint8Array} library
 * @param {import("pyodide").PyodideConfig} [options]
 */
async function pythonOn(library, options) {
  const folder = mkdtempSync(join(tmpdir(), "foreboding-"));
  writeFiles(folder, { "library.zip": library });
  const stdLibURL = join(folder, "library.zip");
  return loadPyodide({ stdLibURL, lockFileContents: NO_PACKAGES, ...options }).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {Files} files
 */
function compile(python, files) {
  const plain = Object.entries(files).map(([name, content]) => [name, new Uint8Array(content)]);
  python.globals.get("add")("/out.zip", python.toPy(Object.fromEntries(plain)));
  return python.FS.readFile("/out.zip");
}

async function compileLibraries() {
  const python = await loadPyodide();
  python.runPython(`${BYTECODE}\nadd("/out.zip", standard_library("${LIBRARY}"))`);
  const sources = pythonLibraries().flatMap((library) => Object.entries(library.sources));
  return compile(python, {
    ...Object.fromEntries(sources.map(([name, path]) => [name, readFileSync(path)])),
    ...readFiles("node_modules/@pyscript/core/src/stdlib/pyscript", "pyscript/"),
  });
}

/** @param {Files} files */
async function compileOurs(files) {
  const libraries = await cached(`libraries-${RECIPE}`, compileLibraries);
  const python = await pythonOn(libraries);
  python.FS.writeFile("/out.zip", libraries);
  python.runPython(BYTECODE);
  return compile(python, files);
}

/** @param {Uint8Array} library */
async function snapshot(library) {
  const python = await pythonOn(library, { _makeSnapshot: true });
  python.runPython(WARM_UP);
  return gzipSync(python.makeMemorySnapshot());
}

function ourPython() {
  const rules = Object.entries(readFiles("pyrules", "pyrules/")).filter(
    ([name]) => !name.startsWith("pyrules/cli/"),
  );
  const page = Object.entries(readFiles("web/page", "page/")).filter(([name]) => name.endsWith(".py"));
  return Object.fromEntries([...rules, ...page]);
}

/** The files by name, and the list of them that the loader is built with. */
export async function buildRuntime() {
  const ours = ourPython();
  const library = await cached(`library-${hash(RECIPE, hashFiles(ours))}`, () => compileOurs(ours));
  const memory = await cached(`memory-${hash(library, WARM_UP)}`, () => snapshot(library));
  const interpreter = await cached(`interpreter-${version}`, () =>
    gzipSync(readFileSync("node_modules/pyodide/pyodide.asm.wasm"), { level: 9 }),
  );
  // With the hash in the name, no cache can mix two versions. No host unpacks or refuses a ".bin".
  const parts = Object.entries({ interpreter, memory, library }).map(([part, content]) => ({
    part,
    content,
    name: `${part}-${hash(content)}.bin`,
  }));
  return {
    files: Object.fromEntries(parts.map(({ name, content }) => [name, content])),
    list: Object.fromEntries(
      parts.map(({ part, name, content }) => [
        part,
        { name, size: content.length, gzip: part !== "library" },
      ]),
    ),
  };
}

/** @typedef {Awaited<ReturnType<typeof buildRuntime>>} Runtime */
