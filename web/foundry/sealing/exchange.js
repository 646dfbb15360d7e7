/** X25519: two browsers agree a key while everyone listens. It is bundled alone, as only a new browser needs it. */

import { pow } from "@noble/curves/abstract/modular.js";
import { montgomery } from "@noble/curves/abstract/montgomery.js";

const P = 2n ** 255n - 19n;

/** By the parameters of RFC 7748. The library's ready-made one would add 7 KB to a player's start. */
const x25519 = montgomery({
  P,
  type: "x25519",
  powPminus2: (x) => pow(x, P - 2n, P),
  adjustScalarBytes: (bytes) =>
    Uint8Array.from(bytes, (byte, at) => (at === 0 ? byte & 248 : at === 31 ? (byte & 127) | 64 : byte)),
});

/** @param {Uint8Array} bytes */
const base64 = (bytes) => btoa(String.fromCharCode(...bytes));

/** @param {string} text base64 */
const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** Send `offer` to the other side, and give theirs to `keyWith`, which throws if it is no offer. */
export function newExchange(secret = x25519.utils.randomSecretKey()) {
  return {
    offer: base64(x25519.getPublicKey(secret)),
    /** @param {string} offer */
    keyWith: (offer) => base64(x25519.getSharedSecret(secret, bytesOf(offer))),
  };
}
