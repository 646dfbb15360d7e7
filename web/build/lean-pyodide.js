/** Leaves out the parts of Pyodide that serve only C extensions, which we don't load, or modules that we never use. */

import { readFileSync } from "node:fs";
import { minify } from "terser";
import { patched } from "./patch.js";
import { trimmed } from "./wasm.js";

/** @param {string} name */
const pyodideFile = (name) => readFileSync(`node_modules/pyodide/${name}`);

export const WASM = pyodideFile("pyodide.asm.wasm");

/** These index thousands of symbols, for linking. */
const LINKING = [
  'mergeLibSymbols(wasmExports,"main")',
  "updateGOT(origExports)",
  "updateTableMap(0,wasmTable.length)",
];

/** The exports that web/runtime/memory.js reads. */
const OUR_EXPORTS = /^(_PyRuntime$|_PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET|emscripten_stack_)/;

/** Libraries that nothing calls, each by the exports between which it was linked. @type {[string, string][]} */
const UNUSED_CODE = [
  ["sqlite3_status64", "FSE_versionNumber"],
  ["PyInit__xxtestfuzz", "PyInit__testclinic_limited"],
  ["ZSTD_compressBound", "ZSTD_splitBlock"],
];

/** @param {string} code */
function countWords(code) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const word of code.match(/[\w$]+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** @param {string} code */
function withoutUnreadExports(code) {
  const assignment = /([\w$]+)=(?:Module\["[\w$]+"\]=)?wasmExports\["[\w$]+"\](?:\.value>>>0)?[;}]/g;
  const counts = countWords(code.replace(assignment, "") + pyodideFile("pyodide.mjs"));
  // The one mention left is the variable's declaration.
  return patched(code, assignment, (line, name) => (counts.get(name) === 1 ? line.slice(-1) : line));
}

/** Unties graphics, sound and the like, so that the minifier can drop them. @param {string} code */
function withoutUnaskedImports(code) {
  const asked = WebAssembly.Module.imports(new WebAssembly.Module(WASM))
    .filter(({ kind }) => kind === "function")
    .map(({ name }) => name);
  const offered = patched(code, /(?<=var wasmImports=\{)[^}]+/, (entries) =>
    String(entries.split(",").filter((entry) => asked.includes(entry.split(":")[0]))),
  );
  const unsigned = patched(offered, /(?<=[;}])[\w$]+\.sig="\w+";/g, () => "");
  return patched(unsigned, /(?<=[;}])Module\["(_\w+)"\]=\1;/g, (line, name) =>
    asked.includes(name.slice(1)) ? line : "",
  );
}

export async function leanScript() {
  const whole = String(pyodideFile("pyodide.asm.mjs"));
  const unlinked = LINKING.reduce((code, call) => patched(code, call, () => ""), whole);
  const untied = withoutUnaskedImports(withoutUnreadExports(unlinked));
  // A direct `eval` could read any variable, so none could be dropped.
  const closed = patched(untied, /\beval\(/g, () => "(0,eval)(");
  const compress = { defaults: false, unused: true, side_effects: true, passes: 6 };
  return Buffer.from((await minify(closed, { module: true, mangle: false, compress })).code ?? "");
}

/**
 * @param {string} script the lean one, whose words say which exports are still read
 * @param {import("./wasm.js").Range[]} data the addresses that only a start without a snapshot reads
 */
export function leanWasm(script, data) {
  const words = countWords(script);
  return trimmed(WASM, (name) => words.has(name) || OUR_EXPORTS.test(name), { code: UNUSED_CODE, data });
}
