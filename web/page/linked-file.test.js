import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { LinkedFile } from "./linked-file.js";
import { CampaignStore } from "./store.js";

// A real handle can be stored. This one is a name, and every clone of it gets the methods back.
let disk;
const methods = {
  queryPermission: async () => disk.permission,
  requestPermission: async () => Object.assign(disk, { permission: "granted" }).permission,
  getFile: async () => (disk.gone ? assert.fail("gone") : { lastModified: disk.modified }),
  async createWritable() {
    let text;
    return {
      write: async (blob) => (text = await blob.text()),
      close: async () => Object.assign(disk, { text, modified: disk.modified + 1 }),
    };
  },
};
const clone = structuredClone;
globalThis.structuredClone = (value) => {
  const copy = clone(value);
  if (copy?.handle) Object.setPrototypeOf(copy.handle, methods);
  return copy;
};
let made = 0;

async function tab(id, onNews = () => {}) {
  const store = new CampaignStore(id, { postMessage() {} });
  await store.load();
  const campaign = { exportFile: async () => ({ file: new Blob([`revision ${store.revision}`]) }) };
  const file = new LinkedFile(store, campaign, onNews);
  await file.resume();
  return { store, file };
}

async function linked(onNews) {
  disk = { permission: "granted", modified: 0 };
  globalThis.showSaveFilePicker = async ({ suggestedName: name }) => Object.setPrototypeOf({ name }, methods);
  const { store, file } = await tab(`campaign-${made++}`, onNews);
  await store.put({ begin: "" });
  await file.choose("game.json");
  return { store, file };
}

test("the file is written when chosen, and once for a run of commands", async (t) => {
  const { store, file } = await linked();
  assert.deepEqual([file.state, file.name, disk.text], ["kept", "game.json", "revision 1"]);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const name of "abc") {
    await store.put({ [name]: "" });
    file.updateSoon();
    t.mock.timers.tick(1000);
  }
  assert.equal(disk.text, "revision 1");
  t.mock.timers.tick(60_000);
  while (store.listing.exported_revision < 4) await new Promise(setImmediate);
  await file.close();
  assert.deepEqual([disk.text, disk.modified], ["revision 4", 2]);
});

test("a later visit waits for permission, and then writes what is missing", async () => {
  const { store } = await linked();
  await store.put({ a: "" });
  disk.permission = "prompt";
  const { file } = await tab(store.id);
  assert.deepEqual([file.state, disk.text], ["needs-permission", "revision 1"]);
  await file.allow();
  assert.deepEqual([file.state, disk.text], ["kept", "revision 2"]);
});

test("a file that something else has changed is left alone", async () => {
  const { store, file } = await linked();
  Object.assign(disk, { text: "played elsewhere", modified: 99 });
  await store.put({ a: "" });
  await file.close();
  assert.deepEqual([file.state, disk.text], ["changed", "played elsewhere"]);
});

test("a tab that is behind never writes over a newer file", async () => {
  const behind = await linked();
  await behind.store.put({ a: "" });
  const ahead = await tab(behind.store.id);
  await ahead.store.put({ b: "" });
  await ahead.file.close();
  await behind.file.close();
  assert.deepEqual([behind.file.state, disk.text], ["kept", "revision 3"]);
});

test("a failed write is told, and counts as no export", async (t) => {
  let tell;
  const told = new Promise((resolve) => (tell = resolve));
  const { store, file } = await linked(tell);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  disk.gone = true;
  await store.put({ a: "" });
  file.updateSoon();
  t.mock.timers.tick(60_000);
  await told;
  assert.deepEqual([file.state, store.listing.exported_revision], ["failed", 1]);
});

test("closing the picker changes nothing, and an unlinked file is not written", async () => {
  const { store, file } = await linked();
  globalThis.showSaveFilePicker = () => Promise.reject(new DOMException("", "AbortError"));
  await file.choose("other.json");
  assert.equal(file.name, "game.json");
  await file.unlink();
  await store.put({ a: "" });
  await file.close();
  assert.deepEqual([(await tab(store.id)).file.state, disk.text], ["none", "revision 1"]);
});

test("a tab that was open before the file was chosen writes it too", async () => {
  const { store, file } = await linked();
  await file.unlink();
  const other = await tab(store.id);
  await file.choose("game.json");
  await other.store.put({ a: "" });
  await other.file.close();
  assert.deepEqual([other.file.state, disk.text], ["kept", "revision 2"]);
});

test("a new file whose first write failed is tried again, in place of the old one", async (t) => {
  const { file } = await linked();
  const written = [];
  t.mock.method(methods, "createWritable", async function () {
    if (written.push(this.name) === 1) throw new DOMException("", "NoModificationAllowedError");
    return { write() {}, close() {} };
  });
  await file.choose("other.json");
  assert.equal(file.state, "failed");
  await file.close();
  assert.deepEqual([file.state, file.name, written], ["kept", "other.json", ["other.json", "other.json"]]);
});
