/** Text to bytes, and bytes to text. */

const BLOB_PART = 4 * 2 ** 20;

/** Several times quicker than a Blob of the text itself. @param {string} text */
export const utf8 = (text) => new Blob([new TextEncoder().encode(text)]);

/** Encodes a long text in parts, so that the page stays alive. @param {string} text @param {string} type */
export async function blobOf(text, type) {
  const parts = [];
  for (let start = 0; start < text.length; ) {
    if (start) await new Promise((painted) => setTimeout(painted));
    let end = start + BLOB_PART;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++; // a surrogate pair stays whole
    parts.push(utf8(text.slice(start, end)));
    start = end;
  }
  return new Blob(parts, { type });
}

/** @param {Blob} blob @returns {Promise<string>} */
export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => {
      const url = String(reader.result);
      resolve(blob.size ? url.slice(url.indexOf("base64,") + "base64,".length) : "");
    };
    reader.readAsDataURL(blob);
  });
}
