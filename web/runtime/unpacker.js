/** The worker's side of embedded.js. */

import { unpack } from "./files.js";

// A browser that is too old fails here, and so is not told that the file is damaged.
const decode = Uint8Array.fromBase64.bind(Uint8Array);

addEventListener("message", ({ data: { file, text } }) => {
  const stream = new ReadableStream({
    pull(output) {
      output.enqueue(decode(text));
      output.close();
    },
  });
  unpack(file, stream).then(
    (bytes) => postMessage(bytes, { transfer: [bytes.buffer] }),
    () => postMessage(null),
  );
});
