import assert from "node:assert/strict";
import { test } from "node:test";
import { freeSpots } from "./free-spots.js";

/** @param {number} x @param {number} y @param {number} [size] */
const box = (x, y, size = 1) => ({ x, y, width: size, height: size });

/** @param {import("./free-spots.js").Box[]} boxes */
const squares = (boxes) =>
  boxes.flatMap(({ x, y, width }) =>
    Array.from({ length: width * width }, (_, n) => `${x + (n % width)},${y + Math.floor(n / width)}`),
  );

test("new tokens stand clear of each other and of those that are there", () => {
  const taken = [box(5, 5), box(6, 4, 3)];
  const all = squares([...taken, ...freeSpots(6, box(5, 5, 2), taken, box(0, 0, 20))]);
  assert.equal(new Set(all).size, 1 + 9 + 6 * 4);
});

test("they stay on the map when the view is off it, until it is full", () => {
  const spots = freeSpots(5, box(-40, 90), [], box(2, 2, 2));
  assert.deepEqual(squares(spots.slice(0, 4)).sort(), ["2,2", "2,3", "3,2", "3,3"]);
  assert.equal(new Set(squares(spots)).size, 5);
});
