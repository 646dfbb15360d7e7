/** Reads the files that the one-file page carries. Workers unpack each while the browser parses the next. */

import { damaged } from "./files.js";

/**
 * The element's text, once the parser is past it.
 * @param {string} id
 * @returns {Promise<string>}
 */
const textOf = (id) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const element = document.getElementById(id);
      if (!element?.nextSibling && document.readyState === "loading") return;
      observer.disconnect();
      document.removeEventListener("readystatechange", look);
      resolve(element?.textContent ?? "");
    }
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", look);
    look();
  });

/** @type {import("./files.js").Reader} */
export async function fromPage(file, onBytes) {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(UNPACKER)}`);
  const unpacked = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(damaged(file)));
    worker.onerror = (event) => reject(new Error(`This browser can't unpack Python. ${event.message ?? ""}`));
  });
  textOf(file.name).then((text) => worker.postMessage({ file, text }));
  const bytes = await unpacked.finally(() => worker.terminate());
  document.getElementById(file.name)?.remove();
  onBytes(file.size);
  return bytes;
}
