import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { patched, replacingFiles } from "./patch.js";

test("a patch changes what it matches, and fails once it matches nothing", () => {
  assert.equal(
    patched("a(1);a(2)", /a\((\d)\)/g, (_call, digit) => digit),
    "1;2",
  );
  assert.throws(() => patched("b()", "a()", () => ""), /no longer matches: a\(\)/);
});

test("a replaced file that the bundle no longer holds fails the build", async () => {
  /** @param {RegExp} filter */
  const replacing = (filter) =>
    build({
      entryPoints: ["web/build/patch.js"],
      plugins: [replacingFiles([[filter, "replaced();"]])],
      write: false,
      logLevel: "silent",
    });
  assert.match((await replacing(/patch\.js$/)).outputFiles[0].text, /^replaced\(\);$/m);
  await assert.rejects(replacing(/gone\.js$/), /no longer matches: \/gone/);
});
