/** The Python libraries that ship in the browser, as installed on this machine. */

import { hostPython } from "./project.js";

/** @returns {{name: string, version: string, sources: Record<string, string>, licences: string[]}[]} */
export const pythonLibraries = () => JSON.parse(hostPython("web/build/libraries.py"));
