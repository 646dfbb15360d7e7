/** Reads the files that the one-file page carries. Each is read as soon as the parser is past it. */

import { fromBase85 } from "./base85.js";
import { damaged } from "./files.js";

/** @typedef {import("./files.js").RuntimeFile} RuntimeFile */

/**
 * @param {string} id
 * @returns {Promise<void>}
 */
const parsed = (id) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const element = document.getElementById(id);
      if (!element?.nextSibling && document.readyState === "loading") return;
      observer.disconnect();
      document.removeEventListener("readystatechange", look);
      resolve();
    }
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", look);
    look();
  });

/** @param {RuntimeFile} file */
function take(file) {
  const element = document.getElementById(file.name);
  element?.remove();
  return fromBase85(element?.textContent ?? "", file.size);
}

/** @type {import("./files.js").Source} */
export const fromPage = {
  async read(file, onBytes) {
    await parsed(file.name);
    onBytes(file.size);
    return take(file);
  },
  async reserve(file) {
    await parsed(file.name);
    if (!document.getElementById(file.name)?.nextSibling) throw damaged(file);
    return () => take(file);
  },
};
