/** The campaign's encryption, off the main thread. */

import { scrypt } from "@noble/hashes/scrypt.js";
import { fromByteArray } from "base64-js";
import { answerCalls } from "../../runtime/answer-calls.js";
import { utf8 } from "../../shared/bytes.js";
import { seal, unseal } from "../sealing/seal.js";

/** It holds any record of play, so all of those are one length. */
const BLOCK = 8 * 1024;

const LONG_TEXT = 2 ** 20;

const jobs = {
  /** @param {string} key @param {string} text */
  seal: (key, text) => seal(key, text, BLOCK),
  unseal,
  /** A long text comes as a Blob, which the main thread passes on to Python's worker without copying it.
   * @param {string} key @param {string} sealed */
  async unsealForPython(key, sealed) {
    const text = await unseal(key, sealed);
    return text && text.length > LONG_TEXT ? utf8(text) : text;
  },
  /** @param {string} passphrase @param {string} salt */
  stretch: async (passphrase, salt) =>
    fromByteArray(scrypt(passphrase.normalize("NFKC"), salt, { N: 2 ** 16, r: 8, p: 1, dkLen: 32 })),
};

/** @typedef {typeof jobs} Jobs */

answerCalls((/** @type {{job: keyof Jobs, args: [string, string]}} */ { job, args }) => jobs[job](...args));
