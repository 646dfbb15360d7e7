/** Reads the files that the one-file page carries. Each is read as soon as the parser is past it. */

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
  if (!Uint8Array.fromBase64) throw new Error("This browser is too old to unpack Python.");
  const element = document.getElementById(file.name);
  element?.remove();
  try {
    return Uint8Array.fromBase64(element?.textContent ?? "");
  } catch {
    throw damaged(file);
  }
}

/** @type {import("./files.js").Source} */
export const fromPage = {
  async read(file, onBytes) {
    await parsed(file.name);
    onBytes(file.size);
    return take(file);
  },
  reserve: (file) => () => take(file),
};
