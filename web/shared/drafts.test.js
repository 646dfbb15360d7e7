import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { drafts, keepDraftsFor } from "./drafts.js";

const methods = {
  setItem(key, text) {
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};
const useStorage = (get) => Object.defineProperty(globalThis, "localStorage", { get, configurable: true });

beforeEach(() => {
  const storage = Object.create(methods);
  useStorage(() => storage);
  keepDraftsFor("nobody");
});

test("each typist gets back their own drafts only", () => {
  keepDraftsFor("game/");
  drafts.set("jot", "the GM's");
  keepDraftsFor("game/odo");
  assert.deepEqual(drafts.purposes(), []);
  drafts.set("jot", "Odo's");
  keepDraftsFor("game/");
  assert.equal(drafts.get("jot"), "the GM's");
  drafts.delete("jot", "game/odo");
  assert.equal(drafts.get("jot"), "the GM's");
  drafts.delete("jot");
  assert.deepEqual(Object.keys(localStorage), []);
});

test("anyone's draft goes after a month", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  drafts.set("jot", "old");
  t.mock.timers.tick(31 * 24 * 3600_000);
  keepDraftsFor("another");
  assert.deepEqual(Object.keys(localStorage), []);
});

test("where storage is blocked, a draft lasts as long as the page", () => {
  useStorage(() => assert.fail("blocked"));
  keepDraftsFor("game/");
  drafts.set("jot", "text");
  assert.equal(drafts.get("jot"), "text");
});
