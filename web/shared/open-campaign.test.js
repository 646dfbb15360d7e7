import assert from "node:assert/strict";
import { test } from "node:test";
import { OpenCampaign } from "./open-campaign.js";

/** A campaign whose Python gives these replies, and a log of all that reaches Python and the store. */
function opened(replies, faults = {}) {
  const log = [];
  const write = (name) => async (value) => {
    log.push(name);
    if (faults[name]) throw faults[name];
    return value;
  };
  const store = {
    load: async () => ({ blobs: {}, archive: [] }),
    read: async (names) => Object.fromEntries(names.slice(1).map((name) => [name, `text of ${name}`])),
    ...Object.fromEntries(["put", "archive", "drop"].map((name) => [name, write(name)])),
  };
  const python = (request) => {
    log.push(request.op);
    return replies[request.op]?.(request) ?? {};
  };
  const options = { opening: { host: {} }, unsaved: (error) => `Unsaved: ${error.message}` };
  return { campaign: new OpenCampaign(python, store, options), log };
}

const COMMAND = { sender: { gm: true }, command: "roll-encounter" };
const WRITES = { writes: { archive: { a: "1" }, put: { b: "2" }, drop: ["c"] } };

test("a command is saved before its reply, and commands take turns", async () => {
  const { campaign, log } = opened({ send: () => ({ put: { record: "text" }, notice: "Rolled" }) });
  const replies = await Promise.all([campaign.send(COMMAND), campaign.send(COMMAND)]);
  assert.deepEqual(replies, [{ notice: "Rolled" }, { notice: "Rolled" }]);
  assert.deepEqual(log, ["open", "send", "put", "send", "put"]);
});

test("a command that can't be saved is rolled back, and shows nothing", async () => {
  const rolledBack = [];
  const replies = {
    send: () => ({ put: { record: "text" }, posts: ["card"] }),
    rollback: ({ id }) => void rolledBack.push(id),
  };
  const { campaign } = opened(replies, { put: new Error("full") });
  assert.deepEqual(await campaign.send({ ...COMMAND, id: "one" }), { refused: "Unsaved: full" });
  assert.deepEqual(rolledBack, ["one"]);
});

test("a checkpoint waits until play is idle, and archives before it drops", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { campaign, log } = opened({ send: () => ({ checkpoint: true }), checkpoint: () => WRITES });
  await campaign.send(COMMAND);
  await campaign.send(COMMAND);
  assert.ok(!log.includes("checkpoint"));
  t.mock.timers.runAll();
  await campaign.close();
  assert.deepEqual(log.slice(3), ["checkpoint", "archive", "put", "drop"]);
});

test("an older format is not touched unless its backup was written", async () => {
  const replies = { open: () => ({ old_format: true }), checkpoint: () => WRITES };
  const { campaign, log } = opened(replies, { archive: new Error("full") });
  await campaign.open();
  await campaign.ask({ op: "posts" });
  assert.deepEqual(log, ["open", "checkpoint", "archive", "open", "posts"]);
});

test("after Python fails, the store is read again", async () => {
  const { campaign, log } = opened({ send: () => assert.fail("The worker died") });
  await assert.rejects(campaign.send(COMMAND), /died/);
  await campaign.ask({ op: "posts" });
  assert.deepEqual(log, ["open", "send", "open", "posts"]);
});

test("a store that is refused takes no command", async () => {
  const { campaign, log } = opened({ open: () => ({ refused: "Too new" }) });
  assert.deepEqual(await campaign.send(COMMAND), { refused: "Too new" });
  assert.deepEqual(log, ["open"]);
});

test("what Python needs comes from the archive, and what the archive lacks is null", async () => {
  const view = ({ blobs }) => (blobs ? { html: JSON.stringify(blobs) } : { need: ["lost", "kept"] });
  const { html } = await opened({ view }).campaign.ask({ op: "view" });
  assert.deepEqual(JSON.parse(html), { lost: null, kept: "text of kept" });
});

test("an export joins its parts, with no command between them", async () => {
  const { campaign, log } = opened({
    export: ({ part }) => ({ name: "a", parts: 3, blobs: { text: part } }),
  });
  const [{ file }] = await Promise.all([campaign.exportFile(), campaign.send(COMMAND)]);
  assert.equal(await file.text(), "012");
  assert.deepEqual(log, ["open", "export", "export", "export", "send"]);
});

test("a restore gathers its writes, and leaves the open campaign alone", async () => {
  const steps = [
    { blobs: { one: "1" } },
    { blobs: { two: "2" } },
    { blobs: { x: "3" }, done: true, name: "A" },
  ];
  const { campaign, log } = opened({ restore: () => steps.shift() });
  const restored = await campaign.restore("AAAA");
  assert.deepEqual(restored, { archive: { one: "1", two: "2" }, put: { x: "3" }, name: "A", problems: [] });
  assert.deepEqual(log, ["upload", "restore", "restore", "restore"]);
});
