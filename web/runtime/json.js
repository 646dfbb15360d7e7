/** `Session.call` takes and gives JSON text. This one takes and gives the values.
 * Blobs go beside the JSON, since escaping megabytes and reading them back is slow.
 * @param {(text: string, ...blobs: string[]) => string} call
 * @returns {(request: {blobs?: Record<string, string | null>}) => any} */
export const inJson =
  (call) =>
  ({ blobs = {}, ...request }) => {
    const unread = Object.fromEntries(Object.keys(blobs).map((name) => [name, null]));
    const read = Object.entries(blobs).flatMap(([name, text]) => (text === null ? [] : [name, text]));
    const [json = "", ...beside] = call(JSON.stringify({ ...request, blobs: unread }), ...read).split("\0");
    const reply = JSON.parse(json);
    for (let n = 0; n < beside.length; n += 2) reply.blobs[beside[n] ?? ""] = beside[n + 1];
    return reply;
  };
