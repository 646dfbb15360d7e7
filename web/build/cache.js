/** Keeps the slow steps' results, by a hash of what went into them. */

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

const FOLDER = "node_modules/.cache/foreboding";
const DAY = 24 * 60 * 60 * 1000;

/** @param {(string | Uint8Array)[]} parts */
export const hash = (...parts) =>
  parts
    .reduce((sum, part) => sum.update(`${part.length}:`).update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** @param {Record<string, string | Uint8Array>} files */
export const hashFiles = (files) => hash(...Object.entries(files).flat());

/**
 * @param {string} key
 * @param {() => Uint8Array | Promise<Uint8Array>} make
 */
export async function cached(key, make) {
  const path = join(FOLDER, key);
  if (!existsSync(path)) {
    mkdirSync(FOLDER, { recursive: true });
    sweep();
    writeFileSync(`${path}.${process.pid}`, await make());
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}

function sweep() {
  for (const path of readdirSync(FOLDER).map((name) => join(FOLDER, name))) {
    if (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > DAY)
      rmSync(path, { force: true });
  }
}
