import assert from "node:assert/strict";
import { test } from "node:test";
import { isRepeat } from "./clicks.js";

const click = (detail, timeStamp, clientX = 0) => ({ detail, timeStamp, clientX, clientY: 0 });

test("the rest of a double or triple click is a repeat, and steady clicking is not", () => {
  const first = click(1, 0);
  assert.equal(isRepeat(first, undefined, false), false);
  assert.equal(isRepeat(click(2, 700), first, false), true);
  assert.equal(isRepeat(click(3, 300), first, false), true);
  assert.equal(isRepeat(click(3, 600), first, false), false);
  assert.equal(isRepeat(click(0, 10), first, false), false); // a key
});

test("a second tap is a repeat if it is quick and on the same spot", () => {
  const first = click(1, 0);
  assert.equal(isRepeat(click(1, 200, 8), first, true), true);
  assert.equal(isRepeat(click(1, 200, 80), first, true), false);
  assert.equal(isRepeat(click(1, 600), first, true), false);
});
