/** Where things are, and the host's Python. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

export const VERSION = readFileSync("pyrules/version.py", "utf8").split('"')[1];

/**
 * Runs the Python in which the browser's libraries are installed.
 * @param {string[]} args
 */
export const hostPython = (...args) =>
  execFileSync(process.env.PYTHON ?? ".venv/bin/python", args, { encoding: "utf8" });

/**
 * Every file under a folder, by its path from there.
 * @param {string} folder
 */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("__pycache__"))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .sort();

/**
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} files
 */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/**
 * @param {string} folder
 * @param {string} [prefix] put before each name
 */
export const readFiles = (folder, prefix = "") =>
  Object.fromEntries(filesIn(folder).map((name) => [prefix + name, readFileSync(join(folder, name))]));

/**
 * @param {string} folder its contents go at the root of the archive
 * @param {string} archive
 */
export const zip = (folder, archive) =>
  hostPython("-m", "zipfile", "--create", archive, ...readdirSync(folder).map((name) => join(folder, name)));
