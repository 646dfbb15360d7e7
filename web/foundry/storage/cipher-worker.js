/** The campaign's encryption, off the main thread. */

import { scrypt } from "@noble/hashes/scrypt.js";
import { fromByteArray } from "base64-js";
import { answerCalls } from "../../runtime/answer-calls.js";
import { textOf, toPassOn } from "../../runtime/long-texts.js";
import { seal, unseal } from "../sealing/seal.js";

/** It holds any record of play, so all of those are one length. */
const BLOCK = 8 * 1024;

const jobs = {
  /** @param {string} key @param {string | Blob} text */
  seal: async (key, text) => seal(key, await textOf(text), BLOCK),
  unseal,
  /** @param {string} key @param {string} sealed */
  unsealForPython: async (key, sealed) => toPassOn(await unseal(key, sealed)),
  /** @param {string} passphrase @param {string} salt */
  stretch: async (passphrase, salt) =>
    fromByteArray(scrypt(passphrase.normalize("NFKC"), salt, { N: 2 ** 16, r: 8, p: 1, dkLen: 32 })),
};

/** @typedef {typeof jobs} Jobs */

answerCalls((/** @type {{job: keyof Jobs, args: [string, string]}} */ { job, args }) => jobs[job](...args));
