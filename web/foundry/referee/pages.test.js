import assert from "node:assert/strict";
import { test } from "node:test";
import { merged, sortIntoPages } from "./pages.js";

const fragment = (to) => ({ to, title: "", html: "", pairs: [] });

test("a character who learns a name gets the same pages as one who doesn't", () => {
  const pagesIf = (name) => {
    const told = {
      "guide/ada/1": fragment(["ada"]),
      "names/ada/wolf": name,
      "names/party/wolf": fragment(null),
    };
    const { open, sealed, accompanying } = sortIntoPages(told);
    return [Object.keys(open), [...sealed.keys()].sort(), [...accompanying]];
  };
  assert.deepEqual(pagesIf(null), [["names/party/wolf"], ["guide/ada/1", "names/ada"], ["names/ada"]]);
  assert.deepEqual(pagesIf(fragment(["ada"])), pagesIf(null));
});

test("a fragment with readers is never open, whatever its kind", () => {
  assert.deepEqual(sortIntoPages({ "dreams/ada/1": fragment(["ada"]) }).open, {});
});

test("a page keeps the fragments that a change leaves alone", () => {
  const old = merged([], { b: fragment(null), c: fragment(null) }, "vault");
  const keys = merged(old, { a: fragment(null), b: null }, "vault").map(({ key }) => key);
  assert.deepEqual(keys, ["a", "c"]);
});
