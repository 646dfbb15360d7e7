/** Makes the three files that Python starts from: the interpreter, its memory and its library. */

import { readFileSync } from "node:fs";
import { version } from "pyodide";
import { toBase85 } from "../runtime/base85.js";
import { cached, hash, hashFiles } from "./cache.js";
import { leanScript, leanWasm } from "./lean-pyodide.js";
import { librarySources } from "./libraries.js";
import { patched, replacingFiles } from "./patch.js";
import { readFiles } from "./project.js";
import { compileLibraries, compress, frozenModules, snapshot, startCompiler } from "./snapshot.js";

/** Zstandard's levels. */
const [QUICKEST, SMALLEST] = [1, 22];
const PYSCRIPT = readFiles("node_modules/@pyscript/core/src/stdlib/pyscript", "pyscript/");

/** @param {string[]} paths under web/ */
const hashOf = (...paths) => hash(version, ...paths.map((path) => readFileSync(`web/${path}`)));

const LEAN = hashOf("build/lean-pyodide.js", "build/wasm.js");
const LIBRARIES = hash(hashOf("runtime/requirements.txt", "build/bytecode.py"), hashFiles(PYSCRIPT));
const SNAPSHOT = hashOf(
  "build/snapshot.js",
  "build/heap.js",
  "build/warm_up.py",
  "runtime/interpreter.js",
  "runtime/memory.js",
);

export function ourPython() {
  const files = Object.entries({ ...readFiles("pyrules", "pyrules/"), ...readFiles("web/page", "page/") });
  return Object.fromEntries(files.filter(([name]) => /^pyrules\/(?!cli\/)|^page\/.*\.py$/.test(name)));
}

/** The zstddec package's WebAssembly. Its wrapper would copy each result, and keep the memory for ever. */
function zstandard() {
  const source = readFileSync("node_modules/zstddec/dist/zstddec.mjs", "utf8");
  const wasm = Buffer.from(
    patched(source, /^.*["'](AGFzbQ[^"']+).*$/s, (_all, base64) => base64),
    "base64",
  );
  return { text: toBase85(wasm), size: wasm.length };
}

/** @template T @param {() => T} make @returns {() => T} */
function once(make) {
  /** @type {T} */
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

/**
 * With the hash in its name, no cache can mix two versions. No host unpacks or refuses a ".bin".
 * @param {string} part
 * @param {Buffer} content a Zstandard frame of one segment, which gives its unpacked size after 5 bytes
 */
const describe = (part, content) => ({
  name: `${part}-${hash(content)}.bin`,
  size: content.length,
  unpacked: content.readUInt32LE(5),
});

/**
 * The files by name, and the constants and the plugin that their loader is bundled with.
 * @param {boolean} quick
 */
export async function buildRuntime(quick) {
  const ours = ourPython();
  const level = quick ? QUICKEST : SMALLEST;
  const key = hash(LIBRARIES, SNAPSHOT, hashFiles(ours), String(level));
  const libraries = () => compileLibraries({ ...librarySources(), ...PYSCRIPT });
  const compiler = once(async () => startCompiler(await cached(`libraries-${LIBRARIES}`, libraries)));
  const saved = once(async () => snapshot(await compiler(), ours));
  /** @param {"memory" | "library"} part */
  const packed = (part) =>
    cached(`${part}-${key}`, async () => compress(await compiler(), (await saved())[part], level));

  const script = String(await cached(`script-${LEAN}`, leanScript));
  // In the order in which they are needed.
  const parts = Object.entries({
    interpreter: await cached(`wasm-${LEAN}-${LIBRARIES}`, async () =>
      compress(await compiler(), leanWasm(script, frozenModules(await compiler())), SMALLEST),
    ),
    memory: await packed("memory"),
    library: await packed("library"),
  });
  const header = await cached(`header-${key}`, async () => (await saved()).header);
  const list = Object.fromEntries(parts.map(([part, content]) => [part, describe(part, content)]));
  return {
    files: Object.fromEntries(parts.map(([part, content]) => [list[part].name, content])),
    constants: { RUNTIME_FILES: list, SNAPSHOT_HEADER: [...header], ZSTANDARD: zstandard() },
    plugin: replacingFiles([[/pyodide\.asm\.mjs$/, script]]),
  };
}

/** @typedef {Awaited<ReturnType<typeof buildRuntime>>} Runtime */
