import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { x25519 } from "@noble/curves/ed25519.js";
import { newExchange } from "./exchange.js";
import { newKey, seal, sealForAny, unseal, unsealAsOne } from "./seal.js";

test("text comes back with its key, and with no other, nor when it is damaged", async () => {
  const [key, text] = [newKey(), "Bär バット 🐺"];
  const sealed = await seal(key, text);
  assert.equal(await unseal(key, sealed), text);
  assert.notEqual(await seal(key, text), sealed);
  for (const [one, other] of [
    [newKey(), sealed],
    ["", sealed],
    [key, sealed.slice(4)],
    [key, 3],
  ])
    assert.equal(await unseal(one, other), null);
});

test("short texts are one length, and longer ones go by doubling", async () => {
  const sizes = [0, 10, 1500, 2500, 3500, 5000];
  const sealed = await Promise.all(sizes.map((size) => seal(newKey(), randomBytes(size).toString("base64"))));
  const blocks = sealed.map((one) => (Buffer.from(one, "base64").length - 40) / 2048);
  assert.deepEqual(blocks, [1, 1, 1, 2, 2, 4]);
});

test("each reader opens what is sealed for several, and nobody else", async () => {
  const keys = [newKey(), newKey()];
  const sealed = await sealForAny(keys, { html: "x" });
  for (const key of keys) assert.deepEqual(await unsealAsOne(key, sealed), { html: "x" });
  assert.equal(await unsealAsOne(newKey(), sealed), null);
});

test("two sides agree the key that the library's own X25519 gives, and a bad offer is refused", () => {
  const [ours, theirs] = [randomBytes(32), randomBytes(32)];
  const [one, other] = [newExchange(ours), newExchange(theirs)];
  const key = Buffer.from(x25519.getSharedSecret(ours, x25519.getPublicKey(theirs))).toString("base64");
  assert.deepEqual([one.keyWith(other.offer), other.keyWith(one.offer)], [key, key]);
  for (const offer of ["", "AAAA", Buffer.alloc(32).toString("base64")])
    assert.throws(() => one.keyWith(offer));
});
