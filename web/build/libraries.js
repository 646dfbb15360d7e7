/** The Python libraries that ship in the browser, as installed on this machine. */

import { readFileSync } from "node:fs";
import { hostPython } from "./project.js";

/** @returns {{name: string, version: string, sources: Record<string, string>, licences: string[]}[]} */
export const pythonLibraries = () => JSON.parse(hostPython("web/build/libraries.py"));

/** Their source files, by the path that Python imports them from. */
export const librarySources = () =>
  Object.fromEntries(
    pythonLibraries()
      .flatMap((library) => Object.entries(library.sources))
      .map(([name, path]) => [name, readFileSync(path)]),
  );
