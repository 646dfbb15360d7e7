import assert from "node:assert/strict";
import { test } from "node:test";
import { blobOf } from "./bytes.js";

test("a long download is cut between characters, never inside one", async () => {
  for (const start of ["", "a"]) {
    const text = start + "🐉".repeat(2 ** 21 + 5);
    assert.ok((await (await blobOf(text, "text/plain")).text()) === text);
  }
});
