import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import * as storage from "./storage.js";
import { CampaignStore } from "./store.js";

const DAY = 24 * 3600_000;
let made = 0;

function newStore(id = `campaign-${made++}`) {
  const told = [];
  return Object.assign(new CampaignStore(id, { postMessage: (message) => told.push(message) }), { told });
}

async function inAnotherTab(store) {
  const other = newStore(store.id);
  await other.load();
  return other;
}

function fillStorage(t) {
  const { put } = IDBObjectStore.prototype;
  return t.mock.method(IDBObjectStore.prototype, "put", function (...args) {
    if (this.name === "campaigns") throw new DOMException("No room.", "QuotaExceededError");
    return put.apply(this, args);
  }).mock;
}

test("what one tab writes, archives and drops, another reads", async () => {
  const store = newStore();
  await store.put({ a: "1", b: "2" });
  await store.archive({ chapter: "old" });
  await store.drop(["a"]);
  const other = newStore(store.id);
  assert.deepEqual(await other.load(), { blobs: { b: "2" }, archive: ["chapter"] });
  assert.deepEqual(await other.read(["chapter", "lost"]), { chapter: "old", lost: null });
  assert.deepEqual(store.told, [store.id, store.id, store.id]);
  assert.deepEqual(await newStore().load(), { blobs: {}, archive: [] });
});

test("a tab that is behind writes nothing until it has read again", async () => {
  const store = newStore();
  await store.put({ a: "1" });
  const other = await inAnotherTab(store);
  await other.put({ b: "2" });
  assert.equal(await store.outdated(), true);
  await assert.rejects(store.put({ a: "stale", c: "3" }), { name: "AnotherTab" });
  assert.deepEqual((await store.load()).blobs, { a: "1", b: "2" });
  await store.put({ c: "3" });
  assert.equal(store.trouble, "");
});

test("a campaign that was deleted is not written again", async () => {
  const store = newStore();
  await store.put({ a: "1" });
  await storage.backUp(store.id);
  await storage.remove(store.id);
  await assert.rejects(store.put({ b: "2" }), { name: "AnotherTab" });
  assert.deepEqual(await store.load(), { blobs: {}, archive: [] });
  assert.deepEqual(await storage.backups(store.id), []);
});

test("a write that fails leaves no part of itself, however large", async (t) => {
  const store = newStore();
  await store.put({ a: "1" });
  fillStorage(t);
  const archive = { one: "x".repeat(2 ** 21), two: "y".repeat(2 ** 21) };
  const progress = [];
  await assert.rejects(store.write({ put: { b: "2" }, archive }, (done) => progress.push(done)));
  assert.equal(progress.length, 2);
  assert.equal(store.trouble, "QuotaExceededError");
  assert.deepEqual(await store.load(), { blobs: { a: "1" }, archive: [] });
});

test("unsaved play is held, read back, and saved with the first write that has room", async (t) => {
  const store = newStore();
  await store.put({ a: "1" });
  const full = fillStorage(t);
  store.playsUnsaved = true;
  await store.write({ put: { a: null, b: "2" }, archive: { chapter: "old" } });
  assert.equal(store.holding, true);
  assert.deepEqual(await store.load(), { blobs: { b: "2" }, archive: ["chapter"] });
  assert.deepEqual(await store.read(["chapter"]), { chapter: "old" });
  full.restore();
  await store.put({ c: "3" });
  assert.deepEqual([store.holding, store.playsUnsaved], [false, false]);
  assert.deepEqual(await newStore(store.id).load(), { blobs: { b: "2", c: "3" }, archive: ["chapter"] });
});

test("an export falls due two days after unexported play, and never without any", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: DAY });
  const store = newStore();
  await store.put({ begin: "" });
  t.mock.timers.tick(30 * DAY);
  assert.equal(store.exportDue, false);
  await store.put({ a: "1" });
  t.mock.timers.tick(DAY);
  await store.put({ b: "2" });
  assert.equal(store.exportDue, false);
  t.mock.timers.tick(DAY + 1);
  assert.equal((await inAnotherTab(store)).exportDue, true);

  await store.noteExport(store.revision);
  t.mock.timers.tick(30 * DAY);
  assert.equal(store.exportDue, false);
  await store.put({ c: "3" });
  assert.equal(store.exportDue, false);
});

test("an export falls due after 50 writes", async () => {
  const store = newStore();
  for (let n = 0; n <= 50; n++) await store.put({ [n]: "" });
  assert.equal(store.exportDue, false);
  await store.put({ last: "" });
  assert.equal(store.exportDue, true);
});

test("the last ten backups are kept, each once, and one restores as it was", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1000 });
  const store = newStore();
  await store.archive({ chapter: "old" });
  for (let n = 1; n <= 12; n++) {
    t.mock.timers.tick(1);
    await store.put({ latest: String(n) });
    await storage.backUp(store.id);
    await storage.backUp(store.id);
  }
  const backups = await storage.backups(store.id);
  assert.deepEqual([backups.length, backups[0], backups[9]], [10, 1003, 1012]);
  assert.deepEqual(await storage.readBackup(store.id, 1003), {
    put: { latest: "3" },
    archive: { chapter: "old" },
  });
});
