/** Bytes as text that is safe inside a script element. Five characters hold four bytes, where Base64 takes 5⅓. */

/** The digits are the characters from "*" to "~", with "!" in place of "<". */
const DIGITS = Uint8Array.from({ length: 85 }, (_, value) => (value === 18 ? 33 : 42 + value));
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(code));

/** Pads to whole words. @param {Uint8Array} bytes */
export function toBase85(bytes) {
  const words = new Uint32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(words.buffer).set(bytes);
  const text = new Uint8Array(words.length * 5);
  words.forEach((word, at) => {
    for (let place = 4, left = word; place >= 0; place--, left = Math.floor(left / 85)) {
      text[5 * at + place] = DIGITS[left % 85];
    }
  });
  return new TextDecoder().decode(text);
}

/** @param {string} text @param {number} length in bytes, without the padding; a cut text gives fewer */
export function fromBase85(text, length) {
  const digits = new TextEncoder().encode(text);
  const words = new Int32Array(Math.floor(digits.length / 5));
  for (let at = 0, from = 0; at < words.length; at++) {
    let word = 0;
    for (const end = from + 5; from < end; from++) word = (Math.imul(word, 85) + VALUES[digits[from]]) | 0;
    words[at] = word;
  }
  return new Uint8Array(words.buffer).subarray(0, length);
}
