/** Fingerprints, and the way to the worker that encrypts. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { surviving, WatchedWorker } from "../../runtime/watched-worker.js";

/** @typedef {import("./cipher-worker.js").Jobs} Jobs */

export { newKey } from "../sealing/seal.js";

/** A fingerprint that is also a valid document id. @param {string} text */
export const digest = (text) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);

/** @type {WatchedWorker | undefined} */
let worker;

/** @param {keyof Jobs} job @returns {(...args: (string | Blob)[]) => Promise<any>} */
const inWorker =
  (job) =>
  (...args) =>
    surviving(() => {
      if (!worker || worker.stopped) worker = new WatchedWorker(new URL("cipher-worker.js", import.meta.url));
      return worker.call({ job, args });
    });

/** @type {Jobs["seal"]} */
export const seal = inWorker("seal");
/** @type {Jobs["unseal"]} */
export const unseal = inWorker("unseal");
/** @type {Jobs["unsealForPython"]} */
export const unsealForPython = inWorker("unsealForPython");
/** @type {Jobs["stretch"]} */
export const stretch = inWorker("stretch");
