import assert from "node:assert/strict";
import { test } from "node:test";
import { replacer } from "./relabel.js";

test("whole names are replaced, the longest first, in any case or number", () => {
  const replace = replacer([
    ["Orc", "Tusked brute"],
    ["Orc (2)", "Tusked brute (2)"],
    ["", "nothing"],
  ]);
  assert.equal(replace("Orc (2) hits. The orc's axe!"), "Tusked brute (2) hits. The Tusked brute's axe!");
  assert.equal(replace("ORCS force the torch"), "Tusked brute force the torch");
});

test("a name is text, never a pattern, and needs no spaces around it in scripts that have none", () => {
  assert.equal(replacer([["a.* [$", "$&"]])("abc a.* [$"), "abc $&");
  assert.equal(replacer([["ゴブリン", "影"]])("ゴブリンの攻撃"), "影の攻撃");
  assert.equal(replacer([])("Orc"), "Orc");
});
