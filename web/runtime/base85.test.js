import assert from "node:assert/strict";
import { test } from "node:test";
import { fromBase85, toBase85 } from "./base85.js";

test("bytes of any length come back, from text that can't end a script", () => {
  const sample = Uint8Array.from({ length: 4000 }, (_, at) => (at < 4 ? 255 : (at * at) >> 3));
  for (const length of [0, 1, 2, 3, 4, 5, 4000]) {
    const text = toBase85(sample.subarray(0, length));
    assert.match(text, /^[!*-;=-~]*$/);
    assert.deepEqual(fromBase85(text, length), sample.subarray(0, length));
  }
});

test("a cut text gives fewer bytes", () => {
  assert.equal(fromBase85(toBase85(new Uint8Array(8)).slice(0, -1), 8).length, 4);
});
