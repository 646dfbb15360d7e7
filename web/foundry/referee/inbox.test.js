import assert from "node:assert/strict";
import { test } from "node:test";
import { Inbox, MAX_REMEMBERED, MAX_WAITING } from "./inbox.js";

const DONE = { notice: "Done" };
const TOO_MANY = { refused: "Too many" };

function term(starting = false) {
  const inbox = new Inbox(
    () => starting,
    () => TOO_MANY,
  );
  const seen = { runs: 0, answers: [] };
  const take = (key, { reply = DONE, ...more } = {}) => {
    const run = async () => {
      seen.runs += 1;
      return reply;
    };
    return inbox.take({ key, harmless: false, run, respond: (one) => seen.answers.push(one), ...more });
  };
  return { take, seen };
}

test("a repeat runs nothing, and hears the same reply", async () => {
  const { take, seen } = term();
  await Promise.all([take("a"), take("a")]);
  await take("a");
  const atWork = { starting: false };
  assert.deepEqual(seen, { runs: 1, answers: [atWork, { reply: DONE }, atWork, { reply: DONE }] });
});

test("a request is told at once that the referee is starting", async () => {
  const { take, seen } = term(true);
  await take("a");
  assert.deepEqual(seen.answers, [{ starting: true }, { reply: DONE }]);
});

test("a term that ends says nothing, so the request goes to the next", async () => {
  const { take, seen } = term();
  await take("a", { reply: null });
  assert.deepEqual(seen.answers, []);
});

test("one player's waiting requests are limited, and nobody else's", async () => {
  const { take, seen } = term();
  const reply = new Promise(() => {});
  for (const player of ["ana", undefined]) {
    for (let n = 0; n <= MAX_WAITING; n++) take(`${player} ${n}`, { player, reply });
  }
  await take("ben", { player: "ben" });
  assert.deepEqual(seen, { runs: 2 * MAX_WAITING + 2, answers: [{ reply: TOO_MANY }, { reply: DONE }] });
});

test("views, downloads and the oldest replies are not kept", async () => {
  for (const options of [{ harmless: true }, { reply: { download: {} } }]) {
    const { take, seen } = term();
    await take("a", options);
    await take("a", options);
    assert.equal(seen.runs, 2);
  }
  const { take, seen } = term();
  for (const n of [...Array(MAX_REMEMBERED + 1).keys(), 1, 0]) await take(String(n));
  assert.equal(seen.runs, MAX_REMEMBERED + 2);
});
