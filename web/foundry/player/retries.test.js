import assert from "node:assert/strict";
import { test } from "node:test";
import { PATIENCE_MS, REPEAT_MS, Retries, SHOW_WAIT_MS } from "./retries.js";

const SILENT = { refused: "Silent" };
const DONE = { notice: "Done" };

function client(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  const [posts, notices] = [[], []];
  const showWait = (starting) => {
    notices.push(starting ? "starting" : "waiting");
    return () => notices.pop();
  };
  const retries = new Retries(showWait, () => SILENT);
  const wait = (time) => {
    for (let passed = 0; passed < time; passed += 100) t.mock.timers.tick(100);
  };
  return { retries, posts, notices, wait, ask: (id) => retries.untilAnswered(id, () => posts.push(id)) };
}

test("a request is repeated until its own answer comes", async (t) => {
  const { retries, posts, ask, wait } = client(t);
  const asked = ask("a");
  retries.hear({ id: "another", reply: SILENT });
  wait(2 * REPEAT_MS);
  retries.repeatAll();
  retries.hear({ id: "a", reply: DONE });
  retries.repeatAll();
  wait(REPEAT_MS);
  assert.deepEqual([await asked, posts], [DONE, ["a", "a", "a", "a"]]);
});

test("it gives up after a long silence, but not while the referee says that it is at work", async (t) => {
  const { retries, notices, ask, wait } = client(t);
  const [silent, slow] = [ask("silent"), ask("slow")];
  for (let n = 0; n < 3; n++) {
    wait(PATIENCE_MS - REPEAT_MS);
    retries.hear({ id: "slow", starting: true });
  }
  retries.hear({ id: "slow", reply: DONE });
  assert.deepEqual([await silent, await slow, notices], [SILENT, DONE, []]);
});

test("a quick answer shows no notice, and slow ones share one until the last is answered", (t) => {
  const { retries, notices, ask, wait } = client(t);
  ask("quick");
  retries.hear({ id: "quick", reply: DONE });
  wait(SHOW_WAIT_MS);
  assert.deepEqual(notices, []);
  ask("a");
  ask("b");
  retries.hear({ id: "a", starting: true });
  wait(SHOW_WAIT_MS);
  retries.hear({ id: "a", reply: DONE });
  assert.deepEqual(notices, ["starting"]);
  retries.hear({ id: "b", reply: DONE });
  assert.deepEqual(notices, []);
});
