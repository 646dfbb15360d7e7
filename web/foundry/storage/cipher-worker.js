/** Encryption, off the main thread. It needs no `crypto.subtle`, which plain http lacks. */

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { scrypt } from "@noble/hashes/scrypt.js";
import { fromByteArray, toByteArray } from "base64-js";

const BLOCK = 8 * 1024;
const LENGTH_BYTES = 4;

/** @param {string} key */
const cipher = (key) => managedNonce(xchacha20poly1305)(toByteArray(key));

/** @param {BlobPart} data @param {CompressionStream | DecompressionStream} stream */
const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));

const jobs = {
  /** Compress, pad to a power of two times the block, and encrypt: so all play records are one length.
   * @param {string} key @param {string} text */
  async seal(key, text) {
    const packed = new Uint8Array(await through(text, new CompressionStream("deflate")).arrayBuffer());
    const blocks = 2 ** Math.max(0, Math.ceil(Math.log2((LENGTH_BYTES + packed.length) / BLOCK)));
    const padded = new Uint8Array(blocks * BLOCK);
    new DataView(padded.buffer).setUint32(0, packed.length);
    padded.set(packed, LENGTH_BYTES);
    return fromByteArray(cipher(key).encrypt(padded));
  },

  /** Resolves to null if the text is damaged, or was sealed with another key.
   * @param {string} key @param {string} sealed */
  async unseal(key, sealed) {
    try {
      const padded = cipher(key).decrypt(toByteArray(sealed));
      const length = new DataView(padded.buffer, padded.byteOffset).getUint32(0);
      const packed = padded.slice(LENGTH_BYTES, LENGTH_BYTES + length);
      return await through(packed, new DecompressionStream("deflate")).text();
    } catch {
      return null;
    }
  },

  /** @param {string} passphrase @param {string} salt */
  async stretch(passphrase, salt) {
    return fromByteArray(scrypt(passphrase.normalize("NFKC"), salt, { N: 2 ** 16, r: 8, p: 1, dkLen: 32 }));
  },
};

/** @typedef {typeof jobs} Jobs */

/** @param {MessageEvent<{job: keyof Jobs, args: [string, string]}>} event */
self.onmessage = ({ data, ports: [port] }) =>
  jobs[data.job](...data.args).then(
    (result) => port?.postMessage({ result }),
    (error) => port?.postMessage({ error }),
  );
