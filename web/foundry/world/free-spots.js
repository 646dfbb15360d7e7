/** Room for new tokens, in grid squares. */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Squares in rings around 0, 0, the nearest ring first. */
function* rings() {
  yield [0, 0];
  for (let ring = 1; ; ring++) {
    for (let n = -ring; n < ring; n++)
      yield* [
        [n, -ring],
        [ring, n],
        [-n, ring],
        [-ring, -n],
      ];
  }
}

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @param {Box} a @param {Box} b */
const within = (a, b) =>
  a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;

/** The free boxes nearest to `wanted`. They lie on the map, unless it is full.
 * @param {number} count @param {Box} wanted @param {Box[]} taken @param {Box} map */
export function freeSpots(count, wanted, taken, map) {
  const clamp = (/** @type {number} */ at, /** @type {number} */ from, /** @type {number} */ length) =>
    Math.round(Math.min(Math.max(at, from), from + length));
  const [x, y] = [clamp(wanted.x, map.x, map.width), clamp(wanted.y, map.y, map.height)];
  const spots = /** @type {Box[]} */ ([]);
  for (const [across = 0, down = 0] of rings()) {
    if (spots.length >= count) break;
    const box = { ...wanted, x: x + across, y: y + down };
    const full = Math.max(Math.abs(across), Math.abs(down)) > Math.max(map.width, map.height);
    const hits = (/** @type {Box} */ other) => overlap(box, other);
    if ((full || within(box, map)) && !spots.some(hits) && !taken.some(hits)) spots.push(box);
  }
  return spots;
}
