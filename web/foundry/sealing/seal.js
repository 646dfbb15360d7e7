/** Text that is compressed, padded and encrypted. It needs no `crypto.subtle`, which plain http lacks. */

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { fromByteArray, toByteArray } from "base64-js";

/** It holds any ordinary card, guide entry, request or reply, so all of those are one length. */
const SMALL_BLOCK = 2 * 1024;
const LENGTH_BYTES = 4;

export const newKey = () => fromByteArray(randomBytes(32));

/** @param {string} key */
const cipher = (key) => managedNonce(xchacha20poly1305)(toByteArray(key));

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} stream */
const through = (bytes, stream) => new Response(new Response(bytes).body?.pipeThrough(stream));

/** Its length is a power of two times the block. @param {string} key @param {string} text */
export async function seal(key, text, block = SMALL_BLOCK) {
  const stream = through(new TextEncoder().encode(text), new CompressionStream("deflate"));
  const packed = new Uint8Array(await stream.arrayBuffer());
  const blocks = 2 ** Math.max(0, Math.ceil(Math.log2((LENGTH_BYTES + packed.length) / block)));
  const padded = new Uint8Array(blocks * block);
  new DataView(padded.buffer).setUint32(0, packed.length);
  padded.set(packed, LENGTH_BYTES);
  return fromByteArray(cipher(key).encrypt(padded));
}

/** @param {string} key @param {string} sealed */
function decrypted(key, sealed) {
  try {
    return cipher(key).decrypt(toByteArray(sealed));
  } catch {
    return null;
  }
}

/** Resolves to null if the text is damaged, or was sealed with another key.
 * @param {string} key @param {string} sealed */
export async function unseal(key, sealed) {
  const padded = decrypted(key, sealed);
  if (!padded || padded.length < LENGTH_BYTES) return null;
  const length = new DataView(padded.buffer, padded.byteOffset).getUint32(0);
  const packed = padded.slice(LENGTH_BYTES, LENGTH_BYTES + length);
  return through(packed, new DecompressionStream("deflate"))
    .text()
    .catch(() => null);
}

/** @param {string} key @param {unknown} value */
export const sealValue = (key, value) => seal(key, JSON.stringify(value));

/** @param {string} key @param {string} sealed @returns {Promise<any>} null if it won't open */
export const unsealValue = (key, sealed) =>
  unseal(key, sealed)
    .then((text) => JSON.parse(text ?? "null"))
    .catch(() => null);

/** Any one of these keys opens it, and nothing in it says whose they are.
 * @param {string[]} keys @param {unknown} value */
export async function sealForAny(keys, value) {
  const own = newKey();
  const copies = keys.map((key) => fromByteArray(cipher(key).encrypt(toByteArray(own))));
  return [await sealValue(own, value), ...copies].join(".");
}

/** @param {string} key @param {string} sealed by `sealForAny` @returns {Promise<any>} null if it won't open */
export async function unsealAsOne(key, sealed) {
  const [body = "", ...copies] = sealed.split(".");
  for (const copy of copies) {
    const own = decrypted(key, copy);
    if (own) return unsealValue(fromByteArray(own), body);
  }
  return null;
}
