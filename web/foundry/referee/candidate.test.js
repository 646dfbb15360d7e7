import assert from "node:assert/strict";
import { test } from "node:test";
import { Candidate, PING_MS } from "./candidate.js";

const settled = () => new Promise(setImmediate);

/** A server that puts claims in one order, and tabs that hear of each. */
function table(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const world = { holder: {}, campaign: "first", tabs: [], claims: 0 };
  const announce = () => {
    for (const tab of world.tabs) tab.candidate.follow();
  };
  const join = (user, { locked = false } = {}) => {
    const tab = {
      user,
      id: `${user} ${Math.random()}`,
      locked,
      connected: true,
      terms: 0,
      refereeing: false,
    };
    tab.candidate = new Candidate({
      self: () => ({ user, tab: tab.id }),
      holder: () => world.holder,
      async claim(holder) {
        await settled();
        world.claims += 1;
        world.holder = holder;
        announce();
      },
      campaign: () => (tab.locked ? undefined : world.campaign),
      isOnline: (id) => world.tabs.some((each) => each.user === id),
      isConnected: () => tab.connected,
      ping: () => world.tabs.some((each) => each.refereeing && !each.frozen) && tab.candidate.hearPong(),
      beginTerm: () => Object.assign(tab, { refereeing: true, terms: tab.terms + 1 }),
      endTerm: () => Object.assign(tab, { refereeing: false }),
    });
    world.tabs.push(tab);
    return tab;
  };
  const elected = async (user) => {
    const tab = join(user);
    await tab.candidate.stand();
    t.mock.timers.tick(1);
    return tab;
  };
  const leave = (tab) => world.tabs.splice(world.tabs.indexOf(tab), 1);
  const referees = () => world.tabs.filter((tab) => tab.refereeing);
  return { world, join, elected, leave, referees, announce };
}

test("the first GM referees, and a second leaves them to it", async (t) => {
  const { world, elected, referees } = table(t);
  const first = await elected("gm");
  await elected("assistant");
  assert.deepEqual([referees(), world.claims], [[first], 1]);
});

test("a GM's newest tab takes over from their older one", async (t) => {
  const { elected, referees } = table(t);
  await elected("gm");
  const newer = await elected("gm");
  assert.deepEqual(referees(), [newer]);
});

test("of rivals for a vacancy, one is left", async (t) => {
  const { join, elected, leave, referees } = table(t);
  leave(await elected("gm"));
  const rivals = [join("a"), join("b"), join("c")];
  await Promise.all(rivals.map((tab) => tab.candidate.fillVacancy()));
  assert.deepEqual(referees(), [rivals[2]]);
});

test("a referee that is online but silent is replaced once the ping times out", async (t) => {
  const { join, elected, referees } = table(t);
  const first = Object.assign(await elected("gm"), { frozen: true });
  const second = join("assistant");
  const filling = second.candidate.fillVacancy();
  t.mock.timers.tick(PING_MS - 1);
  await settled();
  assert.deepEqual(referees(), [first]);
  t.mock.timers.tick(1);
  await filling;
  assert.deepEqual(referees(), [second]);
});

test("a claim that is made during the ping is left alone", async (t) => {
  const { join, elected, referees } = table(t);
  Object.assign(await elected("gm"), { frozen: true });
  const filling = join("assistant").candidate.fillVacancy();
  const reloaded = await elected("gm");
  t.mock.timers.tick(PING_MS);
  await filling;
  assert.deepEqual(referees(), [reloaded]);
});

test("a tab claims once however often it is asked, and says so meanwhile", async (t) => {
  const { world, join } = table(t);
  const { candidate } = join("gm");
  const filling = Promise.all([candidate.fillVacancy(), candidate.fillVacancy()]);
  await null;
  assert.equal(candidate.isClaiming, true);
  await filling;
  assert.deepEqual([world.claims, candidate.isClaiming], [1, false]);
});

test("a locked or disconnected tab never claims", async (t) => {
  const { world, join } = table(t);
  const locked = join("gm", { locked: true });
  await locked.candidate.stand();
  await locked.candidate.claim();
  await Object.assign(join("assistant"), { connected: false }).candidate.fillVacancy();
  assert.equal(world.claims, 0);
});

test("a dropped line or another campaign ends the term, and a new one begins", async (t) => {
  const { world, elected, referees, announce } = table(t);
  const tab = await elected("gm");
  announce();
  assert.equal(tab.terms, 1);
  tab.candidate.stepDown();
  assert.deepEqual(referees(), []);
  await tab.candidate.stand();
  world.campaign = "second";
  announce();
  assert.deepEqual([referees(), tab.terms], [[tab], 3]);
});
