/** Python's door takes and gives JSON text. This one takes and gives the values.
 * Blobs go beside the JSON, since escaping megabytes and reading them back is slow.
 * @param {(text: string, ...blobs: string[]) => string} door
 * @returns {(request: {blobs?: Record<string, string | null>}) => any} */
export const inJson =
  (door) =>
  ({ blobs = {}, ...request }) => {
    const unread = Object.fromEntries(Object.keys(blobs).map((name) => [name, null]));
    const read = Object.entries(blobs).flatMap(([name, text]) => (text === null ? [] : [name, text]));
    return JSON.parse(door(JSON.stringify({ ...request, blobs: unread }), ...read));
  };
