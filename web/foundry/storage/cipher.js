/** Keys, fingerprints, and the way to the worker that encrypts. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { fromByteArray } from "base64-js";
import { say } from "../i18n.js";

/** @typedef {import("./cipher-worker.js").Jobs} Jobs */

const PATIENCE_MS = 20_000;

export const newKey = () => fromByteArray(randomBytes(32));

/** A fingerprint that is also a valid document id. @param {string} text */
export const digest = (text) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);

/** @type {Worker | null} */
let worker = null;

/** A worker can't start from another origin, but a blob can import from one. */
function startWorker() {
  const source = `import ${JSON.stringify(new URL("cipher-worker.js", import.meta.url).href)};`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
}

/**
 * A worker that is killed says nothing. So after a long silence a new one is asked too, and the first answer counts.
 * @param {keyof Jobs} job
 * @returns {(...args: string[]) => Promise<any>}
 */
const inWorker =
  (job) =>
  (...args) =>
    new Promise((resolve, reject) => {
      worker ??= startWorker();
      const asked = worker;
      const silence = setTimeout(() => {
        if (worker === asked) worker = null;
        inWorker(job)(...args).then(resolve, reject);
      }, PATIENCE_MS);
      const { port1, port2 } = new MessageChannel();
      const over = new AbortController();
      const fail = () => {
        clearTimeout(silence);
        worker = null;
        reject(new Error(say("Refused.NoCipher")));
      };
      worker.addEventListener("error", fail, { signal: over.signal });
      port1.onmessage = ({ data }) => {
        clearTimeout(silence);
        over.abort();
        port1.close();
        if (data.error) reject(data.error);
        else resolve(data.result);
      };
      worker.postMessage({ job, args }, [port2]);
    });

/** @type {Jobs["seal"]} */
export const seal = inWorker("seal");
/** @type {Jobs["unseal"]} */
export const unseal = inWorker("unseal");
/** @type {Jobs["stretch"]} */
export const stretch = inWorker("stretch");
